"""Playing for someone whose time is up.

The moves that are made for them are kept in the journal's entry, so a replay follows those, and holds however
a later release would choose.
"""

from collections.abc import Callable, Iterable
from itertools import count
from random import Random
from typing import TYPE_CHECKING, Any, Final

from hantei.engine.bots import Player, own_chance
from hantei.kernel.common_commands.referee import CancelStep
from hantei.kernel.common_commands.timeouts import OnTimeout, TimedOut, Timeout
from hantei.kernel.requests.actions import AnyCommand, checked_offers, refusal_of
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.game import Wait
from hantei.kernel.state.seats import EVERYONE, GM_SEAT, BotLevel
from hantei.kernel.state.table import Table
from hantei.kernel.view import View

if TYPE_CHECKING:
    from hantei.engine.match import AnyMatch

MOST_MOVES: Final = 20
"""For one wait, such as a turn that takes several commands."""

StandIn = Callable[[View, Wait], AnyCommand | None]
"""Gives the next move for a wait from the awaited seat's view, or None if it has no more."""


def time_out(
    match: "AnyMatch", table: Table, command: Timeout, wait: Wait, stand_in: StandIn | None
) -> list[AnyCommand]:
    """Announce the timeout and carry it out, and return the moves that were made."""
    ruleset, game = match.ruleset, match.game
    character = next((each for each in game.cast() if each.id == wait.character), None)
    seat = table.state.seat(wait.seat)
    forfeits = command.on_timeout is OnTimeout.FORFEIT and character and ruleset.forfeit
    done = (
        OnTimeout.DEFAULT if command.on_timeout is OnTimeout.FORFEIT and not forfeits else command.on_timeout
    )
    name = (character or seat).name
    table.emit(None, TimedOut(seat.id, name, wait.character, wait.step, done, command.by_clock), to=EVERYONE)
    table.actor = seat
    if forfeits and character and ruleset.forfeit:
        with ruleset.settling(game, table):
            ruleset.forfeit(game, table, character.id)
        return []
    rng = own_chance(match, f"timeout:{match.state.revision}")
    if stand_in is None:
        stand_in = _by_default(ruleset, rng)
        if command.on_timeout is OnTimeout.BOT:
            stand_in = _by_bot(Player(match, seat.id, seat.bot or BotLevel.NORMAL), rng, stand_in)
    moves: list[AnyCommand] = []
    while wait in match.waiting_for() and len(moves) < MOST_MOVES:
        view = match.look(seat.id)
        if (move := stand_in(view, wait)) is None:
            break
        if refused := refusal_of(move, match.look(GM_SEAT) if isinstance(move, CancelStep) else view):
            raise refused
        ruleset.apply(move, game, table)
        moves.append(move)
    return moves


def following(moves: Iterable[AnyCommand]) -> StandIn:
    """Makes again the moves that a journal recorded."""
    remaining = iter(moves)
    return lambda *_: next(remaining, None)


def _by_default(ruleset: AnyRuleset, rng: Random) -> StandIn:
    def move(view: Any, wait: Wait) -> AnyCommand | None:
        if (kind := ruleset.wait_kind(wait.kind)) and kind.default:
            return kind.default(view, wait, rng)
        return _first_answer(ruleset, view, wait) or (None if wait.is_turn else CancelStep(wait.step))

    return move


def _by_bot(player: Player, rng: Random, otherwise: StandIn) -> StandIn:
    """A bot that dawdles over a turn gives way to the default moves, which end it."""
    asked = count()
    return lambda view, wait: (
        (next(asked) < MOST_MOVES // 2 and player.answer(view, wait, rng)) or otherwise(view, wait)
    )


def _first_answer(ruleset: AnyRuleset, view: View, wait: Wait) -> AnyCommand | None:
    """For a ruleset that states no default: the example of the first action that answers the wait."""
    offers = (
        offer
        for command in ruleset.commands.values()
        if not command.aside
        for offer in checked_offers(command, view)
        if not offer.refused and offer.character == wait.character
    )
    return next((offer.example for offer in offers if wait.is_turn or offer.step == wait.step), None)

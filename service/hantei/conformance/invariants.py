"""What must hold at every table, whatever has been played."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

import msgspec

from hantei.engine.audit import game_faults
from hantei.engine.bots import Player, is_sound
from hantei.engine.copies import imported
from hantei.engine.export import read_export
from hantei.engine.local import LocalTable
from hantei.engine.match import AnyMatch, Move
from hantei.engine.opening import Opening
from hantei.engine.timeline import AnyTimeline, freeze
from hantei.kernel.common_commands.talk import Note
from hantei.kernel.common_commands.timeouts import OnTimeout, TimeOut
from hantei.kernel.records.model import through_json
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.text import speaking
from hantei.kernel.requests.actions import (
    AnyCommand,
    CheckedOffer,
    as_action,
    as_input,
    checked_offers,
    refusal_of,
    variations,
)
from hantei.kernel.requests.offer import ChoiceKind
from hantei.kernel.state.game import Wait
from hantei.kernel.state.seats import GM_SEAT, BotLevel
from hantei.kernel.state.shelf import using_works
from hantei.kernel.view import View


class Broken(Exception):
    """An invariant does not hold."""


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Broken(complaint)


def play_soundly(table: AnyTimeline, seat: str, command: AnyCommand) -> Move:
    """Send a command that `check` accepts as a client would, and audit what comes of it."""
    try:
        sent = msgspec.convert(as_input(command), type(command))
        move = table.play(seat, sent)
        match = table.match
    except (Refused, msgspec.ValidationError) as error:
        raise Broken(f"{command!r} from {seat} was allowed, but failed: {error}") from error
    require(freeze(match) == table.frozen, f"the snapshot does not round-trip after {command!r}")
    events_are_sound(match, move)
    game_is_sound(match)
    return move


def game_is_sound(match: AnyMatch) -> None:
    for fault in game_faults(match):
        raise Broken(fault)


def events_are_sound(match: AnyMatch, move: Move) -> None:
    ruleset = match.ruleset
    require(move.events, "a command left nothing in the log")
    for emitted in move.events:
        event, name = emitted.event, type(emitted.event).__name__
        require(ruleset.events.get(name) is type(event), f"{name} is in none of the ruleset's chapters")
        require(emitted.rule is None or emitted.rule in ruleset.rules, f"{name} cites {emitted.rule}")
        require(emitted.to, f"{name} has no audience")
        text = _as_declared(event, type(event)).describe()
        require(text == event.describe() and text.en and text.ja, f"{name} has no steady text")


def view_is_as_declared(match: AnyMatch, seat: str) -> None:
    """Encoding checks no types, so a state object put into a view by mistake would leak whole."""
    _as_declared(match.view(seat), match.ruleset.view)
    for query in match.ruleset.session_queries.values():
        for example in list(query.examples(match.view(seat)))[:2]:
            try:
                answer = match.ask(seat, example)
            except Refused:
                continue
            _as_declared(answer, type(answer))


def awaited_seats_can_answer(match: AnyMatch) -> None:
    for wait in match.waiting_for():
        if not wait.optional:
            allowed = (offer for offer in _ways_on(match, wait.seat) if not offer.refused)
            if wait.is_turn:
                require(
                    any(offer.character == wait.character for offer in allowed), f"nothing takes {wait!r}"
                )
            else:
                require(
                    any(offer.step == wait.step for offer in allowed), f"no allowed action answers {wait!r}"
                )


def timeouts_move_on(table: AnyTimeline, rng: Random) -> None:
    """A wait is gone once it has timed out, and whoever forfeits has not won, unless with a team."""
    ruleset = table.ruleset
    stated = {kind.id for kind in ruleset.waits if kind.default}
    if waits := [wait for wait in table.match.waiting_for() if not wait.optional and wait.kind in stated]:
        wait = rng.choice(waits)
        for policy in [each for each in OnTimeout if ruleset.forfeit or each is not OnTimeout.FORFEIT]:
            twin = table.branch()
            play_soundly(twin, GM_SEAT, TimeOut(wait.step, wait.character, policy))
            require(wait not in twin.match.waiting_for(), f"{wait!r} is still there after {policy}")
            outcome = ruleset.outcome(twin.match.game)
            won = policy is OnTimeout.FORFEIT and outcome and outcome.winners == [wait.character]
            require(not won, f"{wait.character} forfeited, and won")


def bots_advise_soundly(match: AnyMatch, wait: Wait, level: BotLevel, rng: Random) -> None:
    with using_works(match.works):
        view = match.look(wait.seat)
        for advice in Player(match, wait.seat, level).unchecked_advice(view, wait, rng):
            sound = is_sound(advice, view) and not advice.command.aside
            require(
                sound, f"the {level} bot advises {advice.command!r}, which is no legal move, or has no weight"
            )


def everyone_awaited_is_reported(match: AnyMatch) -> None:
    """With nobody awaited, no seat is told to wait its turn, and the game does not hang on one player."""
    if any(not wait.optional for wait in match.waiting_for()):
        return
    players = {character.seat for character in match.game.cast()} - {GM_SEAT}
    able = set()
    for seat in (GM_SEAT, *sorted(players)):
        for offer in _ways_on(match, seat):
            if offer.refused:
                code = offer.refused.reason.code
                require(not offer.refused.reason.out_of_turn, f"{seat} is told {code}, and nobody is awaited")
            elif seat == GM_SEAT or offer.character:
                able.add(seat)
    alone = len(players) > 1 and len(able) == 1 and GM_SEAT not in able
    require(not alone, f"only {able} can move the game on, and waitingFor does not say so")


def outcome_is_sound(match: AnyMatch) -> None:
    if outcome := match.view(GM_SEAT).table.outcome:
        named = [*outcome.winners, *outcome.losers]
        require(len(set(named)) == len(named), f"{outcome!r} names someone twice")
        require(set(named) <= {each.id for each in match.game.cast()}, f"{outcome!r} names a stranger")


def consequences_are_settled(table: AnyTimeline) -> None:
    """A note changes nothing, so nothing follows from it."""
    twin = table.branch()
    move = twin.play(GM_SEAT, Note("…"))
    require(len(move.events) == 1 and twin.frozen[1] == table.frozen[1], f"a note led to {move.events[1:]}")


def replays_and_imports(
    played: AnyTimeline, opening: Opening, history: Iterable[tuple[str, AnyCommand]]
) -> None:
    """The same seed and commands give the same game, whose export a server would accept."""
    ruleset = played.ruleset
    table = LocalTable.open(ruleset, opening, {}, "en")
    try:
        for seat, command in history:
            table.play(seat, command)
        copy = imported(ruleset, read_export(msgspec.json.encode(table.export())), None, None)
    except Refused as refused:
        raise Broken(f"the game does not play or import again: {refused.told('en').detail}") from refused
    require(freeze(copy.match)[1] == played.frozen[1], "the same seed and commands gave another game")


def _ways_on(match: AnyMatch, seat: str) -> Iterator[CheckedOffer]:
    view = match.view(seat)
    commands = (command for command in match.ruleset.commands.values() if not command.aside)
    return (offer for command in commands for offer in checked_offers(command, view))


def examples_are_accepted(table: AnyTimeline, seat: str, rng: Random) -> None:
    match = table.match
    view = match.view(seat)
    listed = [(action.command, action.character, action.step) for action in match.actions(seat, "ja")]
    require(len(set(listed)) == len(listed), f"an action is listed twice: {listed}")
    for command in match.ruleset.commands.values():
        with speaking("ja" if match.state.revision % 2 else "en"):
            offers = checked_offers(command, view)
        if offers:
            _options_agree_with_check(offers[match.state.revision % len(offers)], view)
        allowed = [offer for offer in offers if not offer.refused]
        for offer in rng.sample(allowed, min(len(allowed), 2)):
            assert offer.example is not None
            candidates = [offer.example]
            for pick in offer.picks:
                varied = list(variations(offer.example, pick))
                accepted = [variation for variation in varied if not refusal_of(variation, view)]
                if pick.kind is ChoiceKind.NUMBER:
                    require(accepted == varied, f"an end of {pick!r} is refused in {offer.example!r}")
                candidates += accepted
            play_soundly(table.branch(), seat, rng.choice(candidates))


def check_guards_all(table: AnyTimeline, seat: str, strays: Iterable[AnyCommand]) -> None:
    """Commands from other times and other seats are refused, or else are sound and on the action list."""
    view = table.match.view(seat)
    for stray in strays:
        if not refusal_of(stray, view):
            listed = any(not offer.refused for offer in checked_offers(type(stray), view))
            require(listed, f"{stray!r} is accepted from {seat}, whose actions do not allow it")
            play_soundly(table.branch(), seat, stray)


def _options_agree_with_check(offer: CheckedOffer, view: View) -> None:
    """The action list's short cuts, `option_check` among them, give what all of `check` would."""
    if offer.example is None:
        return
    for pick, choice in zip(offer.picks, as_action(offer, view, "", "en").choices, strict=True):
        for option, variation in zip(choice.options, variations(offer.example, pick), strict=False):
            refused = refusal_of(variation, view)
            due = refused.told("en") if refused else None
            require(option.refusal == due, f"{variation!r} is listed with {option.refusal}, not {due}")


def _as_declared(value: object, declared: type[Any]) -> Any:
    try:
        return through_json(value, declared)
    except msgspec.ValidationError as error:
        raise Broken(f"a {declared.__name__} is not as declared: {error}") from error

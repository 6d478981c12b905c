"""Games between bots of two levels, in a ruleset that has winners."""

from collections import Counter, deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from hantei.engine.bots import Player
from hantei.engine.match import AnyMatch, Match, Move
from hantei.engine.opening import Opening
from hantei.kernel.common_commands.timeouts import TimeOut
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import secret_from
from hantei.kernel.state.seats import GM_SEAT, BotLevel, Role, includes

MOST_MOVES = 2000
"""A game that is undecided after this many counts as a draw."""


@dataclass(frozen=True)
class Score:
    """From the first level's side."""

    won: int
    lost: int
    drawn: int

    @property
    def rate(self) -> float:
        """A draw is no win."""
        return self.won / (self.won + self.lost + self.drawn)


def contest(
    ruleset: AnyRuleset,
    first: BotLevel,
    second: BotLevel,
    games: int,
    seed: int = 0,
    on_game: Callable[[], None] = lambda: None,
) -> Score:
    """Each table is played twice, with the sides swapped."""
    results: Counter[int] = Counter()
    for game in range(games):
        swapped = game % 2
        winner = play_out(ruleset, (second, first) if swapped else (first, second), seed + game // 2)
        results[-1 if winner is None else winner ^ swapped] += 1
        on_game()
    return Score(results[0], results[1], results[-1])


def play_out(ruleset: AnyRuleset, levels: tuple[BotLevel, BotLevel], seed: int) -> int | None:
    """Which of the levels wins. The players' seats take them by turns, and the GM makes default moves."""
    assert ruleset.playtest.contest
    laid = replace(ruleset, demo=ruleset.playtest.contest)
    match, _ = Match.open(laid, Opening(demo=True, seed=seed), secret_from(seed))
    match.ruleset = ruleset
    players = [seat.id for seat in match.state.seats if seat.role is Role.PLAYER]
    sides = {seat: place % 2 for place, seat in enumerate(players)}
    log: deque[Move] = deque(maxlen=ruleset.bot.remembers)
    for moves_made in range(MOST_MOVES):
        if outcome := ruleset.outcome(match.game):
            won = {sides.get(each.seat) for each in match.game.cast() if each.id in outcome.winners}
            return won.pop() if len(won) == 1 else None
        seat, command = _next_move(
            match, {seat: levels[side] for seat, side in sides.items()}, log, moves_made
        )
        log.append(match.play(seat, command))
    return None


def _next_move(
    match: AnyMatch, levels: dict[str, BotLevel], log: Iterable[Move], moves_made: int
) -> tuple[str, AnyCommand]:
    waits = match.waiting_for()
    for seat in dict.fromkeys(wait.seat for wait in waits if wait.seat in levels):
        events = [each.event for move in log for each in move.events if includes(each.to, seat)]
        if command := Player(match, seat, levels[seat], events).move(moves_made):
            return seat, command
    needed = next(wait for wait in waits if not wait.optional)
    return GM_SEAT, TimeOut(needed.step, needed.character)

"""Games of each ruleset, played at random in process, for a server to play again move for move."""

from dataclasses import dataclass
from random import Random
from typing import Any, Final

import hantei
from hantei.conformance.player import choose
from hantei.engine.journal import name_of
from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.engine.timeline import Timeline
from hantei.kernel import Admission
from hantei.kernel.requests.actions import as_input
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import secret_from

from .trial import Failed

MOVES: Final = 40


@dataclass(frozen=True)
class Move:
    seat: str
    command: str
    input: dict[str, Any]


@dataclass(frozen=True)
class RecordedGame:
    ruleset: str
    seed: int
    moves: list[Move]

    def open(self) -> hantei.LocalTable[Any, Any]:
        return hantei.open_table(self.ruleset, demo=True, seed=self.seed)


def record(ruleset: AnyRuleset, seed: int) -> RecordedGame:
    """The demo table's first moves that move the game on. Nobody joins, so the table keeps its size."""
    table = Timeline(Match.open(ruleset, Opening(None, True, seed), secret_from(seed))[0])
    rng, moves = Random(seed), list[Move]()
    for _ in range(10 * MOVES):
        if len(moves) == MOVES or (chosen := choose(table.match, rng, aside=False)) is None:
            break
        seat, command = chosen
        if not isinstance(command, Admission):
            table.play(seat, command)
            moves.append(Move(seat, name_of(type(command)), as_input(command)))
    if not moves:
        raise Failed(f"nobody at the demo table of {ruleset.id} has a move")
    return RecordedGame(ruleset.id, seed, moves)

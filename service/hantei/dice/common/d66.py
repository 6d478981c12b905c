"""Two dice read as tens and units: `D66`."""

from collections.abc import Sequence
from dataclasses import dataclass

from hantei.dice.parser import Parser
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome, steps

HELP = {"D66": "2個を十の位と一の位として読みます。D66A は昇順、D66D は降順"}


def tens_and_units(faces: Sequence[int]) -> int:
    return 10 * faces[0] + faces[1]


@dataclass(frozen=True, slots=True)
class D66:
    order: str
    """A or S for ascending, D for descending, N or nothing for as they fall."""
    min_dice: int = 2

    def number(self, faces: Sequence[int]) -> int:
        as_they_fall = self.order in ("", "N")
        return tens_and_units(faces if as_they_fall else sorted(faces, reverse=self.order == "D"))

    def roll(self, roller: Roller) -> Outcome:
        return Outcome(steps(f"(D66{self.order})", self.number(roller.roll(2))))


def read(command: str) -> D66:
    parser = Parser(command)
    parser.expect("D66")
    order = parser.accept("A", "S", "D", "N")
    parser.finish()
    return D66(order)

"""What a roll comes to (MC-17, MC-19). The table, the queries and the chat dice all judge by this."""

from collections.abc import Iterable
from typing import Final

from hantei.kernel import Term, labelled

MIN_DIFFICULTY: Final = 1
MAX_DIFFICULTY: Final = 100
USUAL_DIFFICULTY: Final = 5
"""What examples start from."""
SIDES: Final = 6
FIXED_VALUE: Final = 2
"""What a die is worth when it is not rolled."""


class Outcome(Term):
    """How a check turns out: a success (成功), a failure (失敗), or intermediate (中間)."""

    SUCCESS = labelled("success", "成功")
    INTERMEDIATE = labelled("intermediate", "中間")
    FAILURE = labelled("failure", "失敗")


def success_at(difficulty: int) -> int:
    """MC-17: the least total that succeeds."""
    return 2 * difficulty


def total_of(faces: Iterable[int], fixed: int) -> int:
    """MC-19: the rolled faces, and a flat 2 for each of the `fixed` dice that were not rolled."""
    return sum(faces) + FIXED_VALUE * fixed


def judge(total: int, difficulty: int) -> Outcome:
    """MC-17: twice the difficulty succeeds, less than the difficulty fails, and the rest lies between."""
    if total >= success_at(difficulty):
        return Outcome.SUCCESS
    return Outcome.FAILURE if total < difficulty else Outcome.INTERMEDIATE


def notation(dice: int, fixed: int) -> str:
    """A split pool as players write it: `3D6+2`, `4D6`, or `8` when nothing is rolled."""
    flat = FIXED_VALUE * fixed
    if not dice:
        return str(flat)
    return f"{dice}D{SIDES}+{flat}" if flat else f"{dice}D{SIDES}"

"""What an advance costs, and what it can raise (LW-B8)."""

from enum import auto
from typing import Final

from hantei.kernel import Term, Text

ADVANCE_COST: Final = 5
"""LW-B8: the experience that an advance takes, for each of the fighter's maximum body points."""


class Improvement(Term):
    """What an advance raises besides body points. NOTHING is for a fighter with nothing left to raise."""

    MOD = auto()
    CARD_POINTS = auto()
    ATTACKS = auto()
    NOTHING = auto()


IMPROVEMENTS = {
    Improvement.MOD: Text("a move's MOD", "行動の修整値"),
    Improvement.CARD_POINTS: Text("card points", "カードの持ち点"),
    Improvement.ATTACKS: Text("attacks", "攻撃数"),
    Improvement.NOTHING: Text("nothing else", "なし"),
}


def can_grow(start: int, now: int) -> bool:
    """LW-B8: nothing goes beyond twice its start, and nothing negative is raised."""
    return 0 <= now < 2 * start

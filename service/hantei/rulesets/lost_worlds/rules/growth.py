"""What an advance costs, and what it can raise (LW-B8)."""

from typing import Final

from hantei.kernel import Term, labelled

ADVANCE_COST: Final = 5
"""LW-B8: the experience that an advance takes, for each of the fighter's maximum body points."""


class Improvement(Term):
    """What an advance raises besides body points. NOTHING is for a fighter with nothing left to raise."""

    MOD = labelled("a move's MOD", "行動の修整値")
    CARD_POINTS = labelled("card points", "カードの持ち点")
    ATTACKS = labelled("attacks", "攻撃数")
    NOTHING = labelled("nothing else", "なし")


def can_grow(start: int, now: int) -> bool:
    """LW-B8: nothing goes beyond twice its start, and nothing negative is raised."""
    return 0 <= now < 2 * start

"""The numbers of a fighter that the GM can correct, and their limits."""

from enum import auto

from hantei.kernel import Term, Text

from ..state import MAX_EXPERIENCE


class Figure(Term):
    """One of a fighter's numbers."""

    BODY_POINTS = auto()
    MAX_BODY_POINTS = auto()
    EXPERIENCE = auto()
    HEIGHT = auto()
    WEIGHT = auto()
    ATTACKS = auto()
    CARD_POINTS = auto()


FIGURES = {
    Figure.BODY_POINTS: Text("body points", "体力"),
    Figure.MAX_BODY_POINTS: Text("maximum body points", "最大体力"),
    Figure.EXPERIENCE: Text("experience", "経験点"),
    Figure.HEIGHT: Text("height", "身長"),
    Figure.WEIGHT: Text("weight", "体重"),
    Figure.ATTACKS: Text("attacks", "攻撃数"),
    Figure.CARD_POINTS: Text("card points", "カードの持ち点"),
}

LIMITS = {
    Figure.BODY_POINTS: (-999, 999),
    Figure.MAX_BODY_POINTS: (1, 999),
    Figure.EXPERIENCE: (0, MAX_EXPERIENCE),
    Figure.HEIGHT: (0, 99),
    Figure.WEIGHT: (0, 999),
    Figure.ATTACKS: (1, 99),
    Figure.CARD_POINTS: (0, 999),
}

"""The numbers that the SD can correct, with their names and ranges."""

from enum import auto
from typing import Final, NamedTuple

from hantei.kernel import Term, Text, invalid

from ..state import MAX_ADJUSTMENT, MAX_HERO_POINTS, MAX_POOL
from .outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, SIDES

MAX_COUNT: Final = 1_000_000


class Figure(NamedTuple):
    label: Text
    least: int = 0
    most: int = MAX_COUNT

    def require(self, value: int) -> None:
        if not self.least <= value <= self.most:
            problem = Text("{label} must be from {least} to {most}", "{label}は{least}〜{most}にしてください")
            raise invalid("value", problem.format(label=self.label, least=self.least, most=self.most))


class CharacterField(Term):
    """A character's HERO_POINTS, the ACTIONS left this turn (0 or 1), or the CHECKS taken part in."""

    HERO_POINTS = auto()
    ACTIONS = auto()
    CHECKS = auto()


class ElementField(Term):
    """An element's USES in this play, which move its lifetime total with them, or its LIFETIME_USES."""

    USES = auto()
    LIFETIME_USES = auto()


class StepField(Term):
    """A check's DIFFICULTY, the ADJUSTMENT to its pool before the roll, or its TOTAL after it."""

    DIFFICULTY = auto()
    ADJUSTMENT = auto()
    TOTAL = auto()


class TableField(Term):
    """The number of the PLAY, or of the TURN within it."""

    PLAY = auto()
    TURN = auto()


CHARACTER_FIGURES = {
    CharacterField.HERO_POINTS: Figure(Text("hero points", "ヒーローポイント"), most=MAX_HERO_POINTS),
    CharacterField.ACTIONS: Figure(Text("actions left", "残り行動回数"), most=1),
    CharacterField.CHECKS: Figure(Text("count of checks", "判定参加回数")),
}
ELEMENT_FIGURES = {
    ElementField.USES: Figure(Text("uses", "使用回数")),
    ElementField.LIFETIME_USES: Figure(Text("lifetime uses", "通算使用回数")),
}
STEP_FIGURES = {
    StepField.DIFFICULTY: Figure(Text("difficulty", "難易度"), MIN_DIFFICULTY, MAX_DIFFICULTY),
    StepField.ADJUSTMENT: Figure(Text("pool adjustment", "ダイス数の補正"), -MAX_ADJUSTMENT, MAX_ADJUSTMENT),
    StepField.TOTAL: Figure(Text("total", "合計値"), most=SIDES * MAX_POOL),
}
TABLE_FIGURES = {
    TableField.PLAY: Figure(Text("play number", "プレイ回数"), least=1),
    TableField.TURN: Figure(Text("turn number", "ターン数"), least=1),
}

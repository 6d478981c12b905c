"""The numbers that the SD can correct, with their names and ranges."""

from typing import Final

from hantei.kernel import Figure, labelled

from ..state import MAX_ADJUSTMENT, MAX_HERO_POINTS, MAX_POOL
from .outcome import MAX_DIFFICULTY, MIN_DIFFICULTY, SIDES

MAX_COUNT: Final = 1_000_000


class CharacterField(Figure):
    """A character's HERO_POINTS, the ACTIONS left this turn (0 or 1), or the CHECKS taken part in."""

    HERO_POINTS = labelled("hero points", "ヒーローポイント", (0, MAX_HERO_POINTS))
    ACTIONS = labelled("actions left", "残り行動回数", (0, 1))
    CHECKS = labelled("count of checks", "判定参加回数", (0, MAX_COUNT))


class ElementField(Figure):
    """An element's USES in this play, which move its lifetime total with them, or its LIFETIME_USES."""

    USES = labelled("uses", "使用回数", (0, MAX_COUNT))
    LIFETIME_USES = labelled("lifetime uses", "通算使用回数", (0, MAX_COUNT))


class StepField(Figure):
    """A check's DIFFICULTY, the ADJUSTMENT to its pool before the roll, or its TOTAL after it."""

    DIFFICULTY = labelled("difficulty", "難易度", (MIN_DIFFICULTY, MAX_DIFFICULTY))
    ADJUSTMENT = labelled("pool adjustment", "ダイス数の補正", (-MAX_ADJUSTMENT, MAX_ADJUSTMENT))
    TOTAL = labelled("total", "合計値", (0, SIDES * MAX_POOL))


class TableField(Figure):
    """The number of the PLAY, or of the TURN within it."""

    PLAY = labelled("play number", "プレイ回数", (1, MAX_COUNT))
    TURN = labelled("turn number", "ターン数", (1, MAX_COUNT))

"""Where a character would rather stand."""

from math import inf
from typing import Final

from hantei.kernel import BotLevel

from ..rules.attacks import open_enemies, others_standing, span
from ..rules.grid import Square, ripples
from ..rules.techniques import Shape
from ..state import CharacterKind
from ..view import BattleView, FighterView
from .forecast import arsenal, power

MOST_SQUARES: Final = 60
"""HARD weighs the dangers of this many of the squares in reach, and ranks any others after them."""
A_STEP_SHORT: Final = 0.15
BACK_TO_BACK: Final = 0.05
"""These two are in the same measure as a technique's `power`."""


def quarry_of(view: BattleView, actor: FighterView) -> list[FighterView]:
    """Rival PCs, whose fall wins the battle; failing them, any enemy that it may target."""
    enemies = open_enemies(view, actor)
    return [enemy for enemy in enemies if enemy.kind is CharacterKind.PC] or enemies


def walks_to_quarry(view: BattleView, actor: FighterView) -> dict[Square, int]:
    """From each square, the steps to the nearest of its quarry."""
    assert view.map
    starts = [enemy.square for enemy in quarry_of(view, actor) if enemy.square]
    return {
        square: steps for steps, ripple in enumerate(ripples(starts, view.map.floor())) for square in ripple
    }


def ranked_squares(
    view: BattleView, actor: FighterView, walks: dict[Square, int], level: BotLevel
) -> list[Square]:
    """Those in reach, best first: near enough for its strongest technique and, for HARD, safest."""
    here = actor.square
    assert here
    wanted = next(map(span, arsenal(actor)), inf)

    def short_by(square: Square) -> float:
        return max(walks.get(square, 0) - wanted, 0)

    squares = sorted(view.open_action.reachable, key=lambda square: (short_by(square), here.distance(square)))
    if level is not BotLevel.HARD:
        return squares
    dangers = _Dangers(view, actor)
    weighed = sorted(
        squares[:MOST_SQUARES], key=lambda square: A_STEP_SHORT * short_by(square) + dangers.at(square)
    )
    return weighed + squares[MOST_SQUARES:]


class _Dangers:
    """What enemies could do to a character before it moves again."""

    def __init__(self, view: BattleView, actor: FighterView) -> None:
        others = [(other, other.square) for other in others_standing(view, actor) if other.square]
        enemies = [(other, square, arsenal(other)) for other, square in others if other.team != actor.team]
        self.mates = [square for other, square in others if other.team == actor.team]
        self.may_lean = bool(view.options.back_to_back and actor.team)
        self.reaches = [
            (square, [(enemy.figures.move + span(each), power(each)) for each in techniques])
            for enemy, square, techniques in enemies
        ]
        self.areas = [
            (2 * each.area.radius, power(each))
            for _, _, techniques in enemies
            for each in techniques
            if each.area and each.area.shape is not Shape.LINE
        ]

    def at(self, square: Square) -> float:
        danger = 0.0
        for origin, techniques in self.reaches:
            gap = origin.distance(square)
            danger += next((strength for reach, strength in techniques if gap <= reach), 0)
        nearest_mate = min(map(square.distance, self.mates), default=inf)
        danger += sum(strength / 2 for width, strength in self.areas if nearest_mate <= width)
        return danger - BACK_TO_BACK * (self.may_lean and nearest_mate == 1)

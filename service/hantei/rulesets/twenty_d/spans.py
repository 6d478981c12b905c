"""The range within which the GM may correct each number."""

from typing import NamedTuple

from . import refusals
from .abilities import MAX_BONUS, MAX_STARS
from .arithmetic.cooldown import COOLDOWN_CELLS
from .arithmetic.gauges import IDEA_CELLS
from .enemy import MAX_METEORS, MAX_VIGOR
from .figures import ENEMY_FIGURES, PC_FIGURES, Figure
from .options import MAX_LIFE
from .pc import MIN_LIFE
from .state import MAX_COUNT
from .view import EnemyView, PcView


class Span(NamedTuple):
    least: int
    most: int


def pc_span(pc: PcView, figure: Figure, booster_max: int) -> Span:
    if figure not in PC_FIGURES:
        raise refusals.NOT_AN_ENEMY(name=pc.name)
    if figure is Figure.COOLDOWN and pc.cooldown is None:
        raise refusals.NOT_COOLING(name=pc.name)
    if figure is Figure.SUB_WEAPON_STARS and pc.sub_weapon is None:
        raise refusals.NO_SUB_WEAPON(name=pc.name)
    most = {
        Figure.LIFE: MAX_LIFE,
        Figure.ACTIVE: pc.life - pc.wounded,
        Figure.FATIGUED: pc.life - pc.wounded,
        Figure.WOUNDED: pc.life,
        Figure.BOOSTERS: booster_max,
        Figure.IDEA_GAUGE: IDEA_CELLS,
        Figure.VICE_GAUGE: MAX_COUNT,
        Figure.COOLDOWN: COOLDOWN_CELLS,
        Figure.SUB_WEAPON_STARS: pc.sub_weapon_limit,
        Figure.UNSPENT_STARS: MAX_COUNT,
    }
    return Span(MIN_LIFE if figure is Figure.LIFE else 0, most.get(figure, MAX_STARS))


def enemy_span(enemy: EnemyView, figure: Figure) -> Span:
    if figure not in ENEMY_FIGURES:
        raise refusals.NOT_A_PC(name=enemy.name)
    assert enemy.figures is not None, "the GM sees every enemy's figures"
    return {
        Figure.STARS: Span(0, MAX_STARS),
        Figure.BONUS: Span(0, MAX_BONUS),
        Figure.VIGOR: Span(0, enemy.figures.max_vigor),
        Figure.MAX_VIGOR: Span(1, MAX_VIGOR),
        Figure.METEORS: Span(0, MAX_METEORS),
    }[figure]

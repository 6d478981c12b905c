"""The ranges of corrections that depend on the character."""

from hantei.kernel import Bounds

from .. import refusals
from ..events.corrections import ENEMY_FIGURES, Figure
from ..view import EnemyView, PcView


def pc_bounds(pc: PcView, booster_max: int) -> dict[Figure, Bounds]:
    return {
        Figure.ACTIVE: (0, pc.life - pc.wounded),
        Figure.FATIGUED: (0, pc.life - pc.wounded),
        Figure.WOUNDED: (0, pc.life),
        Figure.BOOSTERS: (0, booster_max),
        Figure.SUB_WEAPON_STARS: (0, pc.sub_weapon_limit),
    }


def require_pc_figure(pc: PcView, bounds: dict[Figure, Bounds], value: int, figure: Figure) -> None:
    if figure in ENEMY_FIGURES:
        raise refusals.NOT_AN_ENEMY(name=pc.name)
    if figure is Figure.COOLDOWN and pc.cooldown is None:
        raise refusals.NOT_COOLING(name=pc.name)
    if figure is Figure.SUB_WEAPON_STARS and pc.sub_weapon is None:
        raise refusals.NO_SUB_WEAPON(name=pc.name)
    figure.require(value, bounds.get(figure))


def require_enemy_figure(enemy: EnemyView, value: int, figure: Figure) -> None:
    if figure not in ENEMY_FIGURES:
        raise refusals.NOT_A_PC(name=enemy.name)
    assert enemy.figures is not None, "the GM sees every enemy's figures"
    figure.require(value, (0, enemy.figures.max_vigor) if figure is Figure.VIGOR else None)

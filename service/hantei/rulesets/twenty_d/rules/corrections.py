"""The range within which the GM may correct each number, and how it is set."""

from hantei.kernel import EVERYONE, Table

from .. import refusals
from ..events.corrections import ENEMY_FIGURES, Figure, FigureCapped
from ..options import MAX_LIFE
from ..state.abilities import MAX_BONUS, MAX_STARS, Ability
from ..state.enemies import MAX_METEORS, MAX_VIGOR, Enemy
from ..state.pcs import MIN_LIFE, Pc
from ..state.table import MAX_COUNT
from ..view import EnemyView, PcView
from .arithmetic.cooldown import COOLDOWN_CELLS
from .arithmetic.gauges import IDEA_CELLS

Span = tuple[int, int]
"""The least and the most that a number can be."""

PC_SPANS = {
    Figure.LIFE: (MIN_LIFE, MAX_LIFE),
    Figure.IDEA_GAUGE: (0, IDEA_CELLS),
    Figure.VICE_GAUGE: (0, MAX_COUNT),
    Figure.UNSPENT_STARS: (0, MAX_COUNT),
    **{Figure(ability): (0, MAX_STARS) for ability in Ability},
}
"""Those that are the same for every PC."""


def pc_span(pc: PcView, figure: Figure, booster_max: int) -> Span:
    if figure in PC_SPANS:
        return PC_SPANS[figure]
    match figure:
        case Figure.ACTIVE | Figure.FATIGUED:
            return 0, pc.life - pc.wounded
        case Figure.WOUNDED:
            return 0, pc.life
        case Figure.BOOSTERS:
            return 0, booster_max
        case Figure.COOLDOWN:
            if pc.cooldown is None:
                raise refusals.NOT_COOLING(name=pc.name)
            return 0, COOLDOWN_CELLS
        case Figure.SUB_WEAPON_STARS:
            if pc.sub_weapon is None:
                raise refusals.NO_SUB_WEAPON(name=pc.name)
            return 0, pc.sub_weapon_limit
    raise refusals.NOT_AN_ENEMY(name=pc.name)


def enemy_span(enemy: EnemyView, figure: Figure) -> Span:
    if figure not in ENEMY_FIGURES:
        raise refusals.NOT_A_PC(name=enemy.name)
    assert enemy.figures is not None, "the GM sees every enemy's figures"
    return {
        Figure.STARS: (0, MAX_STARS),
        Figure.BONUS: (0, MAX_BONUS),
        Figure.VIGOR: (0, enemy.figures.max_vigor),
        Figure.MAX_VIGOR: (1, MAX_VIGOR),
        Figure.METEORS: (0, MAX_METEORS),
    }[figure]


def set_pc_figure(pc: Pc, figure: Figure, value: int) -> int:
    """Returns what it was. Active dice trade with fatigue; `fit_dice` settles any other change of dice."""
    pool = pc.pool
    match figure:
        case Figure.ACTIVE:
            pool.fatigued = pool.life - pool.wounded - value
            return _swap(pool, "active", value)
        case Figure.LIFE | Figure.FATIGUED | Figure.WOUNDED:
            return _swap(pool, figure.lower(), value)
        case Figure.SUB_WEAPON_STARS:
            return _swap(pc.sub_weapon, "stars", value)
    return _swap(pc.stars if figure in Ability.__members__ else pc, figure.lower(), value)


def set_enemy_figure(enemy: Enemy, figure: Figure, value: int) -> int:
    """Returns what it was."""
    return _swap(enemy, figure.lower(), value)


def fit_dice(table: Table, pc: Pc) -> None:
    """TD-B1: the dice add up to life. They come as active ones, and go as wounds would take them."""
    pool = pc.pool
    if pool.wounded > pool.life:
        before, pool.wounded = pool.wounded, pool.life
        table.emit("TD-B1", FigureCapped(pc.id, pc.name, Figure.WOUNDED, before, pool.wounded), to=EVERYONE)
    if pool.fatigued > (unwounded := pool.life - pool.wounded):
        before, pool.fatigued = pool.fatigued, unwounded
        table.emit("TD-B1", FigureCapped(pc.id, pc.name, Figure.FATIGUED, before, unwounded), to=EVERYONE)
    pool.active = unwounded - pool.fatigued


def fit_vigor(table: Table, enemy: Enemy) -> None:
    """TD-8: vigor is never above its maximum."""
    if enemy.vigor > enemy.max_vigor:
        before, enemy.vigor = enemy.vigor, enemy.max_vigor
        capped = FigureCapped(enemy.id, enemy.name, Figure.VIGOR, before, enemy.vigor)
        table.emit("TD-8", capped, to=enemy.keepers)


def _swap(owner: object, attribute: str, value: int) -> int:
    before: int = getattr(owner, attribute)
    setattr(owner, attribute, value)
    return before

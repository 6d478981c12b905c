"""Every number on a sheet that the GM can correct: its name, and how it is set."""

from enum import auto

from hantei.kernel import Term, Text

from .abilities import ABILITIES, Ability
from .enemy import Enemy
from .pc import Pc


class Figure(Term):
    """A character's number. An ability stands for its stars; STARS to METEORS are an enemy's."""

    LIFE = auto()
    ACTIVE = auto()
    FATIGUED = auto()
    WOUNDED = auto()
    BOOSTERS = auto()
    IDEA_GAUGE = auto()
    VICE_GAUGE = auto()
    COOLDOWN = auto()
    SUB_WEAPON_STARS = auto()
    UNSPENT_STARS = auto()
    MELEE = auto()
    ATHLETICS = auto()
    RAPPORT = auto()
    VICE = auto()
    RANGED = auto()
    SENSES = auto()
    MACHINES_AND_BEASTS = auto()
    INTELLECT = auto()
    SOCIETY = auto()
    STARS = auto()
    BONUS = auto()
    VIGOR = auto()
    MAX_VIGOR = auto()
    METEORS = auto()


PC_FIGURES = {
    Figure.LIFE: Text("life", "生命力"),
    Figure.ACTIVE: Text("active dice", "アクティブダイス"),
    Figure.FATIGUED: Text("fatigue", "疲労"),
    Figure.WOUNDED: Text("wounds", "負傷"),
    Figure.BOOSTERS: Text("boosters", "ブースター"),
    Figure.IDEA_GAUGE: Text("combat-idea gauge", "戦闘発想力ゲージ"),
    Figure.VICE_GAUGE: Text("vice gauge", "悪徳ゲージ"),
    Figure.COOLDOWN: Text("cooldown gauge", "クールダウンゲージ"),
    Figure.SUB_WEAPON_STARS: Text("sub-weapon's stars", "サブの射撃武器のスター"),
    Figure.UNSPENT_STARS: Text("unspent stars", "未使用のスター"),
    **{Figure(each): Text(f"{name.en} stars", f"【{name.ja}】のスター") for each, name in ABILITIES.items()},
}
ENEMY_FIGURES = {
    Figure.STARS: Text("stars", "スター"),
    Figure.BONUS: Text("bonus", "達成ボーナス"),
    Figure.VIGOR: Text("vigor", "活力"),
    Figure.MAX_VIGOR: Text("maximum vigor", "活力の最大値"),
    Figure.METEORS: Text("meteors", "流星"),
}
FIGURES = PC_FIGURES | ENEMY_FIGURES


def set_pc_figure(pc: Pc, figure: Figure, value: int) -> int:
    """Returns what it was. Dice are conserved: fatigue and wounds trade with the active dice."""
    pool = pc.pool
    match figure:
        case Figure.LIFE:
            before = pool.life
            pool.resize(value)
        case Figure.ACTIVE:
            before = pool.active
            pool.fatigued, pool.active = pool.life - pool.wounded - value, value
        case Figure.FATIGUED | Figure.WOUNDED:
            before = _swap(pool, figure.lower(), value)
            pool.resize(pool.life)
        case Figure.SUB_WEAPON_STARS:
            before = _swap(pc.sub_weapon, "stars", value)
        case _:
            before = _swap(pc.stars if figure in Ability.__members__ else pc, figure.lower(), value)
    return before


def set_enemy_figure(enemy: Enemy, figure: Figure, value: int) -> int:
    """Returns what it was."""
    before = _swap(enemy, figure.lower(), value)
    enemy.vigor = min(enemy.vigor, enemy.max_vigor)
    return before


def _swap(owner: object, attribute: str, value: int) -> int:
    before: int = getattr(owner, attribute)
    setattr(owner, attribute, value)
    return before

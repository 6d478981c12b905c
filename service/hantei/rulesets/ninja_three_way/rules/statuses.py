"""What a status can do to a ninja, and the units in which it lasts (NS-R1)."""

from typing import Annotated, Final

from hantei.kernel import IN_A_STATUS, BaseModifier, BaseStatus, Term, labelled, modifier_to, status_with

MAX_MODIFIER: Final = 50
"""Either way, of all the modifiers to one figure together."""


class StatusUnit(Term):
    """A TURN passes as its bearer's own action ends, a TURN_END with the turn, a BATTLE with the battle."""

    TURN = labelled("turn", "ターン")
    TURN_END = labelled("turn end", "回のターン終了")
    BATTLE = labelled("battle", "回のイクサ")


class StatusEffect(Term):
    """What a status keeps a character from doing."""

    LOSES_TURN = labelled("loses its turn", "行動不能")
    CANNOT_EVADE = labelled("cannot evade", "回避不能")
    CANNOT_MOVE = labelled("cannot move", "移動不能")
    CANNOT_USE_JITSU = labelled("cannot use jitsu", "ジツ使用不能")


ROOTING: Final = (StatusEffect.LOSES_TURN, StatusEffect.CANNOT_MOVE)
"""Either keeps a character where it is."""


class StatusFigure(Term):
    """What a status can modify. A difficulty goes by steps, and +1 is one step harder."""

    ATTACK_DICE = labelled("attack dice", "攻撃判定のダイス")
    ATTACK_DIFFICULTY = labelled("attack difficulty", "攻撃難易度")
    DAMAGE = labelled("damage dealt", "与えるダメージ")
    EVASION_DICE = labelled("dice on each evasion", "回避判定のダイス")
    EVASION_DIFFICULTY = labelled("evasion difficulty", "回避難易度")
    DAMAGE_TAKEN = labelled("damage taken", "受けるダメージ")
    CHECK_DICE = labelled("dice on other rolls", "その他の判定のダイス")
    MOVE = labelled("move", "脚力")


class StatusModifier(BaseModifier, frozen=True):  # type: ignore[misc]  # msgspec lets a subclass be frozen.
    """A bonus or a penalty to one figure."""

    figure: StatusFigure


class Status(BaseStatus, frozen=True):  # type: ignore[misc]
    """A named condition, such as being bound or blinded."""

    unit: StatusUnit = StatusUnit.TURN
    effects: Annotated[list[StatusEffect], IN_A_STATUS] = []
    modifiers: Annotated[list[StatusModifier], IN_A_STATUS] = []


def modifier(statuses: list[Status], figure: StatusFigure) -> int:
    return max(-MAX_MODIFIER, min(modifier_to(statuses, figure), MAX_MODIFIER)) if statuses else 0


def is_under(statuses: list[Status], *effects: StatusEffect) -> bool:
    return bool(statuses) and any(status_with(statuses, effect) for effect in effects)

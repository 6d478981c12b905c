"""What a status can count in, do and modify (PBC-R1)."""

from typing import Annotated, Final

from hantei.kernel import IN_A_STATUS, BaseModifier, BaseStatus, Statuses, Term, labelled


class StatusUnit(Term):
    """What a status's duration counts. A round runs down at the end of its bearer's turn."""

    ROUND = labelled("round", "ラウンド")
    HOUR = labelled("hour", "時間")
    DAY = labelled("day", "日")
    SCENARIO = labelled("scenario", "シナリオ")


class StatusEffect(Term):
    """What a status does. A character who LOSES_TURN can begin nothing outside a combat either."""

    LOSES_TURN = labelled("loses its turn", "手番を失う")
    CANNOT_EVADE = labelled("cannot evade", "回避不可")
    CANNOT_CAST = labelled("cannot cast", "魔法使用不可")
    ENDS_WHEN_HURT = labelled("ends when hurt", "傷を受けると解除")


class StatusFigure(Term):
    """What a status can modify. CHECKS is every check, and DEFENCE what is taken off a blow."""

    CHECKS = labelled("all checks", "すべての判定")
    ACCURACY = labelled("accuracy", "攻撃力")
    EVASION = labelled("evasion", "回避力")
    WEAPON_KEY = labelled("weapon key", "打撃力")
    DAMAGE = labelled("damage", "追加ダメージ")
    DEFENCE = labelled("defence", "ダメージ減少")
    MAGIC_POWER = labelled("magic power", "魔力")
    LIFE_RESISTANCE = labelled("life resistance", "生命抵抗力")
    MENTAL_RESISTANCE = labelled("mental resistance", "精神抵抗力")


class StatusModifier(BaseModifier, frozen=True):  # type: ignore[misc]  # msgspec lets a subclass be frozen.
    """What a status adds to one figure."""

    figure: StatusFigure


class Status(BaseStatus, frozen=True):  # type: ignore[misc]
    """A named state, such as Sleep, which runs out by itself."""

    unit: StatusUnit = StatusUnit.ROUND
    effects: Annotated[list[StatusEffect], IN_A_STATUS] = []
    modifiers: Annotated[list[StatusModifier], IN_A_STATUS] = []


STATUSES: Final = Statuses(Status, rule="PBC-R1")

"""Statuses, which the GM gives: what they count, and what they can do to a fighter (LW-R1)."""

from typing import Annotated, Final

from hantei.kernel import IN_A_STATUS, BaseModifier, BaseStatus, Statuses, Term, labelled


class StatusUnit(Term):
    """A TURN passes with each exchange that the fighter is in, and a FIGHT when one of theirs ends."""

    TURN = labelled("turn", "ターン")
    FIGHT = labelled("fight", "戦")


class StatusEffect(Term):
    """LOSES_TURN: their move does nothing to the opponent. CANNOT_EVADE: a page with no SCORE has SCORE 0."""

    LOSES_TURN = labelled("loses its turn", "行動不能")
    CANNOT_EVADE = labelled("cannot evade", "回避不能")


class StatusFigure(Term):
    """DAMAGE adds to their blows, ARMOUR comes off those that they suffer, and RECOVERY heals each turn."""

    DAMAGE = labelled("damage", "与えるダメージ")
    ARMOUR = labelled("armour", "防御")
    RECOVERY = labelled("body points each turn", "毎ターンの体力")


class StatusModifier(BaseModifier, frozen=True):  # type: ignore[misc]  # msgspec lets a subclass be frozen.
    """What a status adds to one figure."""

    figure: StatusFigure


class Status(BaseStatus, frozen=True):  # type: ignore[misc]
    """A named condition, such as Poison."""

    unit: StatusUnit = StatusUnit.TURN
    effects: Annotated[list[StatusEffect], IN_A_STATUS] = []
    modifiers: Annotated[list[StatusModifier], IN_A_STATUS] = []


STATUSES: Final = Statuses(Status, rule="LW-R1")

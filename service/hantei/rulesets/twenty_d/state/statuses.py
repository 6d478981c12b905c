"""Statuses, such as Sleep or Poison, in 20D's own time and figures (TD-R4)."""

from typing import Annotated, Any

from hantei.kernel import IN_A_STATUS, BaseModifier, BaseStatus, Statuses, Term, labelled

from .abilities import Ability


def _checks_of(ability: Ability) -> Any:
    return labelled(f"{ability.label.en} checks", f"【{ability.label.ja}】判定")


class StatusUnit(Term):
    """What a status's duration counts. A ROUND passes as its bearer's turn ends."""

    ROUND = labelled("round", "ラウンド")
    DAY = labelled("day", "日")
    PLAY_SESSION = labelled("play session", "セッション")


class StatusEffect(Term):
    """What a status forbids: its bearer's own actions (LOSES_TURN), or any defence (CANNOT_EVADE)."""

    LOSES_TURN = labelled("loses its turn", "行動不能")
    CANNOT_EVADE = labelled("cannot defend", "防御不能")


class StatusFigure(Term):
    """What a status modifies. An ability stands for the achievement of a PC's checks in it."""

    ACHIEVEMENT = labelled("achievement", "達成度")
    DEFENCE = labelled("defence", "防御")
    DAMAGE = labelled("damage dealt", "与えるダメージ")
    DAMAGE_EACH_ROUND = labelled("damage each round", "毎ラウンドのダメージ")
    MELEE = _checks_of(Ability.MELEE)
    ATHLETICS = _checks_of(Ability.ATHLETICS)
    RAPPORT = _checks_of(Ability.RAPPORT)
    VICE = _checks_of(Ability.VICE)
    RANGED = _checks_of(Ability.RANGED)
    SENSES = _checks_of(Ability.SENSES)
    MACHINES_AND_BEASTS = _checks_of(Ability.MACHINES_AND_BEASTS)
    INTELLECT = _checks_of(Ability.INTELLECT)
    SOCIETY = _checks_of(Ability.SOCIETY)


class StatusModifier(BaseModifier, frozen=True):  # type: ignore[misc]
    """What a status adds to one figure."""

    figure: StatusFigure


class Status(BaseStatus, frozen=True):  # type: ignore[misc]
    """A named condition, which runs out by itself."""

    unit: StatusUnit = StatusUnit.ROUND
    effects: Annotated[list[StatusEffect], IN_A_STATUS] = []
    modifiers: Annotated[list[StatusModifier], IN_A_STATUS] = []


STATUSES = Statuses(Status, rule="TD-R4")

"""Statuses (MC-R1): what they can do to a character, and the time in which they run out."""

from typing import Annotated, Final, Protocol

from hantei.kernel import IN_A_STATUS, BaseModifier, BaseStatus, Statuses, Term, labelled, status_with


class StatusUnit(Term):
    """What a duration counts: the bearer's TURNs, the CHECKs that they roll or help in, SCENEs or PLAYs."""

    TURN = labelled("turn", "ターン")
    CHECK = labelled("check", "判定")
    SCENE = labelled("scene", "シーン")
    PLAY = labelled("play", "プレイ")


class StatusEffect(Term):
    """One who LOSES_TURN neither declares nor helps, but still reacts. One who CANNOT_HELP still declares."""

    LOSES_TURN = labelled("loses its turn", "行動不能")
    CANNOT_HELP = labelled("cannot help", "協力不可")


class StatusFigure(Term):
    """What a status can change: the DICE in its bearer's own checks."""

    DICE = labelled("dice", "ダイス数")


class StatusModifier(BaseModifier, frozen=True):  # type: ignore[misc]  # msgspec lets a subclass be frozen.
    """What a status adds to a figure."""

    figure: StatusFigure


class Status(BaseStatus, frozen=True):  # type: ignore[misc]
    """A condition that a character is in, such as being asleep or inspired."""

    unit: StatusUnit = StatusUnit.TURN
    effects: Annotated[list[StatusEffect], IN_A_STATUS] = []
    modifiers: Annotated[list[StatusModifier], IN_A_STATUS] = []


STATUSES: Final = Statuses(Status, rule="MC-R1")


class Participant(Protocol):
    """A character, or its view."""

    acted: bool
    statuses: list[Status]


def loses_turn(character: Participant) -> Status | None:
    return status_with(character.statuses, StatusEffect.LOSES_TURN) if character.statuses else None


def kept_from_helping(character: Participant) -> Status | None:
    if not character.statuses:
        return None
    return loses_turn(character) or status_with(character.statuses, StatusEffect.CANNOT_HELP)


def can_act(character: Participant) -> bool:
    return not (character.acted or loses_turn(character))


def can_help(character: Participant) -> bool:
    return not (character.acted or kept_from_helping(character))

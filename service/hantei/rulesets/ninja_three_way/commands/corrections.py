"""The NM's corrections, which carry every effect of a skill or a table that the service does not know."""

from collections.abc import Iterator
from copy import copy
from typing import Annotated, Final, Self

from msgspec import Meta

from hantei.kernel import EVERYONE, CharacterId, Offer, StepId, Table, Text, between, find, invalid, one_of
from hantei.kernel import refusals as common_refusals

from ..events.corrections import (
    CHARACTER_FIELDS,
    STEP_FIELDS,
    TABLE_FIELDS,
    ActionCorrected,
    CharacterField,
    Corrected,
    StepCorrected,
    StepField,
    TableCorrected,
    TableField,
)
from ..events.evasion import KnockedOut
from ..rules.abilities import MAX_ABILITY, MAX_DICE, MAX_POINTS, Abilities, Overrides, Points
from ..rules.evasion import MAX_GIVEN_DICE, EvasionStep
from ..rules.techniques import MAX_STRIKES
from ..state import Battle, Fighter, Phase, Remark
from ..view import BattleView, FighterView
from .base import ON_OFF, Ruling
from .evasion import pending_evasion

MAX_TURN: Final = 9999


class Correct(Ruling):
    """Set one of a character's numbers. Figures, knock-outs, the order of acting and the ranking follow."""

    label = Text("Correct a number", "数値を修正する")
    rules = ("NS-B2", "NS-B5")

    character: CharacterId
    field: CharacterField
    """Which number. A corrected figure no longer follows from the abilities."""
    value: Points
    """What it is to be."""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for character in view.characters:
            yield Offer(
                cls(character.id, CharacterField.HEALTH, character.health),
                one_of("field", CHARACTER_FIELDS.items()),
                between("value", *_bounds(character, CharacterField.HEALTH)),
            )

    def check(self, view: BattleView) -> None:
        _check_between(self.value, *_bounds(find(view.characters, self.character), self.field))

    def apply(self, game: Battle, table: Table) -> None:
        fighter = game.fighter(self.character)
        old, was_down = fighter.figures, fighter.down
        if game.phase is not Phase.SETUP:
            fighter.starting_abilities = fighter.starting_abilities or copy(fighter.abilities)
        before = _rewrite(fighter, self.field, self.value)
        new = fighter.figures
        if new.initiative != old.initiative:
            fighter.precedence = None
        if game.phase is Phase.SETUP and not was_down:
            # Nothing has been spent yet, so a gauge follows its maximum up as well as down.
            fighter.health += max(new.max_health - old.max_health, 0)
            fighter.mind += max(new.max_mind - old.max_mind, 0)
        fighter.health, fighter.mind = min(fighter.health, new.max_health), min(fighter.mind, new.max_mind)
        if new.max_evasion_dice != old.max_evasion_dice:
            held = fighter.evasion_dice if game.phase is not Phase.SETUP else new.max_evasion_dice
            fighter.evasion_dice = min(held, new.max_evasion_dice)
        table.emit(
            None,
            Corrected(fighter.id, fighter.name, self.field, before, self.value, self.reason),
            to=EVERYONE,
        )
        if fighter.down and not was_down:
            table.emit("NS-B4", KnockedOut(fighter.id, fighter.name), to=EVERYONE)


class CorrectStep(Ruling):
    """Set a number of a blow that waits to be evaded."""

    label = Text("Correct a pending blow", "回避待ちの攻撃を修正する")
    rules = ("NS-8", "NS-B3")

    step: StepId
    field: StepField
    """Which number."""
    value: Annotated[int, Meta(ge=0, le=MAX_GIVEN_DICE)]
    """What it is to be."""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        for evasion in view.evasions:
            yield Offer(
                cls(evasion.step, StepField.DAMAGE, evasion.blow.damage), one_of("field", STEP_FIELDS.items())
            )

    def check(self, view: BattleView) -> None:
        pending_evasion(view, self.step)
        _check_between(self.value, int(self.field is StepField.SUCCESSES), MAX_GIVEN_DICE)

    def apply(self, game: Battle, table: Table) -> None:
        step = game.step(EvasionStep, self.step)
        holder = step if self.field is StepField.GIVEN_DICE else step.blow
        before = getattr(holder, self.field.lower())
        setattr(holder, self.field.lower(), self.value)
        victim = game.fighter(step.character)
        table.emit(
            None,
            StepCorrected(victim.id, victim.name, self.field, before, self.value, self.reason),
            to=EVERYONE,
        )


class CorrectAction(Ruling):
    """Say what is left of the action in progress, as for a skill that grants another attack or move."""

    label = Text("Correct the action", "手番の残りを修正する")
    rules = ("NS-B3", "NS-B4")

    strikes_left: Annotated[int, Meta(ge=0, le=MAX_STRIKES)]
    """How many more attacks the character may make. With none, its action ends."""
    may_move: bool = False
    """Whether it may still move."""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        if action := view.action:
            example = cls(min(action.strikes_left, MAX_STRIKES), action.may_move)
            yield Offer(example, between("strikes_left", 0, MAX_STRIKES), one_of("may_move", ON_OFF))

    def check(self, view: BattleView) -> None:
        if not view.action:
            raise common_refusals.NOT_NOW()

    def apply(self, game: Battle, table: Table) -> None:
        assert game.action
        game.action.strikes_left, game.action.may_move = self.strikes_left, self.may_move
        actor = game.fighter(game.action.character)
        corrected = ActionCorrected(actor.id, actor.name, self.strikes_left, self.may_move, self.reason)
        table.emit(None, corrected, to=EVERYONE)


class CorrectTable(Ruling):
    """Renumber the present turn, as when taking over a battle begun elsewhere."""

    label = Text("Correct the turn number", "ターン数を修正する")
    rules = ("NS-1",)

    field: TableField
    """Which number."""
    value: Annotated[int, Meta(ge=1, le=MAX_TURN)]
    """What it is to be."""
    reason: Remark | None = None

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        view.require_battle()
        yield Offer(cls(TableField.TURN, min(view.turn, MAX_TURN)), one_of("field", TABLE_FIELDS.items()))

    def check(self, view: BattleView) -> None:
        view.require_battle()

    def apply(self, game: Battle, table: Table) -> None:
        before, game.turn = game.turn, self.value
        table.emit(None, TableCorrected(self.field, before, self.value, self.reason), to=EVERYONE)


def _bounds(character: FighterView, field: CharacterField) -> tuple[int, int]:
    match field:
        case CharacterField.HEALTH:
            return 0, character.figures.max_health
        case CharacterField.MIND:
            return 0, character.figures.max_mind
        case CharacterField.EVASION_DICE | CharacterField.EMERGENCY_DICE | CharacterField.MAX_EVASION_DICE:
            return 0, MAX_DICE
        case CharacterField.KARATE:
            return 1, MAX_ABILITY
        case CharacterField.NEURON | CharacterField.WAZAMAE | CharacterField.JITSU | CharacterField.MOVE:
            return 0, MAX_ABILITY
        case CharacterField.MAX_HEALTH:
            return 1, MAX_POINTS
        case CharacterField.MAX_MIND | CharacterField.INITIATIVE:
            return 0, MAX_POINTS


def _check_between(value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise invalid(
            "value", Text(f"this field runs from {least} to {most}", f"この項目の範囲は{least}〜{most}です")
        )


def _rewrite(fighter: Fighter, field: CharacterField, value: int) -> int:
    """Set a gauge or an ability, or override a figure. Returns what it was."""
    name = field.lower()
    holder: object = fighter.abilities if name in Abilities.__struct_fields__ else fighter
    is_figure = name in Overrides.__struct_fields__
    before: int = getattr(fighter.figures if is_figure else holder, name)
    setattr(fighter.overrides if is_figure else holder, name, value)
    return before

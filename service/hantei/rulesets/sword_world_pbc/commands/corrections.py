"""The master's hand on any number. Weapons, armour and spells are corrected with `equip`."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    EVERYONE,
    GM,
    GM_ONLY,
    CharacterId,
    Offer,
    Pick,
    StepId,
    Table,
    Text,
    cached_check,
    invalid,
    one_of,
)

from .. import refusals
from ..events.checks import TargetValueSet
from ..events.corrections import (
    FIELD_NAMES,
    CharacterField,
    Corrected,
    StepCorrected,
    StepField,
    TableCorrected,
    TableField,
)
from ..rules.arithmetic import NO_CRITICAL
from ..rules.checks import CheckKind, Trial
from ..rules.rating_table import MAX_KEY
from ..rules.wounds import set_life, set_mental
from ..state.sheet import (
    MAX_COUNT,
    MAX_LEVEL,
    MAX_MONSTER_LEVEL,
    MAX_POINTS,
    Abilities,
    Ability,
    Monster,
    Skill,
)
from ..state.table import Pbc, PbcStep, Person
from ..view import PbcView
from .base import PbcCommand

Bounds = tuple[int, int]
Number = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_COUNT, description="What the number should be.")]
Why = Annotated[str, Meta(min_length=1, max_length=200, description="Why, for the log.")]

POINTS: Final = (0, MAX_POINTS)
SIGNED: Final = (-MAX_POINTS, MAX_POINTS)
ANY_SHEET: Final[dict[str, Bounds]] = {
    **dict.fromkeys(Ability, POINTS),
    **dict.fromkeys(Skill, (0, MAX_LEVEL)),
    CharacterField.EXPERIENCE: (0, MAX_COUNT),
    CharacterField.MONEY: (0, MAX_COUNT),
}
MONSTER_FIGURES: Final[dict[str, Bounds]] = {
    **{field: POINTS for field in CharacterField if field.lower() in Monster.__struct_fields__},
    CharacterField.LEVEL: (0, MAX_MONSTER_LEVEL),
}
IN_A_SCENARIO: Final[dict[str, Bounds]] = {
    CharacterField.STOCK: (0, MAX_COUNT),
    CharacterField.DEAD_CARDS_PLAYED: (0, 1),
}


class Correction(PbcCommand):
    roles = GM_ONLY
    aside = True


def require_within(field: str, value: int, bounds: Bounds | None) -> None:
    if bounds is None:
        raise refusals.NO_SUCH_NUMBER(field=FIELD_NAMES[field])
    least, most = bounds
    if not least <= value <= most:
        name = FIELD_NAMES[field]
        raise invalid(
            "value", Text(f"{name.en} runs from {least} to {most}", f"{name.ja}は{least}〜{most}の範囲です")
        )


def _signed(number: int) -> int:
    return min(max(number, -MAX_POINTS), MAX_POINTS)


@cache
def pick_field(fields: type[CharacterField | StepField | TableField]) -> Pick:
    return one_of("field", [(field, FIELD_NAMES[field]) for field in fields])


def _require_on_sheet(
    value: int, abilities: Abilities, monster: bool, playing: bool, field: CharacterField
) -> None:
    if field in MONSTER_FIGURES:
        bounds = MONSTER_FIGURES[field] if monster else None
    elif field in IN_A_SCENARIO:
        bounds = IN_A_SCENARIO[field] if playing else None
    elif field in ANY_SHEET:
        bounds = ANY_SHEET[field]
    else:
        bounds = (-MAX_POINTS, abilities.life) if field is CharacterField.LIFE_POINTS else (0, abilities.mind)
    require_within(field, value, bounds)


class Correct(Correction):
    """Correct a number on a sheet. Bonuses, levels, turn order, falling and death checks follow from it."""

    label = Text("Correct a character", "キャラクターの数値を修正する")
    rules = ("PBC-1.5", "PBC-B9")

    character: CharacterId
    field: CharacterField
    """Which number. A skill at 0 is unlearned, and life points above 0 bring back the dead."""
    value: Number
    reason: Why | None = None

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        fields = pick_field(CharacterField)
        for who in view.characters:
            yield Offer(cls(who.id, CharacterField.LIFE_POINTS, who.life_points), fields)

    def check(self, view: PbcView) -> None:
        self.option_check(view, "field")(self.field)

    def option_check(self, view: PbcView, field: str) -> Callable[[CharacterField], object]:
        who = view.anyone(self.character)
        playing = who.is_pc and view.running and not who.draft
        return cached_check(_require_on_sheet, self.value, who.abilities, bool(who.monster), playing)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        life_points, mental_points = who.life_points, who.mental_points
        if self.field is CharacterField.LIFE_POINTS:
            before, life_points = life_points, self.value
        elif self.field is CharacterField.MENTAL_POINTS:
            before, mental_points = mental_points, self.value
        else:
            before = self._write(who)
        table.emit(
            None, Corrected(who.id, who.name, self.field, before, self.value, self.reason), to=EVERYONE
        )
        set_mental(table, who, min(mental_points, who.abilities.mind))
        if (life_points := min(life_points, who.abilities.life)) != who.life_points:
            set_life(game, table, who, life_points)

    def _write(self, who: Person) -> int:
        """Set the number, and return what it was."""
        name = self.field.lower()
        if self.field in Skill.__members__:
            before = who.level_in(skill := Skill(self.field))
            who.skills = {
                known: level for known, level in (who.skills | {skill: self.value}).items() if level
            }
        elif name in Abilities.__struct_fields__:
            before, who.abilities = getattr(who.abilities, name), replace(who.abilities, **{name: self.value})
        elif who.monster and name in Monster.__struct_fields__:
            before, who.monster = getattr(who.monster, name), replace(who.monster, **{name: self.value})
        else:
            before = getattr(who, name)
            setattr(who, name, self.value)
        return before


class CorrectStep(Correction):
    """Correct a number in a pending step. A failure that is waiting to be bought off is judged afresh."""

    label = Text("Correct a pending step", "進行中のステップの数値を修正する")

    step: StepId
    field: StepField
    """Which number."""
    value: Number
    reason: Why | None = None

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        examples = [
            *(
                cls(check.step, StepField.BASE_VALUE, _signed(check.sides[0].base_value))
                for check in view.checks
            ),
            *(cls(reading.step, StepField.KEY, reading.key) for reading in view.readings),
            *(cls(asked.step, StepField.PRICE, asked.price) for asked in view.conveniences if asked.price),
        ]
        return (Offer(example, pick_field(StepField)) for example in examples)

    def check(self, view: PbcView) -> None:
        view.require_pending(self.step)
        require_within(self.field, self.value, self._bounds(view).get(self.field))

    def _bounds(self, view: PbcView) -> dict[StepField, Bounds | None]:
        if check := view.check_at(self.step):
            other = StepField.OPPOSING_BASE_VALUE if len(check.sides) == 2 else StepField.TARGET_VALUE
            judged = other is StepField.OPPOSING_BASE_VALUE or check.kind is not CheckKind.SPELL
            return {StepField.BASE_VALUE: SIGNED, other: SIGNED if judged else None}
        for reading in view.readings:
            if reading.step == self.step:
                return {
                    StepField.KEY: (0, MAX_KEY),
                    StepField.BONUS: SIGNED,
                    StepField.CRITICAL_VALUE: (3, NO_CRITICAL),
                    StepField.DAMAGE: None if reading.damage is None else POINTS,
                }
        priced = any(asked.step == self.step and asked.price for asked in view.conveniences)
        return {StepField.PRICE: (1, MAX_POINTS)} if priced else {}

    def apply(self, game: Pbc, table: Table) -> None:
        step = game.step(PbcStep, self.step)
        secret = isinstance(step, Trial) and step.secret and self.field is StepField.TARGET_VALUE
        corrected = StepCorrected(step.id, self.field, None if secret else self.value, self.reason)
        table.emit(None, corrected, to=EVERYONE)
        if not isinstance(step, Trial):
            setattr(step, self.field.lower(), self.value)
            return
        if self.field is StepField.TARGET_VALUE:
            who, step.target_value = game.character(step.actor.character), self.value
            table.emit("PBC-3.2", TargetValueSet(who.id, who.name, self.value), to=GM if secret else EVERYONE)
        else:
            step.sides[self.field is StepField.OPPOSING_BASE_VALUE].base_value = self.value
        if step.buyer:
            step.buyer = None
            table.reveal()
            step.advance(game, table)


class CorrectTable(Correction):
    """Correct the scenario's number, the round, or the actions left in a turn."""

    label = Text("Correct the table", "卓の数値を修正する")

    field: TableField
    """Which number."""
    value: Number
    reason: Why | None = None

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        yield Offer(cls(TableField.SCENARIO, view.scenario), pick_field(TableField))

    def check(self, view: PbcView) -> None:
        bounds = {
            TableField.SCENARIO: (0, MAX_COUNT),
            TableField.ROUND: (1, MAX_COUNT) if view.combat else None,
            TableField.ACTIONS_LEFT: POINTS if view.combat and view.combat.turn else None,
        }
        require_within(self.field, self.value, bounds[self.field])

    def apply(self, game: Pbc, table: Table) -> None:
        owner, name = game if self.field is TableField.SCENARIO else game.combat, self.field.lower()
        table.emit(
            None, TableCorrected(self.field, getattr(owner, name), self.value, self.reason), to=EVERYONE
        )
        setattr(owner, name, self.value)

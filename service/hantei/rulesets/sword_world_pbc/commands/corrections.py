"""The master's hand on any number. Weapons, armour and spells are corrected with `equip`."""

from collections.abc import Callable, Iterator
from typing import Annotated, Final, Self

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    EVERYONE,
    GM,
    CharacterId,
    NumberCorrection,
    Offer,
    StepId,
    Table,
    Text,
    cached_check,
)

from .. import refusals
from ..events.checks import TargetValueSet
from ..events.corrections import (
    CharacterField,
    Corrected,
    StepCorrected,
    StepField,
    TableCorrected,
    TableField,
)
from ..rules.checks import CheckKind, Trial
from ..rules.wounds import set_life, set_mental
from ..state.sheet import MAX_POINTS, Abilities, Monster, Skill
from ..state.table import Pbc, PbcStep, Person
from ..view import PbcView

MONSTER_FIGURES: Final = {field for field in CharacterField if field.lower() in Monster.__struct_fields__}
IN_A_SCENARIO: Final = {CharacterField.STOCK, CharacterField.DEAD_CARDS_PLAYED}


class Correction(NumberCorrection[Pbc, PbcView], kw_only=True):
    reason: Annotated[str, Meta(min_length=1, max_length=200)] | None = None
    """Why the number is corrected, for the log."""
    """理由: ログに残す修正の理由。"""


def _require_on_sheet(
    value: int, abilities: Abilities, monster: bool, playing: bool, field: CharacterField
) -> None:
    if (field in MONSTER_FIGURES and not monster) or (field in IN_A_SCENARIO and not playing):
        raise refusals.NO_SUCH_NUMBER(field=field.label)
    full = {CharacterField.LIFE_POINTS: abilities.life, CharacterField.MENTAL_POINTS: abilities.mind}
    least, most = field.bounds
    field.require(value, (least, full.get(field, most)))


class Correct(Correction):
    """Correct a number on a sheet. Bonuses, levels, turn order, falling and death checks follow from it."""

    """シートの数値を修正します。ボーナス、レベル、行動順、生死判定にも反映されます。"""

    label = Text("Correct a character", "キャラクターの数値を修正する")
    rules = ("PBC-1.5", "PBC-B9")

    character: CharacterId
    field: Annotated[CharacterField, Meta(title="Number")]
    """Which number. A skill at 0 is unlearned, and life points above 0 bring back the dead."""
    """項目: 修正する数値。技能は0にすると未習得に戻り、生命点を1以上にすると生き返ります。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        fields = CharacterField.pick()
        for who in view.characters:
            yield Offer(cls(who.id, CharacterField.LIFE_POINTS, value=who.life_points), fields)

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
        corrected = Corrected(who.id, who.name, self.field, **self.change(before))
        if (life_points := min(life_points, who.abilities.life)) != who.life_points:
            set_life(game, table, who, life_points, None, corrected)
        else:
            set_mental(table, who, min(mental_points, who.abilities.mind), None, corrected)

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
            before = self.write(who, name)["before"]
        return before


class CorrectStep(Correction):
    """Correct a number in a pending step. A failure that is waiting to be bought off is judged afresh."""

    """進行中のステップの数値を修正します。ご都合カードを待っている失敗は、判定し直します。"""

    label = Text("Correct a pending step", "進行中のステップの数値を修正する")

    step: StepId
    field: Annotated[StepField, Meta(title="Number")]
    """One that the step has: a check has no key, and a rating read no target value."""
    """項目: 修正する数値。そのステップにあるものだけを選べます。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        numbers = [
            *((check.step, StepField.BASE_VALUE, check.sides[0].base_value) for check in view.checks),
            *((reading.step, StepField.KEY, reading.key) for reading in view.readings),
            *((asked.step, StepField.PRICE, asked.price) for asked in view.conveniences if asked.price),
        ]
        for step, field, number in numbers:
            yield Offer(cls(step, field, value=min(max(number, -MAX_POINTS), MAX_POINTS)), StepField.pick())

    def check(self, view: PbcView) -> None:
        view.require_pending(self.step)
        if self.field not in self._fields(view):
            raise refusals.NO_SUCH_NUMBER(field=self.field.label)
        self.field.require(self.value)

    def _fields(self, view: PbcView) -> Iterator[StepField]:
        """The numbers that the step has."""
        if check := view.check_at(self.step):
            yield StepField.BASE_VALUE
            if len(check.sides) == 2:
                yield StepField.OPPOSING_BASE_VALUE
            elif check.kind is not CheckKind.SPELL:
                yield StepField.TARGET_VALUE
        elif reading := view.reading_at(self.step):
            yield from (StepField.KEY, StepField.BONUS, StepField.CRITICAL_VALUE)
            if reading.damage is not None:
                yield StepField.DAMAGE
        elif any(asked.step == self.step and asked.price for asked in view.conveniences):
            yield StepField.PRICE

    def apply(self, game: Pbc, table: Table) -> None:
        step = game.step(PbcStep, self.step)
        secret = isinstance(step, Trial) and step.secret and self.field is StepField.TARGET_VALUE
        secret |= any(game.character(party).secret_figures for party in step.parties())
        told = None if secret else self.value
        corrected = StepCorrected(step=step.id, step_field=self.field, value=told, reason=self.reason)
        table.emit(None, corrected, to=EVERYONE)
        if not isinstance(step, Trial):
            self.write(step, self.field)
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

    """シナリオ番号、ラウンド、手番の残り行動回数を修正します。"""

    label = Text("Correct the table", "卓の数値を修正する")

    field: Annotated[TableField, Meta(title="Number")]
    """The round and the actions left can be corrected only in a combat."""
    """項目: 修正する数値。ラウンドと残り行動回数は戦闘中だけ選べます。"""

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        yield Offer(cls(TableField.SCENARIO, value=view.scenario), TableField.pick())

    def check(self, view: PbcView) -> None:
        lacking = {
            TableField.ROUND: not view.combat,
            TableField.ACTIONS_LEFT: not (view.combat and view.combat.turn),
        }
        if lacking.get(self.field):
            raise refusals.NO_SUCH_NUMBER(field=self.field.label)
        self.field.require(self.value)

    def apply(self, game: Pbc, table: Table) -> None:
        owner = game if self.field is TableField.SCENARIO else game.combat
        table.emit(None, TableCorrected(self.field, **self.write(owner, self.field)), to=EVERYONE)

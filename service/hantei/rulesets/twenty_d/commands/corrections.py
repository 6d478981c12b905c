"""The GM's corrections, on the record. What follows from a number follows from its correction too."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Narration,
    Offer,
    StepId,
    Table,
    Text,
    invalid,
    one_of,
)
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..events.corrections import (
    ENEMY_FIGURES,
    PC_FIGURES,
    STEP_FIELDS,
    TABLE_FIELDS,
    Corrected,
    Figure,
    ReadingCorrected,
    StepCorrected,
    StepField,
    TableCorrected,
    TableField,
)
from ..rules.arithmetic.reading import gauge_cells
from ..rules.corrections import (
    enemy_span,
    fit_dice,
    fit_vigor,
    pc_span,
    set_enemy_figure,
    set_pc_figure,
)
from ..rules.psychological_warfare import RESIST, ResistStep
from ..state.abilities import MAX_ACHIEVEMENT
from ..state.enemies import Enemy
from ..state.table import MAX_COUNT, TwentyD
from ..view import PcView, TwentyDView
from .base import OptionCheck
from .books import EffectId, likely_effect


class Correction(Command[TwentyD, TwentyDView], kw_only=True):
    roles = GM_ONLY
    aside = True

    value: Annotated[int, Meta(ge=0, le=MAX_COUNT)]
    """What the number should be."""
    reason: Narration | None = None
    """Why, for the log."""

    def require_within(self, least: int, most: int) -> None:
        if not least <= self.value <= most:
            problem = Text("it must be from {least} to {most}", "{least}以上{most}以下で指定してください")
            raise invalid("value", problem.format(least=least, most=most))


class Correct(Correction):
    """Set any number of a PC or an enemy. A correction can undo a death or a loss, but not an expulsion."""

    label = Text("Correct a number", "数値を修正する")
    rules = ("TD-B1", "TD-8")

    character: CharacterId
    field: Figure
    """Which number."""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        pc_figures, enemy_figures = (
            one_of("field", PC_FIGURES.items()),
            one_of("field", ENEMY_FIGURES.items()),
        )
        for pc in view.characters:
            yield Offer(cls(pc.id, Figure.BOOSTERS, value=pc.boosters), pc_figures)
        for enemy in view.enemies:
            yield Offer(cls(enemy.id, Figure.METEORS, value=1), enemy_figures)

    def check(self, view: TwentyDView) -> None:
        self._figure_check(view)(self.field)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        return self._figure_check(view) if field == "field" else None

    def _figure_check(self, view: TwentyDView) -> OptionCheck:
        character = view.character(self.character)
        if isinstance(character, PcView):
            return lambda figure: self.require_within(*pc_span(character, figure, view.booster_max))
        return lambda figure: self.require_within(*enemy_span(character, figure))

    def apply(self, game: TwentyD, table: Table) -> None:
        character = game.character(self.character)
        if isinstance(character, Enemy):
            before = set_enemy_figure(character, self.field, self.value)
            table.emit(None, self._record(character.name, before), to=character.keepers)
            fit_vigor(table, character)
            table.reveal()
        else:
            before = set_pc_figure(character, self.field, self.value)
            table.emit(None, self._record(character.name, before), to=EVERYONE)
            fit_dice(table, character)

    def _record(self, name: str, before: int) -> Corrected:
        return Corrected(
            self.character, name, self.field, before=before, after=self.value, reason=self.reason
        )


class CorrectReading(Correction):
    """Set the filled cells of a reading gauge. Filling it unlocks the effect, and unfilling it locks it."""

    label = Text("Correct a reading gauge", "読書ゲージを修正する")
    rules = ("TD-11.2",)

    character: CharacterId
    effect: EffectId

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        for pc in view.characters:
            yield Offer(cls(pc.id, likely_effect(view, pc), value=0), view.effect_pick)

    def check(self, view: TwentyDView) -> None:
        self._require_gauge(view, view.pc(self.character), self.effect)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        return partial(self._require_gauge, view, view.pc(self.character)) if field == "effect" else None

    def _require_gauge(self, view: TwentyDView, pc: PcView, effect_id: str) -> None:
        effect = view.effect(effect_id)
        if not (cells := gauge_cells(effect.unlock, pc.stars[effect.ability])):
            raise refusals.ALREADY_UNLOCKED(name=pc.name, effect=effect.label)
        self.require_within(0, cells)

    def apply(self, game: TwentyD, table: Table) -> None:
        pc, effect = game.pc(self.character), game.effect(self.effect)
        before = pc.reading_cells(effect) if effect.id in pc.learned else pc.reading.get(effect.id, 0)
        pc.learned = [learned for learned in pc.learned if learned != effect.id]
        pc.reading[effect.id] = self.value
        corrected = ReadingCorrected(
            pc.id,
            pc.name,
            effect.id,
            effect.name,
            effect.name_ja,
            before=before,
            after=self.value,
            reason=self.reason,
        )
        table.emit("TD-11.2", corrected, to=EVERYONE)


class CorrectStep(Correction):
    """Set a PC's achievement in psychological warfare that waits to be resisted."""

    label = Text("Correct psychological warfare", "心理戦の達成度を修正する")
    rules = ("TD-4.2",)

    step: StepId
    field: StepField
    """Which number."""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        for wait in view.table.pending:
            if wait.kind == RESIST and wait.character and (pressure := view.enemy(wait.character).resisting):
                example = cls(wait.step, StepField.ACHIEVEMENT, value=pressure.achievement)
                yield Offer(example, one_of("field", STEP_FIELDS.items()))

    def check(self, view: TwentyDView) -> None:
        if not any(wait.step == self.step and wait.kind == RESIST for wait in view.table.pending):
            raise common_refusals.STEP_NOT_OPEN(id=self.step)
        self.require_within(0, MAX_ACHIEVEMENT)

    def apply(self, game: TwentyD, table: Table) -> None:
        step = game.step(ResistStep, self.step)
        pc = game.pc(step.attacker)
        before, step.achievement = step.achievement, self.value
        corrected = StepCorrected(
            pc.id, pc.name, self.field, before=before, after=self.value, reason=self.reason
        )
        table.emit("TD-4.2", corrected, to=EVERYONE)


class CorrectTable(Correction):
    """Set the number of the day or the round. No time passes."""

    label = Text("Correct the day or round", "日数・ラウンド数を修正する")

    field: TableField
    """Which."""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        yield Offer(cls(TableField.DAY, value=view.day), one_of("field", TABLE_FIELDS.items()))

    def check(self, view: TwentyDView) -> None:
        if self.field is TableField.ROUND:
            view.require_combat()
        self.require_within(1, MAX_COUNT)

    def apply(self, game: TwentyD, table: Table) -> None:
        if self.field is TableField.DAY:
            before, game.day = game.day, self.value
        else:
            before, game.round = game.round or 0, self.value
        corrected = TableCorrected(self.field, before=before, after=self.value, reason=self.reason)
        table.emit(None, corrected, to=EVERYONE)

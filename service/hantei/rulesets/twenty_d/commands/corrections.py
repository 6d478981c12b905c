"""The GM's corrections, on the record. What follows from a number follows from its correction too."""

from collections.abc import Iterator
from functools import partial
from typing import Self

from hantei.kernel import EVERYONE, CharacterId, NumberCorrection, Offer, StepId, Table, Text, invalid
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..events.corrections import (
    ENEMY_FIGURES,
    PC_FIGURES,
    Corrected,
    Figure,
    ReadingCorrected,
    StepCorrected,
    StepField,
    TableCorrected,
    TableField,
)
from ..rules.arithmetic.reading import gauge_cells
from ..rules.corrections import pc_bounds, require_enemy_figure, require_pc_figure
from ..rules.places import place_of
from ..rules.psychological_warfare import RESIST, ResistStep
from ..state.effects import EffectId
from ..state.enemies import Enemy
from ..state.table import TwentyD
from ..view import PcView, TwentyDView
from .base import OptionCheck


class Correct(NumberCorrection[TwentyD, TwentyDView]):
    """Set any number of a PC or an enemy. A correction can undo a death or a loss, but not an expulsion."""

    """PC や敵の数値を書き換えます。死亡やキャラロストは取り消せますが、社会からの排除は解けません。"""

    label = Text("Correct a number", "数値を修正する")
    rules = ("TD-B1", "TD-8")

    character: CharacterId
    field: Figure
    """The number to set. Stars, bonus, vigor and meteors are an enemy's."""
    """項目: 修正する数値。スター、達成ボーナス、活力、流星は敵のものです。"""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        pc_figures, enemy_figures = Figure.pick(PC_FIGURES), Figure.pick(ENEMY_FIGURES)
        for pc in view.characters:
            yield Offer(cls(pc.id, Figure.BOOSTERS, value=pc.boosters), pc_figures)
        for enemy in view.enemies:
            assert enemy.figures is not None, "the GM sees every enemy's figures"
            yield Offer(cls(enemy.id, Figure.METEORS, value=enemy.figures.meteors), enemy_figures)

    def check(self, view: TwentyDView) -> None:
        self._figure_check(view)(self.field)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        return self._figure_check(view) if field == "field" else None

    def _figure_check(self, view: TwentyDView) -> OptionCheck:
        character = view.character(self.character)
        if isinstance(character, PcView):
            return partial(require_pc_figure, character, pc_bounds(character, view.booster_max), self.value)
        return partial(require_enemy_figure, character, self.value)

    def apply(self, game: TwentyD, table: Table) -> None:
        character = game.character(self.character)
        if isinstance(character, Enemy):
            table.reveal()
            change, audience = self.write(character, self.field), character.keepers
        else:
            if self.field is Figure.ACTIVE:  # Active dice trade with fatigue.
                character.pool.fatigued += character.pool.active - self.value
            change, audience = self.write(*place_of(character, self.field)), EVERYONE
            character.pool.recount_active()
        table.emit(None, Corrected(character.id, character.name, self.field, **change), to=audience)


def _likely_gauge(view: TwentyDView, pc: PcView) -> tuple[str, int]:
    """For an example: an effect for which the PC has a reading gauge, and its filled cells."""
    if pc.reading:
        return pc.reading[0].effect, pc.reading[0].filled
    for effect in view.effects:
        if cells := gauge_cells(effect.unlock, pc.stars[effect.ability]):
            return effect.id, cells if effect.id in pc.effects else 0
    return view.effects[0].id, 0


class CorrectReading(NumberCorrection[TwentyD, TwentyDView]):
    """Set the filled cells of a reading gauge. Filling it unlocks the effect, and unfilling it locks it."""

    """読書ゲージの埋まったマスの数を書き換えます。埋まれば能力効果をアンロックし、減らせば取り消します。"""

    label = Text("Correct a reading gauge", "読書ゲージを修正する")
    rules = ("TD-11.2",)

    character: CharacterId
    effect: EffectId

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        for pc in view.characters:
            effect, filled = _likely_gauge(view, pc)
            yield Offer(cls(pc.id, effect, value=filled), view.effect_pick)

    def check(self, view: TwentyDView) -> None:
        self._require_gauge(view, view.pc(self.character), self.effect)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        return partial(self._require_gauge, view, view.pc(self.character)) if field == "effect" else None

    def _require_gauge(self, view: TwentyDView, pc: PcView, effect_id: str) -> None:
        effect = view.effect(effect_id)
        if not (cells := gauge_cells(effect.unlock, pc.stars[effect.ability])):
            raise refusals.ALREADY_UNLOCKED(name=pc.name, effect=effect.label)
        if not 0 <= self.value <= cells:
            raise invalid("value", Text(f"it must be from 0 to {cells}", f"0〜{cells}にしてください"))

    def apply(self, game: TwentyD, table: Table) -> None:
        pc, effect = game.pc(self.character), game.effect(self.effect)
        before = pc.reading_cells(effect) if effect.id in pc.learned else pc.reading.get(effect.id, 0)
        pc.learned = [learned for learned in pc.learned if learned != effect.id]
        pc.reading[effect.id] = self.value
        corrected = ReadingCorrected(
            pc.id, pc.name, effect.id, effect.name, effect.name_ja, **self.change(before)
        )
        table.emit("TD-11.2", corrected, to=EVERYONE)


class CorrectStep(NumberCorrection[TwentyD, TwentyDView]):
    """Set a PC's achievement in psychological warfare that waits to be resisted."""

    """抵抗を待っている心理戦の、PC の達成度を書き換えます。"""

    label = Text("Correct psychological warfare", "心理戦の達成度を修正する")
    rules = ("TD-4.2",)

    step: StepId
    field: StepField
    """The number to set, which can only be the PC's achievement."""
    """項目: 修正する数値。PC の達成度だけです。"""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        for wait in view.table.pending:
            if wait.kind == RESIST and wait.character and (pressure := view.enemy(wait.character).resisting):
                example = cls(wait.step, StepField.ACHIEVEMENT, value=pressure.achievement)
                yield Offer(example, StepField.pick())

    def check(self, view: TwentyDView) -> None:
        if not any(wait.step == self.step and wait.kind == RESIST for wait in view.table.pending):
            raise common_refusals.STEP_NOT_OPEN(id=self.step)
        self.field.require(self.value)

    def apply(self, game: TwentyD, table: Table) -> None:
        step = game.step(ResistStep, self.step)
        pc = game.pc(step.attacker)
        corrected = StepCorrected(pc.id, pc.name, self.field, **self.write(step, self.field))
        table.emit("TD-4.2", corrected, to=EVERYONE)


class CorrectTable(NumberCorrection[TwentyD, TwentyDView]):
    """Set the number of the day or the round. No time passes."""

    """日数やラウンド数を書き換えます。時間は経過しません。"""

    label = Text("Correct the day or round", "日数・ラウンド数を修正する")

    field: TableField
    """The number to set. The round can be set only in combat."""
    """項目: 修正する数値。ラウンド数は戦闘中だけ修正できます。"""

    @classmethod
    def ready(cls, view: TwentyDView) -> Iterator[Offer[Self]]:
        yield Offer(cls(TableField.DAY, value=view.day), TableField.pick())

    def check(self, view: TwentyDView) -> None:
        if self.field is TableField.ROUND:
            view.require_combat()
        self.field.require(self.value)

    def apply(self, game: TwentyD, table: Table) -> None:
        table.emit(None, TableCorrected(self.field, **self.write(game, self.field)), to=EVERYONE)

"""Checks, entered or rolled by a recipe (TD-B2), and the gauges that they move (TD-5, TD-6.1)."""

from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import ADVANCED, EVERYONE, Offer, Pick, Table, Text, between, invalid

from .. import refusals
from ..events.base import reaches
from ..events.checks import CheckMade, PlaySessionEnded, RolledBy
from ..options import DiceCount
from ..rules.checks import Approach, Modifier, RolledDice, move_gauge, require_stand_in
from ..state.abilities import MAX_ACHIEVEMENT, Ability, Achievement
from ..state.pcs import Pc
from ..state.recipe import EXAMPLE_RECIPE
from ..state.table import TwentyD
from ..view import PcView, TwentyDView
from ..view.picks import ability_pick, stand_in_pick
from .base import OptionCheck, PcCommand, TableCommand


class CheckCommand(PcCommand, kw_only=True):
    """A command with a check in it."""

    achievement: Achievement | None = None
    """The achievement as the table rolled it. Leave it out to have the recipe roll."""
    """達成度: 卓で振った結果の達成度。省略すると判定レシピで振ります。"""
    fatigue: DiceCount | None = None
    """With `achievement`, the fatigue as the table rolled it, after relief."""
    """疲労: 卓で振った結果の疲労(疲労軽減のあと)。達成度と一緒に指定します。"""
    dice: RolledDice | None = None
    """For the recipe, how many active dice to roll; all of them if left out."""
    """ダイスの数: 判定レシピで振るアクティブダイスの数。省略するとすべて振ります。"""
    modifier: Annotated[Modifier | None, ADVANCED] = None
    """For the recipe, what effects and circumstances add to the achievement."""
    """修正: 判定レシピで振るとき、能力効果や状況によって達成度に加える値。"""

    def with_roll(self, view: TwentyDView, pc: PcView, *picks: Pick) -> Offer[Self]:
        """This example, with the fields that the table's way of rolling calls for."""
        if view.recipe:
            return Offer(self, *picks, between("dice", 1, max(pc.active, 1)))
        self.achievement, self.fatigue = 6, 0
        return Offer(
            self, *picks, between("achievement", 0, MAX_ACHIEVEMENT), between("fatigue", 0, pc.active)
        )

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        """Refuse a PC who cannot make the check now, or in this way."""
        pc.require_able()
        view.require_time_to_act()
        if self.achievement is not None:
            if view.recipe and not view.me.is_gm:
                raise refusals.RECIPE_ROLLS()
            if self.dice or self.modifier:
                problem = Text("an entered achievement is final", "達成度を入力する場合は指定できません")
                raise invalid("dice" if self.dice else "modifier", problem)
        elif not view.recipe:
            raise refusals.NO_RECIPE()
        elif self.fatigue is not None:
            raise invalid("fatigue", Text("it goes with an achievement", "達成度と一緒に指定してください"))
        elif (self.dice or 0) > pc.active:
            raise refusals.NOT_ENOUGH_DICE(name=pc.name, active=pc.active)

    def make_check(
        self, game: TwentyD, table: Table, pc: Pc, approach: Approach, difficulty: int | None = None
    ) -> int:
        """Roll or record the check, tire the PC and move its gauge. Returns the achievement."""
        recipe = game.options.recipe_in_use
        if recipe and self.achievement is None:
            dice = table.chance.dice(self.dice or pc.pool.active)
            gear = approach.gear_stars(pc)
            successes = recipe.successes(dice, approach.gauge_stars(pc))
            achievement = max(successes + recipe.bonus(gear) + (self.modifier or 0), 0)
            fatigue = recipe.fatigue_from(dice, gear)
            rolled_by = RolledBy.EXAMPLE_RECIPE if recipe == EXAMPLE_RECIPE else RolledBy.TABLE_RECIPE
        else:
            dice, achievement, fatigue = [], self.achievement or 0, self.fatigue or 0
            rolled_by = RolledBy.TABLE
        made = CheckMade(
            character=pc.id,
            name=pc.name,
            ability=approach.ability,
            stand_in=approach.stand_in,
            weapon=approach.weapon,
            achievement=achievement,
            difficulty=difficulty,
            success=reaches(achievement, difficulty),
            fatigue=pc.pool.tire(fatigue),
            dice=dice,
            rolled_by=rolled_by,
        )
        table.emit("TD-B2", made, to=EVERYONE)
        move_gauge(game, table, pc, approach.ability, achievement)
        return achievement


class Check(CheckCommand):
    """Make a check. Melee and vice move their gauges, and ranged uses the best weapon at hand."""

    """判定します。【白兵戦】は戦闘発想力ゲージ、【悪事】は悪徳ゲージを進めます。【飛び道具】は使える最良の武器で行います。"""

    label = Text("Make a check", "判定する")
    rules = ("TD-B2", "TD-5.1", "TD-5.2", "TD-6.1", "TD-6.3", "TD-1.2")

    ability: Ability
    """The ability whose stars the check goes by."""
    """能力: 判定に使う能力。"""
    stand_in: Annotated[Ability | None, Meta(title="Stand-in")] = None
    """For melee, another ability whose check gauge the combat-idea gauge lets them use."""
    """代用する能力: 【白兵戦】の判定で、判定ゲージを代用する能力。戦闘発想力ゲージが進むと増えます。"""
    difficulty: Achievement | None = None
    """An achievement to reach, if the log should say whether it was."""
    """難易度: 指定すると、達成度がこれに届いたかどうかをログに残します。"""

    @classmethod
    def offer(cls, view: TwentyDView, pc: PcView) -> Offer[Self]:
        return cls(pc.id, Ability.MELEE).with_roll(view, pc, ability_pick(pc), stand_in_pick(pc))

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        super().verify(view, pc)
        require_stand_in(pc, self.ability, self.stand_in)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        pc = view.pc(self.character)
        if field == "ability":
            return partial(require_stand_in, pc, stand_in=self.stand_in)
        return partial(require_stand_in, pc, self.ability) if field == "stand_in" else None

    def apply(self, game: TwentyD, table: Table) -> None:
        pc = game.pc(self.character)
        self.make_check(game, table, pc, Approach.of(pc, self.ability, self.stand_in), self.difficulty)


class EndPlaySession(TableCommand):
    """End the sitting: combat-idea gauges are cleared. All else, vice included, waits for the next one."""

    """今回のセッションを終え、戦闘発想力ゲージを0に戻します。悪徳ゲージなど、ほかはすべて次回に持ち越します。"""

    label = Text("End the play session", "今回のセッションを終える")
    rules = ("TD-5.1", "TD-6.1")

    def apply(self, game: TwentyD, table: Table) -> None:
        for pc in game.pcs:
            pc.idea_gauge = 0
        table.emit("TD-5.1", PlaySessionEnded(), to=EVERYONE)

"""Checks, entered or rolled by a recipe (TD-B2), and the gauges that they move (TD-5, TD-6.1)."""

from dataclasses import replace
from functools import partial
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import ADVANCED, EVERYONE, CharacterId, Offer, Pick, Table, Text, between, invalid, some_of

from .. import refusals
from ..events.base import reaches
from ..events.checks import CheckMade, CheckModified, PlaySessionEnded, RolledBy
from ..options import DiceCount, Options
from ..rules.blows import DefenceStep, take_aim
from ..rules.boosts import pay_for_boosts, require_boosts
from ..rules.checks import (
    MAX_USED_EFFECTS,
    Approach,
    RolledDice,
    SpentBoosters,
    Using,
    achievement_of,
    move_gauge,
    require_stand_in,
)
from ..rules.targets import require_one_aim, require_target, strikes_with
from ..rules.turns import finish_turn
from ..rules.weapons import overheat
from ..state.abilities import MAX_ACHIEVEMENT, Ability, Achievement, Modifier
from ..state.boosts import Occasion
from ..state.effects import OVERHEAT
from ..state.pcs import Pc
from ..state.statuses import STATUSES, StatusUnit
from ..state.table import TwentyD
from ..view import PcView, TwentyDView
from ..view.picks import ability_pick, about_use, stand_in_pick
from .base import Harmless, OptionCheck, OutOfTurn, PcCommand, TableCommand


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
    using: Using = []
    boosters: SpentBoosters = 0

    def approach(self, pc: Pc | PcView) -> Approach:
        """The ability and the weapon that the check is made with."""
        raise NotImplementedError

    def occasion(self, view: TwentyDView) -> Occasion:
        return Occasion.ANY

    def require_moment(self, view: TwentyDView, pc: PcView) -> None:
        view.require_turn(pc)

    def boosted(self, pc: Pc | PcView, occasion: Occasion) -> Approach:
        return replace(self.approach(pc), occasion=occasion, using=self.using, boosters=self.boosters)

    def with_roll(self, view: TwentyDView, pc: PcView, *picks: Pick) -> Offer[Self]:
        """This example, with the fields that the table's way of rolling calls for."""
        if view.recipe:
            roll = [between("dice", 1, max(pc.active, 1))]
        else:
            self.achievement, self.fatigue = 6, 0
            roll = [between("achievement", 0, MAX_ACHIEVEMENT), between("fatigue", 0, pc.active)]
        if usable := [effect for effect in view.usable_effects if pc.has_unlocked(effect)]:
            effects = [(effect.id, effect.label, about_use(effect)) for effect in usable]
            roll.append(some_of("using", effects, most=min(len(effects), MAX_USED_EFFECTS)))
        if view.booster_use and (most := min(pc.boosters, view.booster_use.most)):
            roll.append(between("boosters", 0, most))
        return Offer(self, *picks, *roll)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        """Refuse a PC who cannot make the check now, or in this way."""
        pc.require_able()
        self.require_moment(view, pc)
        active = pc.active
        if self.using or self.boosters:
            active = require_boosts(view, pc, self.boosted(pc, self.occasion(view)))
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
        elif (self.dice or 0) > active:
            raise refusals.NOT_ENOUGH_DICE(name=pc.name, active=active)

    def make_check(
        self,
        game: TwentyD,
        table: Table,
        pc: Pc,
        difficulty: int | None = None,
        occasion: Occasion = Occasion.ANY,
    ) -> int:
        """Pay for the check, roll or record it, tire the PC and move its gauge. Returns the achievement."""
        recipe, approach = game.options.recipe_in_use, self.boosted(pc, occasion)
        pay_for_boosts(game, table, pc, approach)
        if recipe and self.achievement is None:
            boost, gear = approach.boost(game.options, pc), approach.gear_stars(pc)
            if boost.achievement or boost.dice or boost.relief:
                modified = CheckModified(pc.id, pc.name, boost.achievement, boost.dice, boost.relief)
                table.emit("TD-R3", modified, to=EVERYONE)
            dice = table.chance.dice((self.dice or pc.pool.active) + boost.dice)
            added = recipe.bonus(gear) + boost.achievement + (self.modifier or 0)
            achievement = achievement_of(recipe.successes(dice, approach.gauge_stars(pc)), added)
            fatigue = recipe.fatigue_from(dice, gear, boost.relief)
            rolled_by = RolledBy.EXAMPLE_RECIPE if game.options.goes_by_example else RolledBy.TABLE_RECIPE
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
        if OVERHEAT.id in self.using:
            overheat(table, pc)
        return achievement


class AimedCheck(CheckCommand, kw_only=True):
    """A PC's action, which may have a target."""

    target: CharacterId | None = None
    """Who is to defend. A check of an attacking ability is then a blow, and any other is only opposed."""
    """相手: 防御するキャラクター。攻撃に使う能力なら攻撃に、ほかの能力なら対抗判定になります。"""
    harmless: Harmless = False
    out_of_turn: OutOfTurn = False

    def strikes(self, options: Options, pc: Pc | PcView) -> bool:
        """Whether it is a blow, given a target."""
        return not self.harmless and strikes_with(options, self.approach(pc).ability)

    def occasion(self, view: TwentyDView) -> Occasion:
        is_blow = self.target and self.strikes(view.options, view.pc(self.character))
        return Occasion.BLOW if is_blow else Occasion.ANY

    def require_moment(self, view: TwentyDView, pc: PcView) -> None:
        view.require_turn(pc, out_of_turn=self.out_of_turn)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        super().verify(view, pc)
        if self.target:
            require_target(view, pc, self.target, blow=self.strikes(view.options, pc))

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        if field != "target" or self.using:
            return None
        pc = view.pc(self.character)
        return partial(require_target, view, pc, blow=self.strikes(view.options, pc))

    def act(self, game: TwentyD, table: Table, difficulty: int | None) -> None:
        pc = game.pc(self.character)
        if self.target:
            self._oppose(game, table, pc, self.target)
        else:
            self.make_check(game, table, pc, difficulty)
        if not self.out_of_turn:
            finish_turn(game, table, pc)

    def _oppose(self, game: TwentyD, table: Table, pc: Pc, target: str) -> None:
        options, is_blow = game.options, self.strikes(game.options, pc)
        approach = self.boosted(pc, Occasion.BLOW if is_blow else Occasion.ANY)
        take_aim(game, table, pc, target, blow=is_blow)
        step = DefenceStep(
            table.new_id("step"),
            attacker=pc.id,
            target=target,
            achievement=self.make_check(game, table, pc, occasion=approach.occasion),
            recipe=options.blow_recipe_in_use if is_blow else None,
            damage=approach.boost(options, pc).damage,
            inflicts=[use.inflicts for use in approach.effect_uses(options, pc) if use.inflicts],
        )
        game.steps.append(step)


class Check(AimedCheck):
    """Make a check, or with a target a blow. Melee and vice move gauges, and ranged uses the best weapon."""

    """判定します。相手を指定すると、攻撃や対抗判定になります。"""
    """【白兵戦】は戦闘発想力ゲージ、【悪事】は悪徳ゲージを進めます。【飛び道具】は使える最良の武器で行います。"""

    label = Text("Make a check", "判定する")
    rules = ("TD-B2", "TD-5.1", "TD-5.2", "TD-6.1", "TD-6.3", "TD-1.2", "TD-R1", "TD-R3")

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
        picks = ability_pick(pc), stand_in_pick(pc), *view.action_picks(pc)
        return cls(pc.id, Ability.MELEE).with_roll(view, pc, *picks)

    def approach(self, pc: Pc | PcView) -> Approach:
        return Approach.of(pc, self.ability, self.stand_in)

    def verify(self, view: TwentyDView, pc: PcView) -> None:
        super().verify(view, pc)
        require_stand_in(pc, self.ability, self.stand_in)
        require_one_aim(self.target, self.difficulty)

    def option_check(self, view: TwentyDView, field: str) -> OptionCheck | None:
        pc = view.pc(self.character)
        if field == "ability" and not (self.target or self.using):
            return partial(require_stand_in, pc, stand_in=self.stand_in)
        if field == "stand_in":
            return partial(require_stand_in, pc, self.ability)
        return super().option_check(view, field)

    def apply(self, game: TwentyD, table: Table) -> None:
        self.act(game, table, self.difficulty)


class EndPlaySession(TableCommand):
    """End the sitting: combat-idea gauges are cleared. All else, vice included, waits for the next one."""

    """今回のセッションを終え、戦闘発想力ゲージを0に戻します。悪徳ゲージなど、ほかはすべて次回に持ち越します。"""

    label = Text("End the play session", "今回のセッションを終える")
    rules = ("TD-5.1", "TD-6.1")

    def apply(self, game: TwentyD, table: Table) -> None:
        for pc in game.pcs:
            pc.idea_gauge = 0
        table.emit("TD-5.1", PlaySessionEnded(), to=EVERYONE)
        STATUSES.outlast(game, table, [StatusUnit.ROUND], game.cast())
        STATUSES.elapse(game, table, StatusUnit.PLAY_SESSION, game.cast())

"""What an action would come to, asked with the fields of its own command."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from math import comb
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    ADVANCED,
    CharacterId,
    Model,
    Odds,
    Refused,
    SessionQuery,
    StepId,
    Term,
    Text,
    invalid,
    labelled,
)

from .. import refusals
from ..commands.base import Harmless
from ..commands.blows import Defend
from ..commands.books import BuyBook
from ..commands.checks import Check, CheckCommand
from ..commands.psychological_warfare import WagePsychologicalWarfare
from ..commands.weapons import BuySubWeapon, RangedAttack
from ..rules.boosts import require_boosts
from ..rules.checks import Approach, RolledDice, SpentBoosters, Using
from ..state.abilities import Ability, Achievement, Modifier
from ..state.boosts import Occasion
from ..state.effects import EffectId
from ..state.pcs import Weapon
from ..state.recipe import Recipe
from ..view import TwentyDView
from ..view.blows import OpposedCheck
from .base import D6, AchievementOdds, mean, spread
from .blows import BlowOdds, BlowOutlook, ratings
from .checks import as_chances, planned, ways_to_achieve


class RollingCommand(Term):
    """A command that rolls for an achievement."""

    CHECK = labelled("a check", "判定")
    RANGED_ATTACK = labelled("a ranged attack", "飛び道具での攻撃")
    DEFEND = labelled("a PC's defence", "PC の防御")
    WAGE_PSYCHOLOGICAL_WARFARE = labelled("psychological warfare", "心理戦")
    BUY_BOOK = labelled("seeking a book", "本の入手")
    BUY_SUB_WEAPON = labelled("buying a sub-weapon", "サブの射撃武器の購入")
    ENEMY_ACT = labelled("an enemy's action", "敵の行動")
    ENEMY_DEFEND = labelled("an enemy's defence", "敵の防御")
    RESIST = labelled("resisting psychological warfare", "心理戦への抵抗")


CHECKS: dict[RollingCommand, type[CheckCommand]] = {
    RollingCommand.CHECK: Check,
    RollingCommand.RANGED_ATTACK: RangedAttack,
    RollingCommand.DEFEND: Defend,
    RollingCommand.WAGE_PSYCHOLOGICAL_WARFARE: WagePsychologicalWarfare,
    RollingCommand.BUY_BOOK: BuyBook,
    RollingCommand.BUY_SUB_WEAPON: BuySubWeapon,
}


class RollOutlook(Model):
    """What a PC rolls, and what that may cost them."""

    dice: int
    """How many dice are rolled, with any that effects and boosters add."""
    """ダイスの数: 能力効果やブースターの分を含めて、振るダイスの数。"""
    succeeding_faces: Annotated[list[int], Meta(title="Check gauge")]
    """The faces that count as a success."""
    """判定ゲージ: サクセスになる出目。"""
    mean_fatigue: float
    """The mean fatigue of the roll, after relief."""
    """平均の疲労: 疲労軽減のあとの、判定で受ける疲労の期待値。"""
    exhaustion: Annotated[Odds, Meta(title="No dice left")]
    """The chance that its fatigue takes their last active die, so that they faint or die."""
    """ダイスが尽きる: 疲労でアクティブダイスがなくなり、気絶か死亡する確率。"""


class ActionOutlook(Model):
    """What an action may come to."""

    """行動の見通し: 達成度の分布と、成功する確率や代償。"""

    achievements: list[AchievementOdds]
    """Each possible achievement, lowest first."""
    """達成度の分布: 出る可能性のある達成度。低い順に並びます。"""
    needed: int | None
    """The least achievement that reaches its difficulty, or withstands what it answers."""
    """必要な達成度: 難易度に届くか、相手の判定をしのぐのに必要な達成度。"""
    success: Odds | None
    """The chance of reaching that."""
    """成功: 必要な達成度に届く確率。"""
    blow: BlowOutlook | None
    """For a blow, what it may come to, unless that rests on figures which the asker does not see."""
    """攻撃の見通し: 命中率とダメージ。相手のデータが見えない場合は空です。"""
    roll: RollOutlook | None
    """For a PC, their dice."""
    """PC のダイス: 振るダイスと、その代償。敵の行動では空です。"""


class ActionOdds(SessionQuery[TwentyDView, ActionOutlook]):
    """The exact odds of any command that rolls for an achievement. It takes that command's own fields."""

    """行動の確率: 達成度を振るコマンドの結果を、そのコマンドと同じ項目から厳密に求めます。"""

    rules = ("TD-B2", "TD-10.1", "TD-R1", "TD-R3", "TD-R4")
    cost = 25

    command: RollingCommand
    """The command's name, in capitals. Fields that it does not have are ignored."""
    """コマンド: 確率を求めるコマンド。そのコマンドにない項目は使いません。"""
    character: CharacterId
    step: StepId | None = None
    """For a defence, the step that it answers."""
    """ステップ: 防御の場合に、応じるステップ。"""
    ability: Ability = Ability.MELEE
    """For a check or a PC's defence, its ability."""
    """能力: 判定や PC の防御に使う能力。"""
    stand_in: Annotated[Ability | None, Meta(title="Stand-in")] = None
    """For melee, another ability whose check gauge to use."""
    """代用する能力: 【白兵戦】の判定で、判定ゲージを代用する能力。"""
    weapon: Weapon = Weapon.MAIN
    """For a ranged attack, its weapon."""
    """武器: 飛び道具での攻撃に使う武器。"""
    effect: EffectId | None = None
    """For seeking a book, the effect that it teaches."""
    """能力効果: 本の入手の場合に、その本で学べる能力効果の ID。"""
    target: CharacterId | None = None
    """Who is to defend."""
    """相手: 防御するキャラクター。"""
    harmless: Harmless = False
    difficulty: Achievement | None = None
    """An achievement to reach."""
    """難易度: 届かせたい達成度。"""
    dice: RolledDice | None = None
    """How many dice to roll; all of their active dice if left out."""
    """ダイスの数: 省略すると、アクティブダイスをすべて振ります。"""
    modifier: Annotated[Modifier, ADVANCED] = 0
    """What circumstances add to a PC's achievement."""
    """修正: 状況によって PC の達成度に加える値。"""
    using: Using = []
    boosters: SpentBoosters = 0

    @classmethod
    def examples(cls, view: TwentyDView) -> Iterator[Self]:
        yield from (cls(RollingCommand.CHECK, pc.id, difficulty=6) for pc in view.characters)
        yield from (cls(RollingCommand.ENEMY_ACT, enemy.id) for enemy in view.enemies)

    def answer(self, view: TwentyDView) -> ActionOutlook:
        needed = self._needed(view)
        ways, roll, blow = self._by_check(view) if self.command in CHECKS else self._by_stance(view)
        chances, success = as_chances(ways), None
        if needed is not None:
            success = Odds.of(Fraction(sum(chance for each, chance in chances.items() if each >= needed)))
        return ActionOutlook(spread(chances), needed, success, blow, roll)

    def _needed(self, view: TwentyDView) -> int | None:
        match self.command:
            case RollingCommand.DEFEND | RollingCommand.ENEMY_DEFEND:
                return self._pending(view).defence_needed
            case RollingCommand.RESIST:
                pressure = view.enemy(self.character).resisting
                return pressure.achievement if pressure else None
            case RollingCommand.BUY_BOOK if self.effect and self.difficulty is None:
                return view.effect(self.effect).difficulty
        return self.difficulty

    def _pending(self, view: TwentyDView) -> OpposedCheck:
        for pending in view.opposed_checks:
            if (pending.step, pending.target) == (self.step, self.character):
                return pending
        problem = Text("it awaits no defence of theirs", "このキャラクターの防御を待つものではありません")
        raise invalid("step", problem)

    def _by_check(self, view: TwentyDView) -> tuple[Counter[int], RollOutlook, BlowOutlook | None]:
        pc, kind = view.pc(self.character), CHECKS[self.command]
        if view.recipe is None:
            raise refusals.NO_RECIPE()
        shared = set(kind.__struct_fields__) & set(self.__struct_fields__)
        command = kind(**{name: getattr(self, name) for name in shared})
        approach = planned(pc, command.boosted(pc, command.occasion(view)))
        active, boost = require_boosts(view, pc, approach), approach.boost(view.options, pc)
        if (self.dice or 1) > active:
            raise refusals.NOT_ENOUGH_DICE(name=pc.name, active=active)
        dice = (self.dice or active) + boost.dice
        fatigues = _fatigues(view.recipe, dice, approach.gear_stars(pc), boost.relief, active)
        faces = sorted(set(view.recipe.tier(approach.gauge_stars(pc)).succeeding_faces))
        return (
            ways_to_achieve(view, pc, approach, self.dice, self.modifier),
            RollOutlook(dice, faces, mean(fatigues), Odds.of(fatigues.get(active, Fraction(0)))),
            self._blow(view, approach) if approach.occasion is Occasion.BLOW else None,
        )

    def _by_stance(self, view: TwentyDView) -> tuple[Counter[int], None, BlowOutlook | None]:
        defending = self.command is RollingCommand.ENEMY_DEFEND and self._pending(view).blow
        rated = ratings(view, view.enemy(self.character), defending=defending)
        strikes = self.command is RollingCommand.ENEMY_ACT and not self.harmless
        blow = self._blow(view, Approach(self.ability)) if strikes else None
        return Counter(rating.achievement for rating in rated), None, blow

    def _blow(self, view: TwentyDView, approach: Approach) -> BlowOutlook | None:
        if self.target:
            asked = BlowOdds(
                self.character,
                view.character(self.target).id,
                ability=approach.ability,
                stand_in=approach.stand_in,
                weapon=approach.weapon,
                dice=self.dice,
                modifier=self.modifier,
                using=self.using,
                boosters=self.boosters,
            )
            with suppress(Refused):  # The defence rests on secret figures, or the table has no recipe for it.
                return asked.answer(view)
        return None


def _fatigues(
    recipe: Recipe, dice: int, gear_stars: int | None, relief: int, active: int
) -> dict[int, Fraction]:
    """TD-B1: a roll tires no more dice than are active."""
    faces = len(set(recipe.fatiguing_faces))
    ways: Counter[int] = Counter()
    for tiring in range(dice + 1):
        fatigue = recipe.fatigue_from(recipe.fatiguing_faces[:1] * tiring, gear_stars, relief)
        ways[min(fatigue, active)] += (
            comb(dice, tiring) * faces**tiring * (len(D6) - faces) ** (dice - tiring)
        )
    return as_chances(ways)

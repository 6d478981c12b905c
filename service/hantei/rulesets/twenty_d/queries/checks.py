"""The odds of a check under the table's recipe (TD-B2)."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from math import comb
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import ADVANCED, CharacterId, JapaneseName, Model, Name, SessionQuery

from .. import refusals
from ..rules.checks import Approach, Modifier, RolledDice, require_stand_in
from ..state.abilities import Ability
from ..view import TwentyDView
from .base import AchievementOdds, mean, spread


class CheckSpread(Model):
    """All that a check can give."""

    """判定の確率: 判定で出る達成度の分布。"""

    recipe: Name
    """The name of the recipe that these odds rest on."""
    """判定レシピ: 計算に使った判定レシピの名前。"""
    recipe_ja: JapaneseName | None
    achievements: list[AchievementOdds]
    """Each possible achievement, lowest first."""
    """達成度の分布: 出る可能性のある達成度。低い順に並びます。"""
    mean: float
    """The mean achievement."""
    """平均: 達成度の期待値。"""


class CheckOdds(SessionQuery[TwentyDView, CheckSpread]):
    """The exact distribution of a PC's achievement under the recipe in force."""

    """判定の確率: 使用中の判定レシピで、PC の達成度の厳密な分布を求めます。"""

    rules = ("TD-B2",)
    cost = 7

    character: CharacterId
    ability: Ability
    """The ability to check. A ranged check uses the best weapon at hand."""
    """能力: 判定に使う能力。【飛び道具】は使える最良の武器で計算します。"""
    stand_in: Annotated[Ability | None, Meta(title="Stand-in")] = None
    """For melee, another ability whose check gauge to use."""
    """代用する能力: 【白兵戦】の判定で、判定ゲージを代用する能力。"""
    dice: RolledDice | None = None
    """How many dice to roll; all of their active dice if left out."""
    """ダイスの数: 省略すると、アクティブダイスをすべて振ります。"""
    modifier: Annotated[Modifier, ADVANCED] = 0
    """What effects and circumstances add."""
    """修正: 能力効果や状況によって達成度に加える値。"""

    @classmethod
    def examples(cls, view: TwentyDView) -> Iterator[Self]:
        return (cls(pc.id, Ability.MELEE) for pc in view.characters)

    def answer(self, view: TwentyDView) -> CheckSpread:
        pc, recipe = view.pc(self.character), view.recipe
        if recipe is None:
            raise refusals.NO_RECIPE()
        require_stand_in(pc, self.ability, self.stand_in)
        approach = Approach.of(pc, self.ability, self.stand_in)
        dice = self.dice or pc.active
        hit = Fraction(len(set(recipe.tier(approach.gauge_stars(pc)).succeeding_faces)), 6)
        added = recipe.bonus(approach.gear_stars(pc)) + self.modifier
        chances: dict[int, Fraction] = defaultdict(Fraction)
        for hits in range(dice + 1):
            chances[max(hits + added, 0)] += comb(dice, hits) * hit**hits * (1 - hit) ** (dice - hits)
        return CheckSpread(recipe.name, recipe.name_ja, spread(chances), mean(chances))

"""The odds of a check under the table's recipe (TD-B2)."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from math import comb
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import ADVANCED, CharacterId, JapaneseName, Model, Name, SessionQuery

from .. import refusals
from ..rules.boosts import require_boosts
from ..rules.checks import Approach, RolledDice, SpentBoosters, Using, achievement_of, require_stand_in
from ..rules.weapons import require_weapon
from ..state.abilities import Ability, Modifier
from ..state.boosts import Occasion
from ..state.pcs import Weapon
from ..view import PcView, TwentyDView
from .base import AchievementOdds, mean, spread


def planned(pc: PcView, approach: Approach) -> Approach:
    """An approach that the PC could take. A ranged check that names no weapon has the best at hand."""
    require_stand_in(pc, approach.ability, approach.stand_in)
    if approach.weapon and approach.ability is Ability.RANGED:
        require_weapon(pc, approach.weapon)
        return approach
    return replace(approach, weapon=Approach.of(pc, approach.ability).weapon)


def ways_to_achieve(
    view: TwentyDView, pc: PcView, approach: Approach, dice: int | None = None, modifier: int = 0
) -> Counter[int]:
    """Each achievement, with the number of ways in which the dice give it."""
    if (recipe := view.recipe) is None:
        raise refusals.NO_RECIPE()
    active, boost = require_boosts(view, pc, approach), approach.boost(view.options, pc)
    rolled = (dice or active) + boost.dice
    faces = len(set(recipe.tier(approach.gauge_stars(pc)).succeeding_faces))
    added = recipe.bonus(approach.gear_stars(pc)) + boost.achievement + modifier
    ways: Counter[int] = Counter()
    for hits in range(rolled + 1):
        ways[achievement_of(hits, added)] += comb(rolled, hits) * faces**hits * (6 - faces) ** (rolled - hits)
    return ways


def as_chances(ways: Counter[int]) -> dict[int, Fraction]:
    total = ways.total()
    return {value: Fraction(count, total) for value, count in ways.items()}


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

    rules = ("TD-B2", "TD-R3", "TD-R4")
    cost = 10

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
    weapon: Weapon | None = None
    """For a ranged check, another weapon than the best."""
    """武器: 【飛び道具】の判定に使う武器。省略すると、使える最良の武器です。"""
    occasion: Annotated[Occasion, ADVANCED] = Occasion.ANY
    """Whether it is a blow or a defence, which some effects and statuses are only for."""
    """場面: 攻撃や防御の判定かどうか。その場面に限る能力効果や状態を計算に入れます。"""
    using: Using = []
    boosters: SpentBoosters = 0

    @classmethod
    def examples(cls, view: TwentyDView) -> Iterator[Self]:
        return (cls(pc.id, Ability.MELEE) for pc in view.characters)

    def answer(self, view: TwentyDView) -> CheckSpread:
        pc, recipe = view.pc(self.character), view.recipe
        if recipe is None:
            raise refusals.NO_RECIPE()
        approach = Approach(
            self.ability, self.stand_in, self.weapon, self.occasion, self.using, self.boosters
        )
        chances = as_chances(ways_to_achieve(view, pc, planned(pc, approach), self.dice, self.modifier))
        return CheckSpread(recipe.name, recipe.name_ja, spread(chances), mean(chances))

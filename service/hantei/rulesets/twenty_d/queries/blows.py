"""The odds of a blow under the table's recipes (TD-R1). They rest only on figures that the asker sees."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import permutations, product
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import ADVANCED, CharacterId, Model, Odds, SessionQuery, modifier_to
from hantei.kernel import refusals as common_refusals

from .. import refusals
from ..rules.arithmetic.stance import Rating, rate_enemy
from ..rules.blows import can_defend
from ..rules.checks import Approach, RolledDice, SpentBoosters, Using, best_defence
from ..rules.enemies import status_modifier
from ..state.abilities import Ability, Achievement, Modifier
from ..state.blows import BlowRecipe
from ..state.boosts import Occasion
from ..state.pcs import Weapon
from ..state.statuses import StatusFigure
from ..view import EnemyView, TwentyDView
from .base import D6, mean, spread
from .checks import as_chances, planned, ways_to_achieve


def ratings(view: TwentyDView, enemy: EnemyView, *, defending: bool = False) -> list[Rating]:
    """What each face of an enemy's D6 comes to, as it now stands."""
    if (figures := enemy.figures) is None:
        raise common_refusals.FIGURES_SECRET(name=enemy.name)
    return [
        rate_enemy(
            figures.stars,
            roll,
            vigor=figures.vigor,
            meteors=figures.meteors,
            bonus=figures.bonus + status_modifier(enemy.statuses, defending=defending),
            keep_last_meteor=view.options.keep_last_meteor,
        )
        for roll in D6
    ]


class DamageOdds(Model):
    """One possible amount of damage."""

    damage: int
    """What the blow can deal. A miss is 0."""
    """ダメージ: 与える可能性のあるダメージ。外れは0です。"""
    exactly: Odds
    """The chance of just this."""
    """ちょうどの確率: ちょうどこのダメージになる確率。"""
    at_least: Odds
    """The chance of this or more."""
    """以上の確率: このダメージ以上になる確率。"""


class BlowOutlook(Model):
    """What a blow may come to."""

    """攻撃の見通し: 命中する確率と、ダメージの分布。"""

    hit: Odds
    """The chance that it hits."""
    """命中: 攻撃が命中する確率。"""
    damages: list[DamageOdds]
    """Each possible damage, lowest first."""
    """ダメージの分布: 与える可能性のあるダメージ。低い順に並びます。"""
    mean: float
    """The mean damage, misses included."""
    """平均: 外れも含めた、ダメージの期待値。"""


class BlowOdds(SessionQuery[TwentyDView, BlowOutlook]):
    """The exact odds of a blow. Against an enemy whose figures are secret, guess its `defence`."""

    """攻撃の確率: 命中率とダメージの分布を求めます。データが非公開の敵には、防御の見込みを指定します。"""

    rules = ("TD-R1", "TD-R3", "TD-R4")
    cost = 25

    character: CharacterId
    target: CharacterId
    """Who is struck."""
    """相手: 攻撃を受けるキャラクター。"""
    defence: Achievement | None = None
    """The defence's achievement. If left out, an enemy rolls its stance, and a PC their best ability."""
    """防御の達成度: 省略すると、敵はスタンスで、PC は最も得意な能力で防御するものとします。"""
    ability: Ability = Ability.MELEE
    """For a PC's blow, its ability. An enemy's goes by its stance, and takes none of these fields."""
    """能力: PC の攻撃に使う能力。敵の攻撃はスタンスで決まり、ここから下の項目は使いません。"""
    stand_in: Annotated[Ability | None, Meta(title="Stand-in")] = None
    """For melee, another ability whose check gauge to use."""
    """代用する能力: 【白兵戦】の判定で、判定ゲージを代用する能力。"""
    weapon: Weapon | None = None
    """For a ranged blow, another weapon than the best."""
    """武器: 【飛び道具】の攻撃に使う武器。省略すると、使える最良の武器です。"""
    dice: RolledDice | None = None
    """How many dice to roll; all of their active dice if left out."""
    """ダイスの数: 省略すると、アクティブダイスをすべて振ります。"""
    modifier: Annotated[Modifier, ADVANCED] = 0
    """What circumstances add to the achievement."""
    """修正: 状況によって達成度に加える値。"""
    using: Using = []
    boosters: SpentBoosters = 0

    @classmethod
    def examples(cls, view: TwentyDView) -> Iterator[Self]:
        return (cls(one.id, other.id) for one, other in permutations(view.characters[:1] + view.enemies, 2))

    def answer(self, view: TwentyDView) -> BlowOutlook:
        if (recipe := view.blow_recipe) is None:
            raise refusals.NO_BLOW_RECIPE()
        attacks, added = self._attacks(view, recipe)
        margins: Counter[int] = Counter()
        for (attack, ways), (defence, others) in product(
            attacks.items(), self._defences(view, recipe).items()
        ):
            margins[attack - defence] += ways * others
        damages: Counter[int] = Counter()
        for margin, ways in margins.items():
            damages[recipe.damage_at(margin, added)] += ways
        hits = sum(ways for margin, ways in margins.items() if recipe.hits(margin))
        chances = as_chances(damages)
        rows = [DamageOdds(row.achievement, row.exactly, row.at_least) for row in spread(chances)]
        return BlowOutlook(Odds.of(Fraction(hits, margins.total())), rows, mean(chances))

    def _attacks(self, view: TwentyDView, recipe: BlowRecipe) -> tuple[Counter[int], int]:
        """The ways to each achievement, and what is added to the damage."""
        attacker = view.character(self.character)
        if isinstance(attacker, EnemyView):
            ways = Counter(rating.achievement for rating in ratings(view, attacker))
            return ways, modifier_to(attacker.statuses, StatusFigure.DAMAGE)
        if self.ability not in recipe.attacks:
            raise refusals.NOT_AN_ATTACK(ability=self.ability.label)
        approach = planned(
            attacker,
            Approach(self.ability, self.stand_in, self.weapon, Occasion.BLOW, self.using, self.boosters),
        )
        ways = ways_to_achieve(view, attacker, approach, self.dice, self.modifier)
        return ways, approach.boost(view.options, attacker).damage

    def _defences(self, view: TwentyDView, recipe: BlowRecipe) -> Counter[int]:
        target = view.character(self.target)
        if not can_defend(target.condition, target.statuses, recipe, is_enemy=isinstance(target, EnemyView)):
            return Counter([0])
        if self.defence is not None:
            return Counter([self.defence])
        if isinstance(target, EnemyView):
            return Counter(rating.achievement for rating in ratings(view, target, defending=True))
        approach = Approach(best_defence(target, recipe.defences), occasion=Occasion.DEFENCE)
        return ways_to_achieve(view, target, planned(target, approach))

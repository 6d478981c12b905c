"""The exact odds of a pool (NS-B1, NS-B5)."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Odds, Query

from ..rules.abilities import Dice
from ..rules.dice import (
    NAMUAMIDABUTSU_SIXES,
    SATSUBATSU_SIXES,
    Difficulty,
    chance_of_counter,
    chance_of_sixes,
    chance_of_success,
)


class EvasionChances(Model):
    """What comes of spending so many dice on evasion."""

    dice: int
    """The dice spent to evade."""
    """ダイスの数: 回避判定に使うダイスの数。"""
    evade: Annotated[Odds, Meta(title="Chance to evade")]
    """That this roll succeeds."""
    """回避率: この回避判定が成功する確率。"""
    lands: Annotated[Odds, Meta(title="Chance that the blow lands")]
    """That the attack succeeds and is not evaded."""
    """命中率: 攻撃判定が成功し、回避もされない確率。"""
    counter: Annotated[Odds, Meta(title="Chance to counter")]
    """That the attack succeeds, and this roll has more successes: in melee, a counter."""
    """カウンターカラテの確率: 攻撃判定が成功し、回避の成功数がそれを上回る確率。近接攻撃のみ。"""


class Chances(Model):
    """The exact odds of one attack."""

    """攻撃の確率: 1回の攻撃についての厳密な確率。"""

    hit: Annotated[Odds, Meta(title="Chance of success")]
    """That the attack roll succeeds."""
    """成功率: 攻撃判定が成功する確率。"""
    satsubatsu: Odds
    """That it shows two 6s or more: in melee, at least a Satsubatsu."""
    """サツバツの確率: 6が2個以上出る確率。近接攻撃ならサツバツ以上になります。"""
    namuamidabutsu: Odds
    """That it shows three 6s or more."""
    """ナムアミダブツの確率: 6が3個以上出る確率。"""
    evasion: list[EvasionChances]
    """By dice spent, from none up."""
    """回避: 回避に使うダイスの数ごとの確率。0個から順に並びます。"""


class PoolOdds(Query[Chances]):
    """Exact odds for a pool at a difficulty, and for evading it with each number of dice."""

    """判定の確率: 攻撃判定の確率と、ダイスの数ごとの回避率を厳密に求めます。"""

    rules = ("NS-B1", "NS-B4", "NS-B5")
    cost = 25

    dice: Annotated[int, Meta(ge=0, le=200)]
    """The attack's dice."""
    """ダイスの数: 攻撃判定で振るダイスの数。"""
    difficulty: Difficulty = Difficulty.NORMAL
    """The attack's difficulty."""
    """難易度: 攻撃判定の難易度。"""
    evasion_dice: Dice = 6
    """The most evasion dice to give odds for."""
    """回避ダイス: 何個までの回避率を求めるか。"""
    evasion_difficulty: Difficulty = Difficulty.NORMAL
    """The evasion's difficulty."""
    """回避難易度: 回避判定の難易度。"""

    def answer(self) -> Chances:
        hit = chance_of_success(self.dice, self.difficulty)
        return Chances(
            hit=Odds.of(hit),
            satsubatsu=Odds.of(chance_of_sixes(self.dice, self.difficulty, SATSUBATSU_SIXES)),
            namuamidabutsu=Odds.of(chance_of_sixes(self.dice, self.difficulty, NAMUAMIDABUTSU_SIXES)),
            evasion=[self._evading(hit, spent) for spent in range(self.evasion_dice + 1)],
        )

    def _evading(self, hit: Fraction, spent: int) -> EvasionChances:
        evade = chance_of_success(spent, self.evasion_difficulty)
        counter = chance_of_counter(self.dice, self.difficulty, spent, self.evasion_difficulty)
        return EvasionChances(spent, Odds.of(evade), Odds.of(hit * (1 - evade)), Odds.of(counter))

"""The enemy rating table (TD-10)."""

from collections import Counter
from fractions import Fraction
from typing import Annotated, TypeVar

from msgspec import Meta

from hantei.kernel import ADVANCED, Model, Query

from ..rules.arithmetic.stance import RATES, Rating, Stance, rate_enemy, rated_successes
from ..state.abilities import MAX_STARS, Bonus, Modifier, StarCount
from ..state.enemies import MAX_VIGOR, Meteors
from .base import D6, AchievementOdds, mean, spread

R = TypeVar("R", bound=Model)
RULES = ("TD-10.1", "TD-10.2", "TD-10.3", "TD-8")


class RatingQuery(Query[R], kw_only=True):
    vigor: Annotated[int, Meta(ge=0, le=MAX_VIGOR)] | None = None
    """The enemy's vigor before the action; ample if left out."""
    """活力: 行動前の活力。省略すると、十分にあるものとします。"""
    meteors: Meteors | None = None
    """The enemy's meteors before the action; ample if left out."""
    """流星: 行動前の流星。省略すると、十分にあるものとします。"""
    bonus: Bonus = 0
    keep_last_meteor: Annotated[bool, Meta(title="Keep the last meteor"), ADVANCED] = False
    """Whether it drops its stance rather than spend its last meteor."""
    """最後の流星を残す: 最後の流星を使わず、スタンスを下げるかどうか。"""
    modifier: Annotated[Modifier, ADVANCED] = 0
    """What its statuses add to the achievement."""
    """修正: 状態によって、敵の達成度に加える値。"""

    def rate(self, stars: int, roll: int) -> Rating:
        return rate_enemy(
            stars,
            roll,
            vigor=self.vigor,
            meteors=self.meteors,
            bonus=self.bonus + self.modifier,
            keep_last_meteor=self.keep_last_meteor,
        )


class RatedRoll(Model):
    """What one face of an enemy's D6 comes to."""

    """レーティングの結果: 敵の D6 の出目ひとつから決まる結果。"""

    roll: int
    """The face of the enemy's D6."""
    """出目: 敵が振った D6 の出目。"""
    rolled_stance: Stance
    """The stance that the face gives."""
    """出目のスタンス: 出目どおりのスタンス。"""
    stance: Stance
    """The stance after any step down."""
    """スタンス: 低下したあとの、最終的なスタンス。"""
    successes: int
    """The successes after any cap."""
    """サクセス: 活力の上限を適用したあとのサクセス。"""
    capped: bool
    """Whether vigor cut them short."""
    """活力が上限: サクセスが活力で頭打ちになったかどうか。"""
    achievement: int
    """Successes + bonus."""
    """達成度: サクセスと達成ボーナスの合計。"""
    meteor_cost: int
    """The meteors that the final stance costs."""
    """流星のコスト: このスタンスで支払う流星。"""
    vigor_change: int
    """The vigor that it regains (up to the enemy's maximum), or costs if below 0."""
    """活力の増減: 正なら回復する活力、負なら支払う活力。"""


def rated_roll(roll: int, rating: Rating) -> RatedRoll:
    return RatedRoll(
        roll=roll,
        rolled_stance=rating.rolled_stance,
        stance=rating.stance,
        successes=rating.successes,
        capped=rating.capped,
        achievement=rating.achievement,
        meteor_cost=rating.rate.meteor_cost,
        vigor_change=rating.rate.vigor_change,
    )


class EnemyRating(RatingQuery[RatedRoll]):
    """An enemy's stance, successes and achievement for one face of the D6."""

    """敵のレーティング: D6 の出目から、敵のスタンス、サクセス、達成度を求めます。"""

    rules = RULES

    stars: StarCount
    roll: Annotated[int, Meta(ge=1, le=6)]
    """The face of the enemy's D6, which gives its stance."""
    """出目: スタンスを決める D6 の出目。"""

    def answer(self) -> RatedRoll:
        return rated_roll(self.roll, self.rate(self.stars, self.roll))


class EnemySpread(Model):
    """All that an enemy's D6 can give."""

    """敵の達成度の確率: 敵の D6 から出るすべての結果。"""

    rolls: list[RatedRoll]
    """What each face comes to, from 1 to 6."""
    """出目ごとの結果: 1から6までの、それぞれの結果。"""
    achievements: list[AchievementOdds]
    """Each possible achievement, lowest first."""
    """達成度の分布: 出る可能性のある達成度。低い順に並びます。"""
    mean: float
    """The mean achievement."""
    """平均: 達成度の期待値。"""


class EnemyOdds(RatingQuery[EnemySpread]):
    """The exact distribution of an enemy's achievement."""

    """敵の達成度の確率: 敵の達成度の厳密な分布を求めます。"""

    rules = RULES

    stars: StarCount

    def answer(self) -> EnemySpread:
        rolls = [rated_roll(roll, self.rate(self.stars, roll)) for roll in D6]
        ways = Counter(roll.achievement for roll in rolls)
        chances = {achievement: Fraction(count, len(D6)) for achievement, count in ways.items()}
        return EnemySpread(rolls, spread(chances), mean(chances))


class StanceColumn(Model):
    """One stance of the rating table."""

    stance: Stance
    """How hard the enemy tries in this column."""
    """スタンス: この列のスタンス。"""
    faces: list[int]
    """The faces that give it."""
    """出目: このスタンスになる出目。"""
    multiplier: float
    """What it multiplies stars by."""
    """倍率: スターに掛ける数。"""
    meteor_cost: int
    """The meteors that it costs."""
    """流星のコスト: このスタンスで支払う流星。"""
    vigor_change: int
    """The vigor that it regains, or costs if below 0."""
    """活力の増減: 正なら回復する活力、負なら支払う活力。"""


class RatingRow(Model):
    """The successes of an enemy in full health."""

    stars: StarCount
    rest: int
    """Successes on a 1."""
    """休息: 出目が1のときのサクセス。"""
    calm: int
    """Successes on a 2 or 3."""
    """平然: 出目が2か3のときのサクセス。"""
    all_out: Annotated[int, Meta(title="All-out")]
    """Successes on a 4 or 5."""
    """全力: 出目が4か5のときのサクセス。"""
    desperate: int
    """Successes on a 6."""
    """捨て身: 出目が6のときのサクセス。"""


class WholeRatingTable(Model):
    """The rating table (レーティング表)."""

    """レーティング表: スターとスタンスごとの、敵のサクセスの表。"""

    stances: list[StanceColumn]
    """A column for each stance, from rest to desperate."""
    """スタンス: 休息から捨て身までの、表の列。"""
    rows: list[RatingRow]
    """A row for each number of stars, from 1."""
    """行: スターの数ごとの行。1から始まります。"""


class RatingTable(Query[WholeRatingTable]):
    """The whole rating table."""

    """レーティング表: レーティング表の全体を求めます。"""

    rules = ("TD-10.1", "TD-10.2")

    max_stars: Annotated[int, Meta(ge=1, le=MAX_STARS), Meta(title="Most stars")] = 20
    """The stars of the last row."""
    """スターの上限: 表の最後の行のスター。"""

    def answer(self) -> WholeRatingTable:
        return WholeRatingTable(
            stances=[
                StanceColumn(
                    stance, list(rate.faces), float(rate.multiplier), rate.meteor_cost, rate.vigor_change
                )
                for stance, rate in RATES.items()
            ],
            rows=[
                RatingRow(stars, *(rated_successes(stars, stance) for stance in Stance))
                for stars in range(1, self.max_stars + 1)
            ],
        )

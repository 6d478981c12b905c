"""The odds of psychological warfare (TD-4.2)."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta

from hantei.kernel import ADVANCED, Model, Odds, Query, Text, invalid

from ..rules.arithmetic.morale import Verdict, meteors_shaken_off, overwhelms, verdict_of
from ..rules.arithmetic.stance import rate_enemy
from ..state.abilities import Achievement, Bonus, Modifier, StarCount
from ..state.enemies import MAX_METEORS, Meteors, Vigor
from .base import D6


class MeteorsLeft(Model):
    """One number of meteors that the target may be left with."""

    meteors: Meteors
    odds: Odds
    """The chance of being left with just so many."""
    """確率: 流星がちょうどこの数だけ残る確率。"""


class WarfareOutlook(Model):
    """What psychological warfare may come to. Failed, shaken and broken add up to 1."""

    """心理戦の見通し: 心理戦の結果ごとの確率。失敗、動揺、心が折れる、の合計が1になります。"""

    failed: Odds
    """The PC's achievement is no higher."""
    """失敗: PC の達成度が相手を上回らない確率。"""
    shaken: Odds
    """The margin is within the target's meteors, and it loses half a D6 of them."""
    """動揺: 差分値が流星以下で、流星が1D6の半分だけ減る確率。"""
    broken: Odds
    """The margin exceeds its meteors."""
    """心が折れる: 差分値が流星を上回る確率。"""
    loses_will: Annotated[Odds, Meta(title="Loses the will to fight")]
    """It stops fighting: broken, or left with no meteor."""
    """戦意喪失: 心が折れるか流星が尽きて、戦えなくなる確率。"""
    may_faint: Odds
    """The GM may make it faint: beaten by double its meteors, or left with none."""
    """気絶させられる: 差分値が流星の2倍以上になるか流星が尽きて、GM が気絶させられる確率。"""
    meteors_left: list[MeteorsLeft]
    """What it is left with, fewest first."""
    """残る流星: 残る流星の数ごとの確率。少ない順に並びます。"""


class Ending(NamedTuple):
    verdict: Verdict
    overwhelmed: bool
    meteors: int


class PsychologicalWarfareOdds(Query[WarfareOutlook]):
    """The odds of each outcome, against a given achievement or an enemy that resists by stance."""

    """心理戦の確率: 達成度の決まった相手や、スタンスで抵抗する敵について、結果ごとの確率を求めます。"""

    rules = ("TD-4.2",)

    achievement: Achievement
    """The PC's achievement."""
    """達成度: 仕掛ける PC の達成度。"""
    meteors: Annotated[int, Meta(ge=1, le=MAX_METEORS)]
    """The target's meteors, or a guess at them."""
    """流星: 相手の流星。わからなければ見込みの値。"""
    target_achievement: Annotated[Achievement | None, Meta(title="Target's achievement")] = None
    """The target's achievement. Give this or `stars`."""
    """相手の達成度: これかスターの、どちらか一方を指定します。"""
    stars: StarCount | None = None
    """The stars of a target that resists by stance, and pays for it first."""
    """スター: スタンスで抵抗する相手のスター。コストは先に支払います。"""
    vigor: Vigor | None = None
    """With `stars`, its vigor; ample if left out."""
    """活力: スタンスで抵抗する相手の活力。省略すると、十分にあるものとします。"""
    bonus: Bonus = 0
    """With `stars`, its achievement bonus."""
    """達成ボーナス: スタンスで抵抗する相手の達成ボーナス。"""
    keep_last_meteor: Annotated[bool, Meta(title="Keep the last meteor"), ADVANCED] = False
    """With `stars`, whether it drops its stance rather than spend its last meteor."""
    """最後の流星を残す: スタンスで抵抗する相手が、最後の流星を使わずスタンスを下げるかどうか。"""
    modifier: Annotated[Modifier, ADVANCED] = 0
    """With `stars`, what its statuses add to its achievement."""
    """修正: 状態によって、スタンスで抵抗する相手の達成度に加える値。"""

    def answer(self) -> WarfareOutlook:
        endings = list(self._endings())

        def odds(holds: Callable[[Ending], bool]) -> Odds:
            return Odds.of(Fraction(sum(map(holds, endings)), len(endings)))

        left = [ending.meteors for ending in endings]
        return WarfareOutlook(
            failed=odds(lambda ending: ending.verdict is Verdict.FAILED),
            shaken=odds(lambda ending: ending.verdict is Verdict.SHAKEN),
            broken=odds(lambda ending: ending.verdict is Verdict.BROKEN),
            loses_will=odds(lambda ending: ending.verdict is Verdict.BROKEN or not ending.meteors),
            may_faint=odds(lambda ending: ending.overwhelmed or not ending.meteors),
            meteors_left=[
                MeteorsLeft(meteors, Odds.of(Fraction(left.count(meteors), len(left))))
                for meteors in sorted(set(left))
            ],
        )

    def _endings(self) -> Iterator[Ending]:
        """Every way that the dice can fall, each as likely as the next."""
        for resistance, meteors in self._resistances():
            margin = self.achievement - resistance
            verdict = verdict_of(margin, meteors)
            for roll in D6:
                lost = meteors_shaken_off(roll) if verdict is Verdict.SHAKEN else 0
                yield Ending(verdict, overwhelms(margin, meteors), max(meteors - lost, 0))

    def _resistances(self) -> Iterator[tuple[int, int]]:
        """The target's achievements, each with the meteors that it then has."""
        if self.stars is None and self.target_achievement is not None:
            yield self.target_achievement, self.meteors
        elif self.stars is not None and self.target_achievement is None:
            for roll in D6:
                rating = rate_enemy(
                    self.stars,
                    roll,
                    vigor=self.vigor,
                    meteors=self.meteors,
                    bonus=self.bonus + self.modifier,
                    keep_last_meteor=self.keep_last_meteor,
                )
                yield rating.achievement, self.meteors - rating.rate.meteor_cost
        else:
            problem = Text("give either this or stars", "これか stars のどちらか一方を指定してください")
            raise invalid("targetAchievement", problem)

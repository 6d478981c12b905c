"""The odds of psychological warfare (TD-4.2)."""

from collections.abc import Callable, Iterator
from fractions import Fraction
from typing import Annotated, NamedTuple

from msgspec import Meta

from hantei.kernel import Model, Odds, Query, Text, invalid

from ..rules.arithmetic.morale import Verdict, meteors_shaken_off, overwhelms, verdict_of
from ..rules.arithmetic.stance import rate_enemy
from ..state.abilities import Achievement, Bonus, StarCount
from ..state.enemies import MAX_METEORS, Meteors, Vigor
from .base import D6


class MeteorsLeft(Model):
    """One number of meteors that the target may be left with."""

    meteors: Meteors
    odds: Odds
    """Its chance."""


class WarfareOutlook(Model):
    """What psychological warfare may come to. Failed, shaken and broken add up to 1."""

    failed: Odds
    """The PC's achievement is no higher."""
    shaken: Odds
    """The margin is within the target's meteors, and it loses half a D6 of them."""
    broken: Odds
    """The margin exceeds its meteors."""
    loses_will: Odds
    """It stops fighting: broken, or left with no meteor."""
    may_faint: Odds
    """The GM may make it faint: beaten by double its meteors, or left with none."""
    meteors_left: list[MeteorsLeft]
    """What it is left with, fewest first."""


class Ending(NamedTuple):
    verdict: Verdict
    overwhelmed: bool
    meteors: int


class PsychologicalWarfareOdds(Query[WarfareOutlook]):
    """The odds of each outcome, against a given achievement or an enemy that resists by stance."""

    rules = ("TD-4.2",)

    achievement: Achievement
    """The PC's achievement."""
    meteors: Annotated[int, Meta(ge=1, le=MAX_METEORS)]
    """The target's meteors, or a guess at them."""
    target_achievement: Achievement | None = None
    """The target's achievement. Give this or `stars`."""
    stars: StarCount | None = None
    """The stars of a target that resists by stance, and pays for it first."""
    vigor: Vigor | None = None
    """With `stars`, its vigor; ample if left out."""
    bonus: Bonus = 0
    """With `stars`, its achievement bonus."""
    keep_last_meteor: bool = False
    """With `stars`, whether it drops its stance rather than spend its last meteor."""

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
                    bonus=self.bonus,
                    keep_last_meteor=self.keep_last_meteor,
                )
                yield rating.achievement, self.meteors - rating.rate.meteor_cost
        else:
            problem = Text("give either this or stars", "これか stars のどちらか一方を指定してください")
            raise invalid("targetAchievement", problem)

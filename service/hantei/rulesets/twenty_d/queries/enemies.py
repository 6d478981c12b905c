"""The enemy rating table (TD-10)."""

from collections import Counter
from fractions import Fraction
from typing import Annotated, TypeVar

from msgspec import Meta

from hantei.kernel import Model, Query

from ..rules.arithmetic.stance import RATES, Rating, Stance, rate_enemy, rated_successes
from ..state.abilities import MAX_STARS, Bonus, StarCount
from ..state.enemies import MAX_VIGOR, Meteors
from .base import D6, AchievementOdds, mean, spread

R = TypeVar("R", bound=Model)
RULES = ("TD-10.1", "TD-10.2", "TD-10.3", "TD-8")


class RatingQuery(Query[R], kw_only=True):
    vigor: Annotated[int, Meta(ge=0, le=MAX_VIGOR)] | None = None
    """The enemy's vigor before the action; ample if left out."""
    meteors: Meteors | None = None
    """The enemy's meteors before the action; ample if left out."""
    bonus: Bonus = 0
    keep_last_meteor: bool = False
    """Whether it drops its stance rather than spend its last meteor."""

    def rate(self, stars: int, roll: int) -> Rating:
        return rate_enemy(
            stars,
            roll,
            vigor=self.vigor,
            meteors=self.meteors,
            bonus=self.bonus,
            keep_last_meteor=self.keep_last_meteor,
        )


class RatedRoll(Model):
    """What one face of an enemy's D6 comes to."""

    roll: int
    """The face."""
    rolled_stance: Stance
    """The stance that the face gives."""
    stance: Stance
    """The stance after any step down."""
    successes: int
    """The successes after any cap."""
    capped: bool
    """Whether vigor cut them short."""
    achievement: int
    """Successes + bonus."""
    meteor_cost: int
    """The meteors that the final stance costs."""
    vigor_change: int
    """The vigor that it regains (up to the enemy's maximum), or costs if below 0."""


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

    rules = RULES

    stars: StarCount
    roll: Annotated[int, Meta(ge=1, le=6)]
    """The D6."""

    def answer(self) -> RatedRoll:
        return rated_roll(self.roll, self.rate(self.stars, self.roll))


class EnemySpread(Model):
    """All that an enemy's D6 can give."""

    rolls: list[RatedRoll]
    """Each face."""
    achievements: list[AchievementOdds]
    """Each possible achievement, lowest first."""
    mean: float
    """The mean achievement."""


class EnemyOdds(RatingQuery[EnemySpread]):
    """The exact distribution of an enemy's achievement."""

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
    """The stance."""
    faces: list[int]
    """The faces that give it."""
    multiplier: float
    """What it multiplies stars by."""
    meteor_cost: int
    """The meteors that it costs."""
    vigor_change: int
    """The vigor that it regains, or costs if below 0."""


class RatingRow(Model):
    """The successes of an enemy in full health."""

    stars: StarCount
    rest: int
    """On a 1."""
    calm: int
    """On a 2 or 3."""
    all_out: int
    """On a 4 or 5."""
    desperate: int
    """On a 6."""


class WholeRatingTable(Model):
    """The rating table (レーティング表)."""

    stances: list[StanceColumn]
    """Its columns."""
    rows: list[RatingRow]
    """A row for each number of stars, from 1."""


class RatingTable(Query[WholeRatingTable]):
    """The whole rating table."""

    rules = ("TD-10.1", "TD-10.2")

    max_stars: Annotated[int, Meta(ge=1, le=MAX_STARS)] = 20
    """The last row."""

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

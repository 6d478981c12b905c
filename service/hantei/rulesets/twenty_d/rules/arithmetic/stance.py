"""The rating table, by which one D6 gives an enemy's stance and achievement (TD-10)."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor

from hantei.kernel import Term, labelled


class Stance(Term):
    """How hard an enemy tries: rest (休息), calm (平然), all-out (全力) or desperate (捨て身)."""

    REST = labelled("rest", "休息")
    CALM = labelled("calm", "平然")
    ALL_OUT = labelled("all-out", "全力")
    DESPERATE = labelled("desperate", "捨て身")


@dataclass(frozen=True)
class Rate:
    """One column of the rating table."""

    faces: tuple[int, ...]
    multiplier: Fraction
    meteor_cost: int = 0
    vigor_cost: int = 0
    vigor_regained: int = 0

    @property
    def vigor_change(self) -> int:
        return self.vigor_regained - self.vigor_cost


RATES = {
    Stance.REST: Rate((1,), Fraction("0.2"), vigor_regained=1),
    Stance.CALM: Rate((2, 3), Fraction("0.7")),
    Stance.ALL_OUT: Rate((4, 5), Fraction("1.3"), meteor_cost=1),
    Stance.DESPERATE: Rate((6,), Fraction(2), meteor_cost=1, vigor_cost=1),
}
STEP_DOWN = {Stance.DESPERATE: Stance.ALL_OUT, Stance.ALL_OUT: Stance.CALM}


@dataclass(frozen=True)
class Rating:
    """What one roll comes to."""

    rolled_stance: Stance
    stance: Stance
    """After any step down. Only this stance's cost is paid."""
    successes: int
    capped: bool
    """Whether vigor cut the successes short."""
    achievement: int

    @property
    def rate(self) -> Rate:
        return RATES[self.stance]


def stance_of(roll: int) -> Stance:
    return next(stance for stance, rate in RATES.items() if roll in rate.faces)


def rated_successes(stars: int, stance: Stance) -> int:
    """TD-10.1: the one place in the game where a half rounds up."""
    return floor(stars * RATES[stance].multiplier + Fraction(1, 2))


def rate_enemy(
    stars: int,
    roll: int,
    *,
    vigor: int | None = None,
    meteors: int | None = None,
    bonus: int = 0,
    keep_last_meteor: bool = False,
) -> Rating:
    """TD-10.3: the stance drops until the enemy can bear it. Vigor or meteors of None are ample.

    The bonus includes any modifier, and so may be below 0.
    """

    def bearable(stance: Stance) -> bool:
        rate = RATES[stance]
        has_vigor = vigor is None or vigor >= max(rated_successes(stars, stance), rate.vigor_cost)
        has_meteors = meteors is None or meteors >= rate.meteor_cost + keep_last_meteor
        return has_vigor and has_meteors

    stance = rolled = stance_of(roll)
    while stance in STEP_DOWN and not bearable(stance):
        stance = STEP_DOWN[stance]
    rated = rated_successes(stars, stance)
    successes = rated if vigor is None else min(rated, vigor)
    return Rating(rolled, stance, successes, successes < rated, max(successes + bonus, 0))

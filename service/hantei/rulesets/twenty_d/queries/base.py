"""What the questions about odds share."""

from fractions import Fraction

from hantei.kernel import Model, Odds

D6 = range(1, 7)


class AchievementOdds(Model):
    """One possible achievement."""

    achievement: int
    """The achievement."""
    exactly: Odds
    """The chance of just this."""
    at_least: Odds
    """The chance of this or more."""


def spread(chances: dict[int, Fraction]) -> list[AchievementOdds]:
    """The possible achievements, lowest first."""
    rows, at_least = [], Fraction(1)
    for achievement, chance in sorted(chances.items()):
        if chance:
            rows.append(AchievementOdds(achievement, Odds.of(chance), Odds.of(at_least)))
            at_least -= chance
    return rows


def mean(chances: dict[int, Fraction]) -> float:
    return float(sum(value * chance for value, chance in chances.items()))

"""What the questions about odds share."""

from fractions import Fraction

from hantei.kernel import Model, Odds

D6 = range(1, 7)


class AchievementOdds(Model):
    """One possible achievement."""

    achievement: int
    """A value that the check can come to."""
    """達成度: 出る可能性のある達成度。"""
    exactly: Odds
    """The chance of just this."""
    """ちょうどの確率: ちょうどこの達成度になる確率。"""
    at_least: Odds
    """The chance of this or more."""
    """以上の確率: この達成度以上になる確率。"""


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

"""The exact chances of a pool, however it is split between dice and flat 2s (MC-17, MC-19)."""

from fractions import Fraction
from math import comb
from typing import NamedTuple

from .outcome import FIXED_VALUE, SIDES, success_at


class Chances(NamedTuple):
    """A split of a pool, and how it fares against one difficulty."""

    dice: int
    fixed: int
    success: Fraction
    failure: Fraction

    @property
    def intermediate(self) -> Fraction:
        return 1 - self.success - self.failure


def chance_below(target: int, dice: int) -> Fraction:
    """The chance that the dice total less than `target`.

    Dice with no top face could do so in C(target - 1, dice) ways. Inclusion and exclusion over
    the dice that show more than a six leaves the real ways, in a term for every six points.
    """
    slack = target - 1 - dice
    ways = sum(
        (-1) ** over * comb(dice, over) * comb(target - 1 - SIDES * over, dice)
        for over in range(min(slack // SIDES, dice) + 1)
    )
    return Fraction(ways, SIDES**dice)


def chances(difficulty: int, dice: int, fixed: int) -> Chances:
    flat = FIXED_VALUE * fixed
    return Chances(
        dice,
        fixed,
        success=1 - chance_below(success_at(difficulty) - flat, dice),
        failure=chance_below(difficulty - flat, dice),
    )


def splits(difficulty: int, pool: int) -> list[Chances]:
    """Every split, from rolling nothing to rolling everything."""
    return [chances(difficulty, dice, pool - dice) for dice in range(pool + 1)]


def most_successes(candidates: list[Chances]) -> Chances:
    """Ties go to the fewest failures, and then to the fewest dice rolled."""
    return min(candidates, key=lambda split: (-split.success, split.failure, split.dice))


def fewest_failures(candidates: list[Chances]) -> Chances:
    """Ties go to the most successes, and then to the fewest dice rolled."""
    return min(candidates, key=lambda split: (split.failure, -split.success, split.dice))

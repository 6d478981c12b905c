"""Pools of D6: what a roll comes to, and its exact chances (NS-B1, NS-B5)."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb
from typing import Final, Self

from hantei.kernel import Model, Term, labelled

SATSUBATSU_SIXES: Final = 2
NAMUAMIDABUTSU_SIXES: Final = 3


class Difficulty(Term):
    """The least face that succeeds: 2 for KIDS, 3 EASY, 4 NORMAL, 5 HARD and 6 ULTRA_HARD."""

    KIDS = labelled("Kids", "Kids")
    EASY = labelled("Easy", "Easy")
    NORMAL = labelled("Normal", "Normal")
    HARD = labelled("Hard", "Hard")
    ULTRA_HARD = labelled("Ultra-Hard", "Ultra-Hard")

    @property
    def face(self) -> int:
        return list(Difficulty).index(self) + 2


class Critical(Term):
    """Two 6s in a melee attack, or three and more."""

    SATSUBATSU = labelled("Satsubatsu", "サツバツ")
    NAMUAMIDABUTSU = labelled("Namuamidabutsu", "ナムアミダブツ")


class Roll(Model):
    """A pool as it fell."""

    faces: list[int]
    """Each die, in the order rolled."""
    difficulty: Difficulty
    """What it was rolled against."""
    successes: int
    """How many dice met the difficulty. One is enough."""

    @classmethod
    def of(cls, faces: list[int], difficulty: Difficulty) -> Self:
        return cls(faces, difficulty, sum(face >= difficulty.face for face in faces))

    def __str__(self) -> str:
        return f"{self.difficulty.label.en} [{', '.join(map(str, self.faces))}]"


def critical_in(faces: Iterable[int]) -> Critical | None:
    """NS-B5: what the 6s of a melee attack make."""
    sixes = sum(face == 6 for face in faces)
    if sixes >= NAMUAMIDABUTSU_SIXES:
        return Critical.NAMUAMIDABUTSU
    return Critical.SATSUBATSU if sixes >= SATSUBATSU_SIXES else None


def chance_of_success(dice: int, difficulty: Difficulty) -> Fraction:
    return 1 - Fraction(difficulty.face - 1, 6) ** dice


def chance_of_sixes(dice: int, at_least: int) -> Fraction:
    return chance_of_successes(dice, Difficulty.ULTRA_HARD, at_least)


def chance_of_successes(dice: int, difficulty: Difficulty, at_least: int) -> Fraction:
    return Fraction(sum(_ways(dice, difficulty)[at_least:]), 6**dice)


def chance_of_counter(
    dice: int, difficulty: Difficulty, evasion_dice: int, evasion_difficulty: Difficulty
) -> Fraction:
    """NS-B5: the chance that an attack succeeds, and that the evasion has more successes still."""
    attack, evasion = _ways(dice, difficulty), _ways(evasion_dice, evasion_difficulty)
    ways = sum(attack[successes] * sum(evasion[successes + 1 :]) for successes in range(1, dice + 1))
    return Fraction(ways, 6 ** (dice + evasion_dice))


def _ways(dice: int, difficulty: Difficulty) -> list[int]:
    """In how many ways a pool can fall with no success, with one, with two and so on."""
    bad = difficulty.face - 1
    return [comb(dice, n) * (6 - bad) ** n * bad ** (dice - n) for n in range(dice + 1)]

"""Pools of D6: what a roll comes to, and its exact chances (NS-B1, NS-B5, NS-U3)."""

from fractions import Fraction
from itertools import accumulate
from math import comb
from typing import Final, Self

from hantei.kernel import Model, Term, labelled

SATSUBATSU_SIXES: Final = 2
NAMUAMIDABUTSU_SIXES: Final = 3


class Difficulty(Term):
    """The least face that succeeds: 2 for KIDS, 3 EASY, 4 NORMAL, 5 HARD and 6 ULTRA_HARD.

    With the multipleSixes switch, ULTRA_HARD_2 needs two 6s and ULTRA_HARD_3 three.
    """

    KIDS = labelled("Kids", "Kids")
    EASY = labelled("Easy", "Easy")
    NORMAL = labelled("Normal", "Normal")
    HARD = labelled("Hard", "Hard")
    ULTRA_HARD = labelled("Ultra-Hard", "Ultra-Hard")
    ULTRA_HARD_2 = labelled("Ultra-Hard 2", "Ultra-Hard 2(6が2個)")
    ULTRA_HARD_3 = labelled("Ultra-Hard 3", "Ultra-Hard 3(6が3個)")

    @property
    def face(self) -> int:
        return min(_STEP[self] + 2, 6)

    @property
    def needs(self) -> int:
        """NS-U3: how many dice must show the face."""
        return max(_STEP[self] - _STEP[Difficulty.HARD], 1)

    def harder_by(self, steps: int, multiple_sixes: bool) -> "Difficulty":
        """NS-R1: no easier than Kids, and no harder than the table's hardest."""
        if not steps:
            return self
        scale = difficulties(multiple_sixes)
        return scale[min(max(_STEP[self] + steps, 0), len(scale) - 1)]


_STEP: Final = {difficulty: step for step, difficulty in enumerate(Difficulty)}


def difficulties(multiple_sixes: bool) -> list[Difficulty]:
    return [each for each in Difficulty if multiple_sixes or each.needs == 1]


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
    """How many dice met the difficulty. One is enough. Too few 6s for Ultra-Hard 2 or 3 count as none."""

    @classmethod
    def of(cls, faces: list[int], difficulty: Difficulty) -> Self:
        met = sum(face >= difficulty.face for face in faces)
        return cls(faces, difficulty, met if met >= difficulty.needs else 0)

    def __str__(self) -> str:
        return f"{self.difficulty.label.en} [{', '.join(map(str, self.faces))}]"


def critical_in(roll: Roll) -> Critical | None:
    """NS-B5: what the 6s of a melee attack make, if it succeeds."""
    sixes = roll.faces.count(6) if roll.successes else 0
    if sixes >= NAMUAMIDABUTSU_SIXES:
        return Critical.NAMUAMIDABUTSU
    return Critical.SATSUBATSU if sixes >= SATSUBATSU_SIXES else None


def chance_of_success(dice: int, difficulty: Difficulty) -> Fraction:
    return chance_of_successes(dice, difficulty, 1)


def chance_of_sixes(dice: int, difficulty: Difficulty, at_least: int) -> Fraction:
    """That a roll shows so many 6s, and succeeds."""
    return chance_of_successes(dice, Difficulty.ULTRA_HARD, max(at_least, difficulty.needs))


def chance_of_successes(dice: int, difficulty: Difficulty, at_least: int) -> Fraction:
    too_few = range(min(max(at_least, difficulty.needs), dice + 1) if at_least else 0)
    return 1 - Fraction(sum(_ways_to_meet(dice, difficulty, met) for met in too_few), 6**dice)


def chances_by_successes(dice: int, difficulty: Difficulty) -> list[Fraction]:
    return [Fraction(ways, 6**dice) for ways in _ways(dice, difficulty)]


def chance_of_counter(
    dice: int, difficulty: Difficulty, evasion_dice: int, evasion_difficulty: Difficulty
) -> Fraction:
    """NS-B5: the chance that an attack succeeds, and that the evasion has more successes still."""
    attack, evasion = _ways(dice, difficulty), _ways(evasion_dice, evasion_difficulty)
    fewer = accumulate(attack[1:] + [0] * evasion_dice)
    ways = sum(these * of_attack for these, of_attack in zip(evasion[2:], fewer, strict=False))
    return Fraction(ways, 6 ** (dice + evasion_dice))


def _ways(dice: int, difficulty: Difficulty) -> list[int]:
    """In how many ways a pool can fall with no success, with one, with two and so on."""
    ways = [0] * (dice + 1)
    for met in range(dice + 1):
        ways[met if met >= difficulty.needs else 0] += _ways_to_meet(dice, difficulty, met)
    return ways


def _ways_to_meet(dice: int, difficulty: Difficulty, met: int) -> int:
    bad = difficulty.face - 1
    ways: int = comb(dice, met) * (6 - bad) ** met * bad ** (dice - met)
    return ways

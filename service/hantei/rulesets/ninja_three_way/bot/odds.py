"""What a run of blows costs a defender who spends each die where it saves most."""

from functools import lru_cache
from typing import Final, NamedTuple, Self

from ..rules.dice import Difficulty, chance_of_success
from ..view import FighterView, TechniqueView

KNOCK_OUT: Final = 1
"""What going down costs beyond the health, in points of health like every cost here."""
EMERGENCY_DIE: Final = 0.3
"""What one is worth if it is kept for another turn."""
MOST_BLOWS: Final = 5
MOST_DICE: Final = 16
"""The search looks no further ahead, and counts no more dice, than these two."""


class Threat(NamedTuple):
    """A blow that may come in this turn."""

    chance: float
    damage: int
    evasion_difficulty: Difficulty


class Guard(NamedTuple):
    """What a defender has left."""

    health: int
    evasion_dice: int
    emergency_dice: int
    """With its response dice, which do not return either."""

    @classmethod
    def of(cls, fighter: FighterView) -> Self:
        return cls(fighter.health, fighter.evasion_dice, fighter.emergency_dice + fighter.response_dice)

    @property
    def dice(self) -> int:
        return self.evasion_dice + self.emergency_dice

    def spending(self, dice: int) -> "Guard":
        """Evasion dice go first, since they return."""
        own = min(dice, self.evasion_dice)
        return Guard(self.health, self.evasion_dice - own, self.emergency_dice - (dice - own))


@lru_cache(maxsize=4096)
def success(dice: int, difficulty: Difficulty) -> float:
    return float(chance_of_success(max(dice, 0), difficulty))


def strikes_of(technique: TechniqueView, strikes: int, damage: int, aimed: float = 1) -> tuple[Threat, ...]:
    """`aimed` is the chance that they are meant for this defender at all."""
    chance = round(aimed * success(technique.pool, technique.difficulty), 2)
    return (Threat(chance, damage, technique.evasion_difficulty),) * strikes


def expected_cost(guard: Guard, threats: tuple[Threat, ...]) -> float:
    return _cost(_within_limits(guard), threats[:MOST_BLOWS])


def costs_by_dice(guard: Guard, blow: Threat, later: tuple[Threat, ...], given: int = 0) -> list[float]:
    """Of a blow that has come and all the later ones, for each number of dice spent on it, from none."""
    return _costs_by_dice(_within_limits(guard), blow, later[: MOST_BLOWS - 1], given)


def _within_limits(guard: Guard) -> Guard:
    evasion_dice = min(guard.evasion_dice, MOST_DICE)
    return Guard(guard.health, evasion_dice, min(guard.emergency_dice, MOST_DICE - evasion_dice))


@lru_cache(maxsize=32768)
def _cost(guard: Guard, threats: tuple[Threat, ...]) -> float:
    if not threats:
        return 0
    first, later = threats[0], threats[1:]
    return first.chance * min(_costs_by_dice(guard, first, later, 0)) + (1 - first.chance) * _cost(
        guard, later
    )


def _costs_by_dice(guard: Guard, blow: Threat, later: tuple[Threat, ...], given: int) -> list[float]:
    costs = []
    for dice in range(guard.dice + 1):
        health, evasion_dice, emergency_dice = left = guard.spending(dice)
        if blow.damage < health:
            hit = blow.damage + _cost(Guard(health - blow.damage, evasion_dice, emergency_dice), later)
        else:
            hit = health + KNOCK_OUT + EMERGENCY_DIE * emergency_dice
        evaded = success(dice + given, blow.evasion_difficulty)
        spent = EMERGENCY_DIE * (guard.emergency_dice - emergency_dice)
        costs.append(spent + evaded * _cost(left, later) + (1 - evaded) * hit)
    return costs

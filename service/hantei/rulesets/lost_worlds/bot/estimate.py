"""A rough judgement of positions in a duel that has not been solved."""

from collections.abc import Iterable
from functools import lru_cache
from math import sqrt, tanh
from typing import Final

from ..book.instructions import Bonus, each
from ..state import Fighter
from .duel import Duel, Stance

USUAL_SCORE: Final = 2
INITIATIVE: Final = 0.4
"""The body points that a point of `menace` in the next turn is worth."""
GEAR: Final = 1
"""The body points that holding a piece of gear is worth."""
LUCK: Final = 1.5
"""A lead of this many times the root of all body points left wins 88% of fights."""


def chance(duel: Duel, stance: Stance, first: float, second: float) -> float:
    """The first fighter's, with these body points."""
    return (1 + tanh((first - second + _edge(duel, stance)) / (LUCK * sqrt(first + second)))) / 2


def menace(fighter: Fighter, moves: Iterable[int]) -> float:
    """About what the three best of these moves do when they land."""
    bonuses = list(each(Bonus, (effect.instruction for effect in fighter.effects)))
    blows = [
        max(USUAL_SCORE + mod + sum(bonus.amount for bonus in bonuses if not bonus.on or move in bonus.on), 0)
        for move in map(fighter.book.move.__getitem__, moves)
        if (mod := fighter.mod(move)) is not None
    ]
    return sum(sorted(blows)[-3:]) / 3


@lru_cache(maxsize=4096)
def _edge(duel: Duel, stance: Stance) -> float:
    return _strength(duel, stance.alone()) - _strength(duel.swapped, stance.swapped().alone())


@lru_cache(maxsize=4096)
def _strength(duel: Duel, stance: Stance) -> float:
    fighter = duel.laid_out(stance).fighters[0]
    return INITIATIVE * menace(fighter, duel.open_moves(stance)) + GEAR * sum(
        map(fighter.holds, fighter.gear)
    )

"""The exact odds of a pool (NS-B1, NS-B5)."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Odds, Query

from ..rules.abilities import Dice
from ..rules.dice import (
    NAMUAMIDABUTSU_SIXES,
    SATSUBATSU_SIXES,
    Difficulty,
    chance_of_counter,
    chance_of_sixes,
    chance_of_success,
)


class EvasionChances(Model):
    """What comes of spending so many dice on evasion."""

    dice: int
    """The dice rolled to evade."""
    evade: Odds
    """That this roll succeeds."""
    lands: Odds
    """That the attack succeeds and is not evaded."""
    counter: Odds
    """That the attack succeeds, and this roll has more successes: in melee, a counter."""


class Chances(Model):
    """The exact odds of one attack."""

    hit: Odds
    """That the attack roll succeeds."""
    satsubatsu: Odds
    """That it shows two 6s or more: in melee, at least a Satsubatsu."""
    namuamidabutsu: Odds
    """That it shows three 6s or more."""
    evasion: list[EvasionChances]
    """By dice spent, from none up."""


class PoolOdds(Query[Chances]):
    """Exact odds for a pool at a difficulty, and for evading it with each number of dice."""

    rules = ("NS-B1", "NS-B4", "NS-B5")
    cost = 25

    dice: Annotated[int, Meta(ge=0, le=200)]
    """The attack's dice."""
    difficulty: Difficulty = Difficulty.NORMAL
    """The attack's difficulty."""
    evasion_dice: Dice = 6
    """The most evasion dice to give odds for."""
    evasion_difficulty: Difficulty = Difficulty.NORMAL
    """The evasion's difficulty."""

    def answer(self) -> Chances:
        hit = chance_of_success(self.dice, self.difficulty)
        return Chances(
            hit=Odds.of(hit),
            satsubatsu=Odds.of(chance_of_sixes(self.dice, SATSUBATSU_SIXES)),
            namuamidabutsu=Odds.of(chance_of_sixes(self.dice, NAMUAMIDABUTSU_SIXES)),
            evasion=[self._evading(hit, spent) for spent in range(self.evasion_dice + 1)],
        )

    def _evading(self, hit: Fraction, spent: int) -> EvasionChances:
        evade = chance_of_success(spent, self.evasion_difficulty)
        counter = chance_of_counter(self.dice, self.difficulty, spent, self.evasion_difficulty)
        return EvasionChances(spent, Odds.of(evade), Odds.of(hit * (1 - evade)), Odds.of(counter))

"""The adrenaline die, bought with a wound at a round's end (TD-7)."""

from dataclasses import dataclass

WOUND_COST = 1


@dataclass(frozen=True)
class BoosterTrade:
    """Boosters to be had for fatigue."""

    price: int
    """Fatigue for each booster."""
    limit: int

    def most(self, active: int, room: int) -> int:
        """How many can be bought with these active dice, when the booster gauge has this much room."""
        return min(self.limit, active // self.price, room)


TRADES = {5: BoosterTrade(price=1, limit=2), 6: BoosterTrade(price=2, limit=4)}
"""TD-7.2, by the die's face."""


def fatigue_recovered(roll: int) -> int:
    """TD-7.1: 1 to 4 recover that much fatigue; 5 and 6 offer a trade instead."""
    return 0 if roll in TRADES else roll

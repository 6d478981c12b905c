"""How large a duel is solved. These keep a study well within a server's usual time and memory."""

from typing import Final

MOST_STANCES: Final = 10_000
MOST_EXCHANGES: Final = 1_000_000
"""Pairs of choices, over all stances."""
MOST_POSITIONS: Final = 1_000_000
"""Stances that play differently, times the two fighters' maximum body points."""
MOST_TRANSITIONS: Final = 15_000_000
"""Different results of exchanges, times the two fighters' maximum body points."""


class TooLarge(Exception):
    """The duel is past a limit."""

    def __str__(self) -> str:
        return (
            f"The duel is too large to solve. The limits are {MOST_STANCES:,} stances, {MOST_EXCHANGES:,} "
            f"pairs of moves, {MOST_POSITIONS:,} positions and {MOST_TRANSITIONS:,} transitions."
        )

"""What the computer plays for. A win is worth 1 and a loss 0; the rest is there to keep it fighting."""

from enum import IntEnum
from typing import Final

from msgspec.structs import replace

from ..rules.fights import victor
from .duel import Duel, Results


class End(IntEnum):
    """From the first fighter's side. Each is also its place, from the end, in a sequence of values."""

    WON = -5
    LOST = -4
    DRAWN = -3
    RAN = -2
    RAN_FROM = -1


EVEN: Final = 0.5
FLIGHT: Final = 0.05
"""To the runner. An escape gives up the field (LW-B8), but is better than being cut down."""
TO_EITHER: Final = (1, 0, EVEN, FLIGHT, 1 - FLIGHT)
"""By `End`, in a matchup, where both sides are measured alike."""
TO_HARD: Final = (1, 0, 0.3, FLIGHT, 1 - FLIGHT)
"""By `End`. With a draw at a half, it would often trade equal blows until both fell."""

STALLING: Final = 0.01
"""A turn of keeping away, when the other does not and nobody is hurt, counts as this chance of a flight."""
LULL: Final = 0.004
"""Any other turn in which nobody is hurt counts as this chance that the fight comes to a standstill."""
LEAD: Final = 0.2
"""How much of a lead in body points HARD counts as its own at a standstill."""


def fall(duel: Duel, first: int, second: int) -> End:
    """When these body points leave either fighter fallen."""
    one = replace(duel.first, body_points=first)
    winner = victor(one, replace(duel.second, body_points=second))
    return End.DRAWN if winner is None else End.WON if winner is one else End.LOST


def flight(ran: tuple[bool, bool]) -> End:
    return End.DRAWN if all(ran) else End.RAN if ran[0] else End.RAN_FROM


def of_a_standstill(first: int, second: int) -> float:
    """To HARD. A draw would be the truth, but would leave it no aim against an opponent who can keep away."""
    on_points = first**3 / (first**3 + second**3)
    return min(on_points, EVEN + LEAD * (on_points - EVEN))


def impatience(results: Results, *, both_press: bool = False) -> tuple[float, float | None]:
    """The chance with which the fight is reckoned to stop here, and its worth; None for a standstill's.

    HARD, the first fighter, charges itself for keeping away. If it counted on the opponent to do the same, a
    patient one could wait at no cost for a rare risky move. Only a matchup supposes that `both_press`.
    """
    if any(min(result.changes) < 0 or any(result.escaped) for result in results):
        return 0, 0
    kept_away = results[0].kept_away
    if kept_away == (True, False) or (both_press and kept_away == (False, True)):
        return STALLING, TO_EITHER[flight(kept_away)]
    return LULL, EVEN if both_press else None

"""The combat-idea and vice gauges, which checks fill (TD-5.1, TD-6)."""

from bisect import bisect_right

IDEA_CELLS = 8
MAX_CORRUPTION = 10
ANTISOCIAL_AT = (2, 6)
INFAMY_AT = (4, 8)


def gauge_steps(achievement: int, *, on_reaching: bool = False) -> int:
    """TD-5.1: a step each time the achievement exceeds another 5, or, by the switch, reaches it."""
    return achievement // 5 if on_reaching else max(achievement - 1, 0) // 5


def antisocial_level(vice_gauge: int) -> int:
    return bisect_right(ANTISOCIAL_AT, vice_gauge)


def infamy_level(vice_gauge: int) -> int:
    return bisect_right(INFAMY_AT, vice_gauge)

"""The combat-idea and vice gauges, which checks fill (TD-5.1, TD-6)."""

IDEA_CELLS = 8
MAX_CORRUPTION = 10
ANTISOCIAL_AT = (2, 6)
INFAMY_AT = (4, 8)


def gauge_steps(achievement: int, *, on_reaching: bool = False) -> int:
    """TD-5.1: a step each time the achievement exceeds another 5, or, by the switch, reaches it."""
    return achievement // 5 if on_reaching else max(achievement - 1, 0) // 5


def antisocial_level(vice_gauge: int) -> int:
    return sum(vice_gauge >= cell for cell in ANTISOCIAL_AT)


def infamy_level(vice_gauge: int) -> int:
    return sum(vice_gauge >= cell for cell in INFAMY_AT)

"""The gauge by which an overheated weapon cools (TD-2.2)."""

COOLDOWN_CELLS = 6


def cooled(gauge: int, roll: int) -> int:
    """The gauge after one round's D6."""
    return min(gauge + roll, COOLDOWN_CELLS)


def is_cool(gauge: int) -> bool:
    return gauge >= COOLDOWN_CELLS

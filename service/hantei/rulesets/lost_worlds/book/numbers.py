"""How moves and pages are numbered (LW-B1, LW-3.1)."""

from typing import Final

CLOSE: Final = tuple(range(2, 49, 2))
EXTENDED: Final = tuple(range(50, 65, 2))
SPECIAL: Final = tuple(range(70, 85, 2))
ROWS: Final = CLOSE + EXTENDED
MOVES: Final = ROWS + SPECIAL

ESCAPE_MOVE: Final = 62
OPENING_PAGE: Final = 57
EMPTY: Final = 0
"""A matrix cell that names no page."""


def is_distant(move: int) -> bool:
    """Whether a move is made at extended range, as the special ones are too."""
    return move >= EXTENDED[0]


def row_of(move: int) -> int:
    """LW-3.1: a special ranged move has no row of its own, and borrows the one 20 lower."""
    return move - 20 if move in SPECIAL else move


def columns_of(row: int) -> tuple[int, ...]:
    """The owner's moves that can meet the move of this row, in the order of the row's cells."""
    return EXTENDED + SPECIAL if is_distant(row) else CLOSE

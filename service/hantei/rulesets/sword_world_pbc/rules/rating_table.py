"""Sword World's rating table (PBC-B1), which turns a key and a roll of 2D6 into an effect."""

import csv
from importlib.resources import files
from typing import Final

MAX_KEY: Final = 100
"""The first edition's table ends at key 50. The rows above it are the second edition's."""


def _read_table() -> dict[tuple[int, int], int]:
    rows = csv.DictReader((files(__package__) / "rating.csv").read_text("ascii").splitlines())
    return {(int(row["key"]), roll): int(row[str(roll)]) for row in rows for roll in range(3, 13)}


_TABLE: Final = _read_table()
_COMPLETE_EDITION: Final = _TABLE | {(key, 12): 10 for key in (31, 32, 33)}


def rate(key: int, roll: int, *, complete_edition: bool = False) -> int | None:
    """The entry for a key from 0 to 100 and a roll from 2 to 12. A 2 is a fumble, and has none."""
    if roll == 2:
        return None
    return (_COMPLETE_EDITION if complete_edition else _TABLE)[key, roll]

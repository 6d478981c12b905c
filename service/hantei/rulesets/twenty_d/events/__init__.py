"""What happens at a 20D table, a module for each chapter of the rules."""

from . import (
    books,
    characters,
    checks,
    corrections,
    days,
    enemies,
    life,
    options,
    psychological_warfare,
    rounds,
    stamps,
    vice,
    weapons,
)

CHAPTERS = (
    options,
    characters,
    life,
    checks,
    vice,
    weapons,
    rounds,
    enemies,
    psychological_warfare,
    days,
    books,
    stamps,
    corrections,
)

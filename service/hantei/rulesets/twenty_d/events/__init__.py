"""What happens at a 20D table, a module for each chapter of the rules."""

from . import (
    blows,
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
    turns,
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
    turns,
    blows,
    enemies,
    psychological_warfare,
    days,
    books,
    stamps,
    corrections,
)

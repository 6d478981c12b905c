"""What a seat can send, in the order of the action list."""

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
    checks,
    weapons,
    psychological_warfare,
    enemies,
    life,
    rounds,
    days,
    books,
    stamps,
    vice,
    characters,
    corrections,
    options,
)

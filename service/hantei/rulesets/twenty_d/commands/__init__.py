"""What a seat can send, in the order of the action list."""

from . import (
    blows,
    books,
    characters,
    checks,
    corrections,
    days,
    enemies,
    files,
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
    checks,
    blows,
    weapons,
    psychological_warfare,
    enemies,
    life,
    turns,
    rounds,
    days,
    books,
    stamps,
    vice,
    characters,
    files,
    corrections,
    options,
)

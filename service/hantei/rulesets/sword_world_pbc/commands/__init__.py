"""What a seat can send, in the order of the action list."""

from . import (
    characters,
    checks,
    combat,
    conveniences,
    corrections,
    creation,
    dead_stock,
    helping,
    magic,
    options,
    plays,
    rating,
    scenarios,
    stock,
    suits,
)

CHAPTERS = (
    plays,
    checks,
    dead_stock,
    rating,
    stock,
    helping,
    combat,
    magic,
    conveniences,
    scenarios,
    creation,
    characters,
    suits,
    options,
    corrections,
)

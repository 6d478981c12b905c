"""What a seat can send, in the order of the action list."""

from . import (
    characters,
    checks,
    combat,
    conveniences,
    corrections,
    creation,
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

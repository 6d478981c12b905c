"""What the log can say, a module for each chapter of the rules."""

from . import (
    belongings,
    cards,
    characters,
    checks,
    combat,
    conveniences,
    corrections,
    creation,
    options,
    rating,
    secrecy,
    stock,
    time,
)

CHAPTERS = (
    cards,
    checks,
    rating,
    stock,
    combat,
    conveniences,
    belongings,
    time,
    creation,
    characters,
    secrecy,
    options,
    corrections,
)

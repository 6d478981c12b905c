"""What a seat can send, in the order of the action list."""

from . import books, cards, characters, choices, corrections, exchange, fights, growth, importing, options

CHAPTERS = (exchange, choices, cards, fights, growth, characters, importing, books, options, corrections)

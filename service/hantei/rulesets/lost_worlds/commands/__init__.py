"""What a seat can send, in the order of the action list."""

from . import cards, characters, choices, corrections, exchange, fights, growth, options

CHAPTERS = (exchange, choices, cards, fights, growth, characters, options, corrections)

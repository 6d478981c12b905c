"""What a Lost Worlds table's log can say."""

from . import aftermath, characters, choices, corrections, exchange, fights, growth, options

CHAPTERS = (growth, characters, options, exchange, choices, aftermath, fights, corrections)

"""What a Lost Worlds table's log can say."""

from . import aftermath, books, characters, choices, corrections, exchange, fights, growth, options, statuses

CHAPTERS = (growth, characters, options, exchange, choices, aftermath, fights, corrections, books, statuses)

"""Questions about the rules and about a table, which change nothing."""

from . import books, checks, cocofolia, psychological_warfare, rating

CHAPTERS = (rating, psychological_warfare, books, checks, cocofolia)

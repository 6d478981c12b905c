"""Questions about the rules and about a table, which change nothing."""

from . import books, checks, cocofolia, enemies, psychological_warfare, vice

CHAPTERS = (vice, enemies, psychological_warfare, books, checks, cocofolia)

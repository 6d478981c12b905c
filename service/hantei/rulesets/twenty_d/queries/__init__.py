"""Questions about the rules and about a table, which change nothing."""

from . import actions, blows, books, checks, cocofolia, enemies, psychological_warfare, vice

CHAPTERS = (vice, enemies, psychological_warfare, books, checks, blows, actions, cocofolia)

"""What may be asked about the rules, or about a table, by chapter."""

from . import characters, names, roll

CHAPTERS = (roll, names, characters)

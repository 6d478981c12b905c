"""What may be asked about the rules, or about a table, by chapter."""

from . import areas, attacks, characters, dice, odds, ranking

CHAPTERS = (ranking, attacks, areas, dice, odds, characters)

"""Questions that change nothing, most of them for tables that play with paper books."""

from . import cards, cocofolia, exchange, lookup, reach

CHAPTERS = (reach, exchange, lookup, cards, cocofolia)

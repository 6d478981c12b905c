"""What the log can say, a module for each chapter of the rules."""

from . import cards, characters, checks, combat, conveniences, corrections, creation, options, rating, stock

CHAPTERS = (cards, checks, rating, stock, combat, conveniences, creation, characters, options, corrections)

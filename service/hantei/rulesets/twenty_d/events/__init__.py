"""What happens at a 20D table, a module for each chapter of the rules."""

from . import books, checks, corrections, days, enemies, life, rounds, stamps, vice, weapons

CHAPTERS = (life, checks, vice, weapons, rounds, enemies, days, books, stamps, corrections)

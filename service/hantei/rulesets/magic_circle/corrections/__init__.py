"""The SD's corrections by hand, on the record. What follows from a number follows from its correction."""

from . import character, check, table

CHAPTERS = (character, check, table)

"""What seats send, by chapter."""

from . import attacks, characters, corrections, ending, evasion, movement, options, restriction, turns

CHAPTERS = (movement, attacks, evasion, turns, characters, ending, options, restriction, corrections)
"""In the order of the action list, whose first allowed action is therefore a sensible one."""

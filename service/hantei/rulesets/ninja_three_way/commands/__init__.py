"""What seats send, by rule chapter."""

from . import attacks, corrections, ending, evasion, movement, restriction, roster, turns

CHAPTERS = (movement, attacks, evasion, turns, roster, ending, restriction, corrections)
"""In the order of the action list, whose first allowed action is therefore a sensible one."""

"""What the log records. A battle has no secrets, so every event goes to everyone."""

from . import attacks, characters, corrections, ending, evasion, movement, options, restriction, turns

CHAPTERS = (characters, movement, options, turns, attacks, evasion, restriction, ending, corrections)

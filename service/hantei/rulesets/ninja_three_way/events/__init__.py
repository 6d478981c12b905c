"""What the log records. A battle has no secrets, so every event goes to everyone."""

from . import blows, corrections, ending, restriction, roster, turns

CHAPTERS = (roster, turns, blows, restriction, ending, corrections)

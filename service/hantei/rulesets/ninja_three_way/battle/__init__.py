"""What the rules do by themselves between commands, and the steps at which they wait."""

from . import blows, ending, turns

CHAPTERS = (turns, blows, ending)

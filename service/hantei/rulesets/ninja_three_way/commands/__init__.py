"""What seats send, by chapter."""

from . import (
    aid,
    arrivals,
    attacks,
    characters,
    corrections,
    ending,
    evasion,
    movement,
    options,
    restriction,
    satsubatsu,
    scenes,
    turns,
)

CHAPTERS = (
    *(movement, attacks, aid, evasion, satsubatsu, turns, arrivals, characters, scenes),
    *(ending, options, restriction, corrections),
)
"""In the order of the action list, whose first allowed action is therefore a sensible one."""

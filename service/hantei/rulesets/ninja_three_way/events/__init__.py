"""What the log records. An event goes to everyone, unless it holds the numbers of a secret or hidden NPC."""

from . import (
    attacks,
    characters,
    checks,
    corrections,
    ending,
    evasion,
    harm,
    movement,
    options,
    restriction,
    satsubatsu,
    secrecy,
    turns,
)

CHAPTERS = (
    *(characters, movement, options, turns, attacks, evasion, restriction, ending, corrections),
    *(checks, harm, satsubatsu, secrecy),
)

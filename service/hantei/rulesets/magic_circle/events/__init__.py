"""What the log records. The game is played in the open, but for a character whose figures are secret."""

from . import (
    bans,
    characters,
    check,
    corrections,
    declaration,
    deletion,
    hero_points,
    narration,
    offers,
    options,
    plays,
    reactions,
    registration,
    roll,
    scene,
    universal,
)

CHAPTERS = (
    declaration,
    offers,
    roll,
    hero_points,
    narration,
    registration,
    universal,
    scene,
    reactions,
    plays,
    bans,
    deletion,
    characters,
    options,
    corrections,
    check,
)

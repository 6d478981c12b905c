"""What the log records. The game is played in the open, so every event goes to everyone."""

from . import (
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
    plays,
    deletion,
    characters,
    options,
    corrections,
    check,
)

"""What seats send, by chapter. The first five are the stages of a check (MC-1)."""

from . import (
    characters,
    corrections,
    declaration,
    deletion,
    hero_points,
    importing,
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
    importing,
    options,
    corrections,
)
"""In the order of the action list."""

"""What seats send, by chapter. The first five are the stages of a check (MC-1)."""

from . import (
    bans,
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
    reactions,
    registration,
    roll,
    scene,
    secrets,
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
    importing,
    secrets,
    options,
    corrections,
)
"""In the order of the action list."""

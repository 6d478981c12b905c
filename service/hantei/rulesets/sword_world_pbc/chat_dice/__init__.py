"""Chat commands for Sword World: the original game's, with dice, and this variant's, with cards."""

from .with_cards import SWORD_WORLD_PBC
from .with_dice import SWORD_WORLD

DICE_SYSTEMS = (SWORD_WORLD, SWORD_WORLD_PBC)

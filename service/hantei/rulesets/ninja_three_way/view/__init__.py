"""What a seat sees of a battle, with every sum done."""

from .building import look
from .types import ActionView, BattleView, EvasionView, FighterView, TechniqueView

__all__ = ["ActionView", "BattleView", "EvasionView", "FighterView", "TechniqueView", "look"]

"""What a seat sees. Unplayed cards, sealed choices, hidden fighters and some statuses are secret."""

from .fighters import FighterView
from .table import LostWorldsView, TargetChoice, look

__all__ = ["FighterView", "LostWorldsView", "TargetChoice", "look"]

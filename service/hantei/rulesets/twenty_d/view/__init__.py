"""What a seat sees of a 20D table. Enemies' figures, hidden enemies and some statuses are secret."""

from .enemies import EnemyView
from .pcs import PcView
from .table import BookView, TwentyDView, look

__all__ = ["BookView", "EnemyView", "PcView", "TwentyDView", "look"]

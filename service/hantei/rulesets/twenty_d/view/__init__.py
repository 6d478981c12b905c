"""What a seat sees of a 20D table. Its only secrets are enemies' figures."""

from .enemies import EnemyView
from .pcs import PcView
from .table import BookView, TwentyDView, look

__all__ = ["BookView", "EnemyView", "PcView", "TwentyDView", "look"]

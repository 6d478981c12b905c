"""What a seat sees of a Sword World PBC table. `look` builds it."""

from .characters import PersonView, SpellView
from .steps import CheckView, ReadingView, SideView
from .table import CombatView, PbcView

__all__ = ["CheckView", "CombatView", "PbcView", "PersonView", "ReadingView", "SideView", "SpellView"]

"""What a seat sees of a Sword World PBC table. `look` builds it."""

from .characters import PersonView, SkillView, SpellView, WeaponView
from .steps import CheckView, ReadingView, SideView
from .table import CombatView, PbcView

__all__ = [
    "CheckView",
    "CombatView",
    "PbcView",
    "PersonView",
    "ReadingView",
    "SideView",
    "SkillView",
    "SpellView",
    "WeaponView",
]

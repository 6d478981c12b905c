"""What a seat sees of a Sword World PBC table. `look` builds it."""

from .characters import AttackView, PersonView, SkillView, SpellView, WeaponView
from .steps import CheckView, ReadingView, SideView
from .table import CombatView, PbcView

__all__ = [
    "AttackView",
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

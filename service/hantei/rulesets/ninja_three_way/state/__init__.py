"""What a three-way battle holds."""

from .battle import Action, Battle, BattleStep, Team, new_battle
from .fighter import Fighter
from .terms import CharacterIds, CharacterKind, Ending, Outcome, Phase, Remark, TeamName

__all__ = [
    "Action",
    "Battle",
    "BattleStep",
    "CharacterIds",
    "CharacterKind",
    "Ending",
    "Fighter",
    "Outcome",
    "Phase",
    "Remark",
    "Team",
    "TeamName",
    "new_battle",
]

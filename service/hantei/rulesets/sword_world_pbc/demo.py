"""A master and four adventurers, with the first scenario dealt."""

from typing import Final

from msgspec.structs import replace

from hantei.kernel import Table

from .commands.characters import AddCharacter
from .commands.scenarios import StartScenario
from .options import DeadSuitRule
from .rules.upkeep import tidy_up
from .state.cards import Suit
from .state.sheet import Abilities, Armour, Effect, Skill, SkillLevel, Spell, Weapon
from .state.table import Pbc

PARTY: Final = [
    AddCharacter(
        "Aldo",
        Abilities(dexterity=15, agility=13, intelligence=11, strength=18, life=19, mind=12),
        Suit.SPADES,
        [SkillLevel(Skill.FIGHTER, 3), SkillLevel(Skill.RANGER, 1)],
        weapons=[Weapon("Broadsword", key=16)],
        armour=Armour(key=18, evasion_modifier=1),
        experience=1000,
    ),
    AddCharacter(
        "Brina",
        Abilities(dexterity=19, agility=20, intelligence=14, strength=10, life=12, mind=13),
        Suit.HEARTS,
        [SkillLevel(Skill.THIEF, 3), SkillLevel(Skill.BARD, 1)],
        weapons=[Weapon("Dagger", key=5, critical_value=9)],
        armour=Armour(key=5),
        experience=1000,
    ),
    AddCharacter(
        "Cedric",
        Abilities(dexterity=12, agility=12, intelligence=20, strength=8, life=11, mind=19),
        Suit.DIAMONDS,
        [SkillLevel(Skill.SORCERER, 3), SkillLevel(Skill.SAGE, 2)],
        armour=Armour(key=3),
        spells=[Spell("Fireball", Skill.SORCERER, 15, Effect.DAMAGE, key=10, area=True)],
        experience=1000,
    ),
    AddCharacter(
        "Dara",
        Abilities(dexterity=13, agility=11, intelligence=15, strength=14, life=16, mind=18),
        Suit.CLUBS,
        [SkillLevel(Skill.PRIEST, 3), SkillLevel(Skill.FIGHTER, 1)],
        weapons=[Weapon("Mace", key=14)],
        armour=Armour(key=14),
        spells=[Spell("Mend", Skill.PRIEST, 5, Effect.HEALING, key=10)],
        experience=1000,
    ),
]


def lay_demo(game: Pbc, table: Table) -> None:
    for entry, dead_suit in zip(PARTY, reversed(Suit), strict=True):
        dead = None if game.options.dead_suit is DeadSuitRule.OFF else dead_suit
        replace(entry, seat=table.add_seat(entry.name).id, dead_suit=dead).apply(game, table)
    StartScenario().apply(game, table)
    tidy_up(game, table)

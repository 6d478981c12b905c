"""The numbers that follow from a sheet (PBC-1.1, 3.1, B4 to B9)."""

from collections.abc import Mapping
from typing import Final, NamedTuple, Protocol

from msgspec.structs import astuple

from ..state.sheet import MAX_LEVEL, Abilities, Ability, Armour, Monster, Skill, Spell, Weapon

AVERAGE_ROLL: Final = 7
"""What a monster's fixed value holds in place of a card."""
BARE_HANDS: Final = Weapon("-", key=0)

_LADDER: Final = (500, 1000, 1500, 2000, 3000, 4000, 5000, 7000, 9000, 12000, 15000, 20000, 30000)
_FIRST_RUNG: Final = {
    Skill.RANGER: 0, Skill.SAGE: 0, Skill.BARD: 0,
    Skill.FIGHTER: 1, Skill.THIEF: 1, Skill.PRIEST: 1,
    Skill.SHAMAN: 2,
    Skill.SORCERER: 3,
}  # fmt: skip
LEVEL_COSTS: Final = {skill: _LADDER[rung : rung + MAX_LEVEL] for skill, rung in _FIRST_RUNG.items()}
"""PBC-B5: the experience that each level of a skill costs."""


class Rated(Protocol):
    """A character, whether in the game, in a view, or as a `Build`."""

    @property
    def level(self) -> int: ...
    @property
    def bonuses(self) -> Abilities: ...
    @property
    def armour(self) -> Armour: ...
    @property
    def monster(self) -> Monster | None: ...
    def level_in(self, skill: Skill) -> int: ...


class Build(NamedTuple):
    """All that a character's figures turn on, in a form that can key a cache."""

    abilities: Abilities
    skills: tuple[tuple[Skill, int], ...]
    armour: Armour
    monster: Monster | None

    @property
    def level(self) -> int:
        return self.monster.level if self.monster else adventurer_level(dict(self.skills))

    @property
    def bonuses(self) -> Abilities:
        return bonuses_of(self.abilities)

    def level_in(self, skill: Skill) -> int:
        return dict(self.skills).get(skill, 0)


class Footing(NamedTuple):
    """How a character goes into a check."""

    base_value: int
    skilled: bool = True

    def plus(self, modifier: int) -> "Footing":
        return Footing(self.base_value + modifier, self.skilled)


def bonuses_of(abilities: Abilities) -> Abilities:
    """PBC-1.1: a sixth of each ability, rounded down."""
    return Abilities(*[points // 6 for points in astuple(abilities)])


def adventurer_level(skills: Mapping[Skill, int]) -> int:
    """PBC-B4: the highest adventurer skill."""
    highest = 0
    for skill, level in skills.items():  # This runs at every event, where `max` costs three times as much.
        if level > highest and skill is not Skill.MERCHANT:
            highest = level
    return highest


def with_skill(level: int, bonus: int) -> Footing:
    """PBC-3.1: skill level + ability bonus. Without the skill there is no bonus either."""
    return Footing(level + bonus) if level else Footing(0, skilled=False)


def with_level(who: Rated, ability: Ability | None) -> Footing:
    """PBC-B8, B9: adventurer level + ability bonus, as in resistance and death checks."""
    if who.monster and ability is Ability.LIFE:
        return Footing(who.monster.life_resistance - AVERAGE_ROLL)
    if who.monster and ability is Ability.MIND:
        return Footing(who.monster.mental_resistance - AVERAGE_ROLL)
    return Footing(who.level + (who.bonuses[ability] if ability else 0))


def footing(
    who: Rated, skill: Skill | None, ability: Ability | None, by_level: bool, base_value: int | None
) -> Footing:
    """The footing for any check. A monster goes by its level in whatever it has no skill for."""
    if base_value is not None:
        return Footing(base_value)
    level = who.level_in(skill) if skill else 0
    if by_level or (who.monster and not level):
        return with_level(who, ability)
    return with_skill(level, who.bonuses[ability] if ability else 0)


def fighting_level(who: Rated, skill: Skill | None = None) -> int:
    return who.level_in(skill) if skill else max(who.level_in(Skill.FIGHTER), who.level_in(Skill.THIEF))


def accuracy(who: Rated, weapon: Weapon) -> Footing:
    """PBC-B6: skill + dexterity bonus."""
    if who.monster:
        return Footing(who.monster.accuracy - AVERAGE_ROLL)
    return with_skill(fighting_level(who, weapon.skill), who.bonuses.dexterity).plus(weapon.accuracy_modifier)


def damage_bonus(who: Rated, weapon: Weapon) -> int:
    """PBC-B6: skill + strength bonus."""
    level = fighting_level(who, weapon.skill)
    return with_skill(level, who.bonuses.strength).base_value + weapon.damage_modifier


def evasion(who: Rated) -> Footing:
    """PBC-B7: skill + agility bonus."""
    if who.monster:
        return Footing(who.monster.evasion - AVERAGE_ROLL)
    return with_skill(fighting_level(who), who.bonuses.agility).plus(who.armour.evasion_modifier)


def magic_power(who: Rated, spell: Spell) -> int:
    """PBC-B8: skill + intelligence bonus."""
    return with_skill(who.level_in(spell.skill), who.bonuses.intelligence).base_value


def spell_cost(base_cost: int, level: int, expansion: int = 1) -> int:
    """PBC-B8: base cost ÷ skill level, rounded up, then multiplied."""
    return -(-base_cost // level) * expansion


def resisted_key(key: int) -> int:
    """PBC-B8: a resisted spell reads the table ten rows lower."""
    return max(key - 10, 0)

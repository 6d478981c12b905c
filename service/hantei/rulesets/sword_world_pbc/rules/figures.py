"""The numbers that follow from a sheet (PBC-1.1, 3.1, B4 to B9), with its statuses' modifiers (R1)."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, Protocol

from msgspec.structs import astuple

from hantei.kernel import folded, modifier_to

from ..state.sheet import (
    MAX_LEVEL,
    Abilities,
    Ability,
    Arm,
    Armour,
    Monster,
    MonsterAttack,
    OtherSkill,
    Skill,
    Spell,
    Weapon,
)
from ..state.statuses import Status, StatusFigure
from .rating_table import MAX_KEY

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
_RESISTANCES: Final[dict[Ability | None, tuple[StatusFigure]]] = {
    Ability.LIFE: (StatusFigure.LIFE_RESISTANCE,),
    Ability.MIND: (StatusFigure.MENTAL_RESISTANCE,),
}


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
    @property
    def statuses(self) -> Sequence[Status]: ...
    @property
    def other_skills(self) -> Sequence[OtherSkill]: ...
    def level_in(self, skill: Skill) -> int: ...


class Build(NamedTuple):
    """All that a character's figures turn on, in a form that can key a cache."""

    abilities: Abilities
    skills: tuple[tuple[Skill, int], ...]
    armour: Armour
    monster: Monster | None
    statuses: tuple[Status, ...] = ()
    other_skills: tuple[OtherSkill, ...] = ()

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
    if Skill.MERCHANT in skills:
        skills = {skill: level for skill, level in skills.items() if skill is not Skill.MERCHANT}
    return max(skills.values()) if skills else 0


def with_skill(level: int, bonus: int) -> Footing:
    """PBC-3.1: skill level + ability bonus. Without the skill there is no bonus either."""
    return Footing(level + bonus) if level else Footing(0, skilled=False)


def modified(who: Rated, footing: Footing, *figures: StatusFigure) -> Footing:
    """PBC-R1: with the modifiers to all checks, and to these figures."""
    return footing.plus(modifier_to(who.statuses, StatusFigure.CHECKS, *figures)) if who.statuses else footing


def with_level(who: Rated, ability: Ability | None) -> Footing:
    """PBC-B8, B9: adventurer level + ability bonus, as in resistance and death checks."""
    if who.monster and ability is Ability.LIFE:
        base_value = who.monster.life_resistance - AVERAGE_ROLL
    elif who.monster and ability is Ability.MIND:
        base_value = who.monster.mental_resistance - AVERAGE_ROLL
    else:
        base_value = who.level + (who.bonuses[ability] if ability else 0)
    return modified(who, Footing(base_value), *_RESISTANCES.get(ability, ()))


def other_level(who: Rated, name: str) -> int:
    return next((known.level for known in who.other_skills if folded(known.name) == folded(name)), 0)


def footing(
    who: Rated,
    skill: Skill | None,
    ability: Ability | None,
    by_level: bool,
    base_value: int | None,
    other_skill: str | None = None,
) -> Footing:
    """The footing for any check. A monster goes by its level in whatever it has no skill for."""
    if base_value is not None:
        return Footing(base_value)
    level = other_level(who, other_skill) if other_skill else who.level_in(skill) if skill else 0
    if by_level or (who.monster and not level):
        return with_level(who, ability)
    return modified(who, with_skill(level, who.bonuses[ability] if ability else 0))


def fighting_level(who: Rated, skill: Skill | None = None) -> int:
    return who.level_in(skill) if skill else max(who.level_in(Skill.FIGHTER), who.level_in(Skill.THIEF))


def accuracy(who: Rated, arm: Arm) -> Footing:
    """PBC-B6: skill + dexterity bonus."""
    if who.monster:
        own = arm.accuracy if isinstance(arm, MonsterAttack) else None
        plain = Footing((who.monster.accuracy if own is None else own) - AVERAGE_ROLL)
    else:
        assert isinstance(arm, Weapon)
        plain = with_skill(fighting_level(who, arm.skill), who.bonuses.dexterity).plus(arm.accuracy_modifier)
    return modified(who, plain, StatusFigure.ACCURACY)


def weapon_key(who: Rated, weapon: Weapon) -> int:
    return min(max(weapon.key + modifier_to(who.statuses, StatusFigure.WEAPON_KEY), 0), MAX_KEY)


def damage_bonus(who: Rated, weapon: Weapon) -> int:
    """PBC-B6: skill + strength bonus."""
    plain = with_skill(fighting_level(who, weapon.skill), who.bonuses.strength).base_value
    return plain + weapon.damage_modifier + modifier_to(who.statuses, StatusFigure.DAMAGE)


def fixed_damage(who: Rated, arm: Arm) -> int:
    """What a monster's hit does."""
    assert who.monster
    own = arm.strike if isinstance(arm, MonsterAttack) else None
    plain = who.monster.strike if own is None else own
    return max(plain + modifier_to(who.statuses, StatusFigure.DAMAGE), 0)


def reduction(who: Rated) -> int:
    """PBC-B6: what comes off a blow besides the armour's rating: the level, or a monster's defence."""
    modifier = modifier_to(who.statuses, StatusFigure.DEFENCE)
    if who.monster:
        return max(who.monster.defence + modifier, 0)
    return who.level + who.armour.reduction_modifier + modifier


def evasion(who: Rated) -> Footing:
    """PBC-B7: skill + agility bonus."""
    if who.monster:
        plain = Footing(who.monster.evasion - AVERAGE_ROLL)
    else:
        plain = with_skill(fighting_level(who), who.bonuses.agility).plus(who.armour.evasion_modifier)
    return modified(who, plain, StatusFigure.EVASION)


def magic_power(who: Rated, spell: Spell) -> int:
    """PBC-B8: skill + intelligence bonus."""
    plain = with_skill(who.level_in(spell.skill), who.bonuses.intelligence).base_value
    return plain + modifier_to(who.statuses, StatusFigure.MAGIC_POWER)


def casting(who: Rated, spell: Spell) -> Footing:
    return modified(who, Footing(magic_power(who, spell)))


def spell_cost(base_cost: int, level: int, expansion: int = 1) -> int:
    """PBC-B8: base cost ÷ skill level, rounded up, then multiplied."""
    return -(-base_cost // level) * expansion


def resisted_key(key: int) -> int:
    """PBC-B8: a resisted spell reads the table ten rows lower."""
    return max(key - 10, 0)

"""What a character sheet holds: abilities, skills, arms, spells, and a monster's figures."""

from enum import auto
from typing import Annotated, Final

from msgspec import Meta, Struct

from hantei.kernel import Name, Term, labelled

from ..rules.arithmetic import NO_CRITICAL
from ..rules.rating_table import MAX_KEY

MAX_LEVEL: Final = 10
MAX_MONSTER_LEVEL: Final = 99
MAX_POINTS: Final = 999
MAX_COUNT: Final = 999_999_999
"""Where stock, experience and money stop, so that they stay inside 32 bits."""

Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
Count = Annotated[int, Meta(ge=0, le=MAX_COUNT)]
Modifier = Annotated[int, Meta(ge=-MAX_POINTS, le=MAX_POINTS)]
Key = Annotated[int, Meta(ge=0, le=MAX_KEY, description="The key: a row of the rating table.")]
CriticalValue = Annotated[
    int, Meta(ge=3, le=NO_CRITICAL, description="The least good card that makes a critical; 13 for none.")
]


class Value(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    """A record that never changes, so that the game, its views and a cache can all share one."""


class Ability(Term):
    """One of the six abilities."""

    DEXTERITY = labelled("dexterity", "器用度")
    AGILITY = labelled("agility", "敏捷度")
    INTELLIGENCE = labelled("intelligence", "知力")
    STRENGTH = labelled("strength", "筋力")
    LIFE = labelled("life", "生命力")
    MIND = labelled("mind", "精神力")


class Skill(Term):
    """The eight adventurer skills, and Merchant, which is not one."""

    FIGHTER = labelled("Fighter", "ファイター")
    THIEF = labelled("Thief", "シーフ")
    RANGER = labelled("Ranger", "レンジャー")
    SAGE = labelled("Sage", "セージ")
    BARD = labelled("Bard", "バード")
    SORCERER = labelled("Sorcerer", "ソーサラー")
    PRIEST = labelled("Priest", "プリースト")
    SHAMAN = labelled("Shaman", "シャーマン")
    MERCHANT = labelled("Merchant", "マーチャント")


class Abilities(Value, frozen=True):
    """A number for each ability."""

    dexterity: Points
    """器用度."""
    agility: Points
    """敏捷度."""
    intelligence: Points
    """知力."""
    strength: Points
    """筋力."""
    life: Points
    """生命力."""
    mind: Points
    """精神力."""

    def __getitem__(self, ability: Ability) -> int:
        points: int = getattr(self, ability.lower())
        return points


class SkillLevel(Value, frozen=True):
    """A skill at a level."""

    skill: Skill
    """The skill."""
    level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
    """Its level."""


class Weapon(Value, frozen=True):
    """A weapon, as the table enters it from its rulebook."""

    name: Name
    key: Key
    critical_value: CriticalValue = 10
    skill: Skill | None = None
    """The skill that wields it; by default the better of Fighter and Thief."""
    accuracy_modifier: Modifier = 0
    """Added to attack checks."""
    damage_modifier: Modifier = 0
    """Added to damage."""


class Armour(Value, frozen=True):
    """Armour and shield together."""

    key: Key = 0
    evasion_modifier: Modifier = 0
    """Added to evasion checks, as a shield is."""
    reduction_modifier: Modifier = 0
    """Added to what the armour takes off a blow."""


class Effect(Term):
    """What a spell does: DAMAGE and HEALING read the rating table, and the table narrates any OTHER."""

    DAMAGE = auto()
    HEALING = auto()
    OTHER = auto()


class Spell(Value, frozen=True):
    """A spell, as the table enters it from its rulebook."""

    name: Name
    skill: Skill
    """The skill that casts it."""
    base_cost: Annotated[int, Meta(ge=1, le=MAX_POINTS)]
    """Its cost in mental points at skill level 1."""
    effect: Effect = Effect.OTHER
    """What it does."""
    key: Key = 0
    critical_value: CriticalValue = 10
    resistible: bool = True
    """Whether its targets resist. Nobody resists healing, or a spell of their own."""
    area: bool = False
    """Whether it takes several targets without being expanded."""


class Monster(Value, frozen=True):
    """A monster's figures, as its book prints the fixed values."""

    level: Annotated[int, Meta(ge=0, le=MAX_MONSTER_LEVEL)]
    """Its monster level."""
    accuracy: Points
    """攻撃点: the fixed value of its attacks."""
    strike: Points
    """打撃点: the damage that its hits do."""
    evasion: Points
    """回避点: the fixed value of its evasion."""
    defence: Points
    """防御点: what it takes off a blow."""
    life_resistance: Points
    """The fixed value of its life resistance and death checks."""
    mental_resistance: Points
    """The fixed value of its resistance to spells."""
    fixed: bool = True
    """Whether it uses those values as they stand, or 7 less and a card of the master's."""


Skills = Annotated[list[SkillLevel], Meta(max_length=len(Skill), description="Skills, each listed once.")]
Weapons = Annotated[list[Weapon], Meta(max_length=8, description="Weapons; the first is the usual one.")]
Spells = Annotated[list[Spell], Meta(max_length=64, description="The spells that the character can cast.")]

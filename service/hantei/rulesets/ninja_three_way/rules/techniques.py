"""Skills, jitsu and gear as the table enters them: dice, difficulty, damage and area (NS-B3)."""

from enum import auto
from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import JapaneseName, Model, Name, Term, Text, folded, invalid

from .abilities import MAX_DICE, Abilities, Points
from .dice import Difficulty
from .grid import MAX_SIDE

MAX_TECHNIQUES: Final = 12
MAX_STRIKES: Final = 10

Damage = Annotated[int, Meta(ge=0, le=99)]
DiceModifier = Annotated[int, Meta(ge=-MAX_DICE, le=MAX_DICE)]


class Style(Term):
    """MELEE rolls Karate, SHOOTING rolls Wazamae, and JITSU rolls Neuron + Jitsu."""

    MELEE = auto()
    SHOOTING = auto()
    JITSU = auto()


class Shape(Term):
    """What an area covers.

    A BURST spreads from a centre square. A ZONE covers the same squares and has no centre. A SWEEP spreads
    from the attacker. A LINE runs from the attacker to the square aimed at.
    """

    BURST = auto()
    ZONE = auto()
    SWEEP = auto()
    LINE = auto()


class Area(Model):
    """The spread of an area attack."""

    shape: Shape = Shape.BURST
    """What it covers."""
    radius: Annotated[int, Meta(ge=0, le=MAX_SIDE)] = 1
    """How many squares it spreads each way: 1 makes 3 × 3. A line does not spread."""
    centre_damage: Damage = 0
    """More damage for whoever is on a burst's centre square."""
    added_damage: Damage = 0
    """More damage for the one character that the attacker singles out."""
    added_effect: Name | None = None
    """Any other effect on the character singled out, for the NM to apply."""
    spares_team: bool = False
    """Whether it passes over the attacker's team-mates."""

    @property
    def singles_out(self) -> bool:
        return bool(self.added_damage or self.added_effect)


class Technique(Model):
    """One way of attacking: a weapon, a skill or a jitsu."""

    name: Name
    style: Style = Style.MELEE
    """Which pool it rolls. Only melee needs adjacency, scores a Satsubatsu or can be countered."""
    dice: Annotated[int, Meta(ge=1, le=2 * MAX_DICE)] | None = None
    """The dice of each strike, in place of the style's pool."""
    bonus_dice: DiceModifier = 0
    """Dice added to each strike, or taken from it."""
    difficulty: Difficulty = Difficulty.NORMAL
    """The difficulty of the attack."""
    damage: Damage = 1
    """The health that a hit takes."""
    evasion_difficulty: Difficulty = Difficulty.NORMAL
    """The difficulty of evading it."""
    range: Annotated[int, Meta(ge=1, le=MAX_SIDE)] | None = None
    """How many squares away it can be aimed; without one, anywhere in sight. Melee has none."""
    strikes: Annotated[int, Meta(ge=1, le=MAX_STRIKES)] = 1
    """How many attacks it makes in one action, each at a target of its own."""
    mind_cost: Points = 0
    """The mind that one action with it costs."""
    area: Area | None = None
    """Its spread, if it is an area attack."""
    name_ja: JapaneseName | None = None

    @property
    def label(self) -> Text:
        return Text.named(self.name, self.name_ja)

    @property
    def spellings(self) -> set[str]:
        """Its names, in the form in which names compare."""
        return {folded(self.name), folded(self.label.ja)}


Techniques = Annotated[list[Technique], Meta(min_length=1, max_length=MAX_TECHNIQUES)]


def basic_techniques() -> list[Technique]:
    return [
        Technique("Bare hands", name_ja="素手"),
        Technique("Shuriken", Style.SHOOTING, name_ja="スリケン"),
    ]


def pool_of(technique: Technique, abilities: Abilities) -> int:
    """NS-B3: the dice of one strike."""
    match technique.style:
        case Style.MELEE:
            pool = abilities.karate
        case Style.SHOOTING:
            pool = abilities.wazamae
        case Style.JITSU:
            pool = abilities.neuron + abilities.jitsu
    return max((technique.dice or pool) + technique.bonus_dice, 0)


def check_techniques(techniques: list[Technique]) -> None:
    """Refuse a list that contradicts itself."""
    taken: set[str] = set()
    for place, technique in enumerate(techniques):
        at, area = f"techniques[{place}]", technique.area
        if technique.spellings & taken:
            raise invalid(f"{at}.name", Text("two techniques have this name", "同じ名前の攻撃手段があります"))
        taken |= technique.spellings
        if technique.style is Style.MELEE and technique.range not in (None, 1):
            raise invalid(f"{at}.range", Text("melee needs adjacency", "近接攻撃は隣接マスにしか届きません"))
        if area and area.centre_damage and area.shape is not Shape.BURST:
            problem = Text("only a BURST has a centre", "中心点があるのは BURST だけです")
            raise invalid(f"{at}.area.centreDamage", problem)

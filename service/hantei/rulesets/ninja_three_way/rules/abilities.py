"""A character's four abilities, and the figures that follow from them (NS-B2)."""

from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import Model

MAX_ABILITY: Final = 50
MAX_DICE: Final = 50
MAX_POINTS: Final = 999
LEAST_MOVE: Final = 2

Ability = Annotated[int, Meta(ge=0, le=MAX_ABILITY)]
Dice = Annotated[int, Meta(ge=0, le=MAX_DICE)]
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
MaxHealth = Annotated[int, Meta(ge=1, le=MAX_POINTS)]


class Abilities(Model):
    """The four abilities."""

    karate: Annotated[int, Meta(ge=1, le=MAX_ABILITY)] = 3
    """カラテ: the melee pool, and health."""
    neuron: Ability = 3
    """ニューロン: mind and initiative."""
    wazamae: Ability = 3
    """ワザマエ: the shooting pool."""
    jitsu: Ability = 0
    """ジツ: with Neuron, the jitsu pool."""


class Overrides(Model):
    """Figures that skills or gear have changed. One left out follows from the abilities."""

    max_health: MaxHealth | None = None
    """In place of Karate."""
    max_mind: Points | None = None
    """In place of Neuron."""
    initiative: Points | None = None
    """In place of Neuron."""
    move: Ability | None = None
    """In place of half the higher of Karate and Wazamae."""
    max_evasion_dice: Dice | None = None
    """In place of the highest ability."""


class Figures(Model):
    """What follows from a character's abilities."""

    max_health: int
    """Health when unhurt (体力)."""
    max_mind: int
    """Mind when fresh (精神力)."""
    initiative: int
    """The highest acts first."""
    move: int
    """How many squares one move covers (脚力)."""
    max_evasion_dice: int
    """The evasion dice that each turn starts with."""


def figures_of(abilities: Abilities, overrides: Overrides) -> Figures:
    """NS-B2."""
    karate, neuron, wazamae = abilities.karate, abilities.neuron, abilities.wazamae
    return Figures(
        max_health=_unless(overrides.max_health, karate),
        max_mind=_unless(overrides.max_mind, neuron),
        initiative=_unless(overrides.initiative, neuron),
        move=_unless(overrides.move, max((max(karate, wazamae) + 1) // 2, LEAST_MOVE)),
        max_evasion_dice=_unless(overrides.max_evasion_dice, max(karate, neuron, wazamae, abilities.jitsu)),
    )


def _unless(override: int | None, derived: int) -> int:
    return derived if override is None else override

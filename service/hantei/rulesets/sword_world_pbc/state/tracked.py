"""The public numbers whose changes go out with the events.

The state's own hand and deck sizes would tell what was sealed, so these hold the sizes that are shown.
"""

from typing import TYPE_CHECKING, ClassVar, Final, NamedTuple

from msgspec import Struct

from hantei.kernel import Tracked

from .sheet import Abilities, Armour, Monster

if TYPE_CHECKING:
    from .table import Person

NO_MONSTER: Final = Monster(0, 0, 0, 0, 0, 0, 0)
"""Stands in for the figures that a PC or an NPC lacks. It never changes, so it is never told."""

_ON_SHEET: Final = (
    *("life_points", "mental_points", "stock", "dead_cards_played", "experience", "money", "birth", "level"),
    *(f"abilities.{name}" for name in Abilities.__struct_fields__),
    *(f"armour.{name}" for name in Armour.__struct_fields__),
)


class PersonFigures(Struct):
    tracked_figures: ClassVar[Tracked] = Tracked(
        *((path, f"who.{path}") for path in _ON_SHEET),
        *(f"monster.{name}" for name in Monster.__struct_fields__ if name != "fixed"),
        "hand_size",
        "must_discard",
    )

    who: "Person"
    monster: Monster
    hand_size: int
    must_discard: int


class DeckFigures(NamedTuple):
    size: int
    reserved: int
    face_down: int


class CombatFigures(NamedTuple):
    """Each is None outside a combat."""

    round: int | None = None
    actions_left: int | None = None
    covered_level: int | None = None


class TableFigures(Struct):
    tracked_figures: ClassVar[Tracked] = Tracked(
        "scenario",
        *(f"{deck}.{name}" for deck in ("players_deck", "master_deck") for name in DeckFigures._fields),
        *(f"combat.{name}" for name in CombatFigures._fields),
    )

    scenario: int
    players_deck: DeckFigures
    master_deck: DeckFigures
    combat: CombatFigures

"""The public numbers whose changes go out with the events.

The state's own hand and deck sizes would tell what was sealed, so these hold the sizes that are shown.
"""

from typing import TYPE_CHECKING, ClassVar, Final

from msgspec import Struct

from hantei.kernel import Tracked

if TYPE_CHECKING:
    from .table import Person

_ON_SHEET: Final = (
    *("life_points", "mental_points", "stock", "dead_cards_played", "experience", "money", "birth", "level"),
    *("abilities", "armour", "monster"),
)


class PersonFigures(Struct):
    tracked_figures: ClassVar[Tracked] = Tracked(
        *((path, f"who.{path}") for path in _ON_SHEET), "hand_size", "must_discard"
    )

    who: "Person"
    hand_size: int
    must_discard: int


class DeckFigures(Struct, frozen=True):
    size: int
    reserved: int
    face_down: int


class CombatFigures(Struct, frozen=True):
    round: int
    actions_left: int
    covered_level: int | None


class TableFigures(Struct):
    tracked_figures: ClassVar[Tracked] = Tracked("scenario", "players_deck", "master_deck", "combat")

    scenario: int
    players_deck: DeckFigures
    master_deck: DeckFigures
    combat: CombatFigures | None

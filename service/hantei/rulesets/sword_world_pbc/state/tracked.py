"""The public numbers whose changes go out with the events.

Their fields are named as in the view. The state's own hand and deck sizes would tell what was sealed,
so these hold the sizes that are shown.
"""

from msgspec import Struct

from .sheet import Abilities, Armour, Monster


class PersonFigures(Struct, frozen=True, rename="camel"):
    life_points: int
    mental_points: int
    stock: int
    dead_cards_played: int
    experience: int
    money: int
    birth: int | None
    level: int
    abilities: Abilities
    armour: Armour
    monster: Monster | None
    hand_size: int
    must_discard: int


class DeckFigures(Struct, frozen=True, rename="camel"):
    size: int
    reserved: int
    face_down: int


class CombatFigures(Struct, frozen=True, rename="camel"):
    round: int
    actions_left: int
    covered_level: int | None


class TableFigures(Struct, frozen=True, rename="camel"):
    scenario: int
    players_deck: DeckFigures
    master_deck: DeckFigures
    combat: CombatFigures | None

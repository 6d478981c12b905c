"""A character's entrance into the story: added, imported or revealed (MC-R2, MC-R3)."""

from hantei.kernel import EVERYONE, Table

from ..events.characters import CharacterAdded
from ..events.hero_points import HeroPointsBrought
from ..state import MagicCircle, Persona
from .registration import propose, register


def enter(game: MagicCircle, table: Table, character: Persona) -> None:
    """MC-5: the elements that they come with are registered if the SD brings them in, and else proposed."""
    elements, character.elements = character.elements, []
    game.characters.append(character)
    table.emit(
        None, CharacterAdded(character.id, character.name, character.seat, character.role), to=EVERYONE
    )
    if elements:
        (register if table.actor.is_gm else propose)(game, table, character, elements)
    if character.hero_points:
        table.emit(
            "MC-R3",
            HeroPointsBrought(character.id, character.name, character.hero_points),
            to=character.privy,
        )

"""Where on a sheet each number is kept."""

from ..events.corrections import Figure
from ..state.abilities import Ability
from ..state.enemies import Enemy
from ..state.pcs import Pc


def place_of(character: Pc | Enemy, figure: Figure) -> tuple[object, str]:
    """The part of the sheet that has a figure, and its attribute there."""
    if isinstance(character, Enemy):
        return character, figure
    if figure in (Figure.LIFE, Figure.ACTIVE, Figure.FATIGUED, Figure.WOUNDED):
        return character.pool, figure
    if figure is Figure.SUB_WEAPON_STARS:
        return character.sub_weapon, "stars"
    return character.stars if figure in Ability.__members__ else character, figure

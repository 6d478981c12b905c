"""Arriving at the table (TD-B1, TD-8)."""

from hantei.kernel import EVERYONE, Table

from ..events.characters import CharacterAdded
from ..events.enemies import EnemyAdded
from ..state.enemies import Enemy
from ..state.pcs import Pc
from ..state.table import TwentyD
from .consequences import expel_if_too_vicious


def join(game: TwentyD, table: Table, character: Pc | Enemy) -> None:
    """TD-6.3: for a PC who brings a vice gauge from another table, the place has changed."""
    if isinstance(character, Enemy):
        game.enemies.append(character)
        table.emit("TD-8", EnemyAdded(character.id, character.name), to=EVERYONE)
    else:
        game.pcs.append(character)
        table.emit("TD-B1", CharacterAdded(character.id, character.name, character.seat), to=EVERYONE)
        expel_if_too_vicious(game, table, character)

"""Taking damage (TD-B1, TD-8)."""

from hantei.kernel import EVERYONE, Table

from ..events.life import Harmed
from ..state.enemies import Enemy
from ..state.pcs import Pc
from .enemies import move_vigor


def harm(table: Table, victim: Pc | Enemy, wounds: int, fatigue: int = 0) -> None:
    if isinstance(victim, Enemy):
        # The amounts as dealt: what it could really take would tell players its vigor.
        table.emit("TD-8", Harmed(victim.id, victim.name, wounds, fatigue), to=EVERYONE)
        move_vigor(table, victim, -(wounds + fatigue))
    else:
        taken = victim.pool.wound(wounds), victim.pool.tire(fatigue)
        table.emit("TD-B1", Harmed(victim.id, victim.name, *taken), to=EVERYONE)

"""The end of adverse elements (MC-13)."""

from hantei.kernel import EVERYONE, Table

from ..events.scene import AdverseRemoved
from ..state import Adverse, MagicCircle


def lift(game: MagicCircle, table: Table, ended: list[Adverse]) -> None:
    if ended:
        game.adverse = [adverse for adverse in game.adverse if adverse not in ended]
        table.emit("MC-13", AdverseRemoved([adverse.name for adverse in ended]), to=EVERYONE)

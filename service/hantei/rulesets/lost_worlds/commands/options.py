"""Changing a table's options in play."""

from hantei.kernel import EVERYONE, OptionsChange, Table

from ..events.options import OptionsChanged
from ..options import HeightRule
from ..state import LostWorlds
from ..view import LostWorldsView


class SetOptions(OptionsChange[LostWorlds, LostWorldsView]):
    """Change the table's settings. What is left out stays as it is."""

    rules = ("LW-B5",)

    height_rule: HeightRule | None = None
    """How height counts."""
    cards: bool | None = None
    """Whether fighters choose cards, from the next fight on."""
    limit_attacks: bool | None = None
    """Whether a fighter damages only as many opponents in a turn as they have attacks."""

    def apply(self, game: LostWorlds, table: Table) -> None:
        game.options = self.applied_to(game.options)
        table.emit(None, OptionsChanged(game.options), to=EVERYONE)

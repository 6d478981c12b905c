"""Changing the switches, which players should know of beforehand (NS-10)."""

from hantei.kernel import EVERYONE, Name, OptionsChange, Table

from ..events.options import OptionsChanged
from ..state import Battle
from ..view import BattleView


class SetOptions(OptionsChange[Battle, BattleView]):
    """Change switches in front of everyone. One left out stays as it is."""

    rules = ("NS-7", "NS-8", "NS-10", "NS-B5")

    back_to_back: bool | None = None
    """Let adjacent team-mates give each other dice."""
    counters: bool | None = None
    """Let an evasion that outdoes a melee attack deal 1 damage."""
    cut_short: bool | None = None
    """Let the NM end the battle early."""
    auto_lift: bool | None = None
    """Lift the targeting restriction as soon as two PCs are down."""
    objective: Name | None = None
    """What the teams are fighting for."""

    def apply(self, game: Battle, table: Table) -> None:
        before, game.options = game.options, self.applied_to(game.options)
        rule = "NS-10" if game.options.cut_short != before.cut_short else None
        table.emit(rule, OptionsChanged(game.options), to=EVERYONE)

"""Changing the switches, which players should know of beforehand (NS-10)."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from hantei.kernel import EVERYONE, Name, Offer, Table, Text, one_of

from ..events.options import OptionsChanged
from ..options import SWITCHES
from ..state import Battle
from ..view import BattleView
from .base import ON_OFF, Ruling


class SetOptions(Ruling):
    """Change switches in front of everyone. One left out stays as it is."""

    label = Text("Change the options", "設定を変更する")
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

    @classmethod
    def ready(cls, view: BattleView) -> Iterator[Offer[Self]]:
        now = view.options
        example = cls(now.back_to_back, now.counters, now.cut_short, now.auto_lift)
        yield Offer(example, *(one_of(switch, ON_OFF) for switch in SWITCHES))

    def apply(self, game: Battle, table: Table) -> None:
        sent = {name: getattr(self, name) for name in (*SWITCHES, "objective")}
        before = game.options
        game.options = replace(before, **{name: value for name, value in sent.items() if value is not None})
        rule = "NS-10" if game.options.cut_short != before.cut_short else None
        table.emit(rule, OptionsChanged(game.options), to=EVERYONE)

"""Changing a table's options in play."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, Command, Offer, Table, Text, one_of

from ..events.options import OptionsChanged
from ..options import HEIGHT_RULES, HeightRule, Options
from ..state import LostWorlds
from ..view import LostWorldsView

ON_OFF = [(True, Text("on", "あり")), (False, Text("off", "なし"))]


class SetOptions(Command[LostWorlds, LostWorldsView]):
    """Change the table's settings. What is left out stays as it is."""

    label = Text("Change the options", "設定を変更する")
    rules = ("LW-B5",)
    roles = GM_ONLY
    aside = True

    height_rule: HeightRule | None = None
    """How height counts."""
    cards: bool | None = None
    """Whether fighters choose cards, from the next fight on."""
    limit_attacks: bool | None = None
    """Whether a fighter damages only as many opponents in a turn as they have attacks."""

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        now = view.options
        yield Offer(
            cls(now.height_rule, now.cards, now.limit_attacks),
            one_of("height_rule", HEIGHT_RULES.items()),
            one_of("cards", ON_OFF),
            one_of("limit_attacks", ON_OFF),
        )

    def apply(self, game: LostWorlds, table: Table) -> None:
        for option in Options.__struct_fields__:
            if (value := getattr(self, option)) is not None:
                setattr(game.options, option, value)
        table.emit(None, OptionsChanged(game.options), to=EVERYONE)

"""Changing the table's switches in play (MC-3)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, Command, Offer, Table, Text, one_of

from ..events.options import OptionsChanged
from ..options import LANGUAGES, Options
from ..state import MagicCircle
from ..view import MagicCircleView


class SetOptions(Command[MagicCircle, MagicCircleView]):
    """Change the switches that are given. Elements that are already held keep their names."""

    label = Text("Change the options", "オプションを変更する")
    rules = ("MC-3",)
    roles = GM_ONLY
    aside = True

    any_language: bool | None = None
    """Admit element names in any language, and not only Japanese words."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(view.options.any_language), one_of("any_language", LANGUAGES.items()))

    def apply(self, game: MagicCircle, table: Table) -> None:
        if self.any_language is not None:
            game.options = Options(self.any_language)
        table.emit("MC-3", OptionsChanged(game.options), to=EVERYONE)

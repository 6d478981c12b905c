"""Correcting the campaign's books, as when a table moves here from paper."""

from collections.abc import Iterator
from enum import auto
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    Command,
    Event,
    Narration,
    Offer,
    Table,
    Term,
    Text,
    one_of,
    some_of,
    tidied,
)

from .. import refusals
from ..guards import require_no_check
from ..names import ElementName, as_options, key, require_legible
from ..state import MAX_BANS, MagicCircle
from ..view import MagicCircleView
from ..wording import quoted, remark
from .figures import Figure, Value, picks


class TableField(Term):
    """The number of the PLAY, or of the TURN within it."""

    PLAY = auto()
    TURN = auto()


FIGURES = {
    TableField.PLAY: Figure(Text("play number", "プレイ回数"), least=1),
    TableField.TURN: Figure(Text("turn number", "ターン数"), least=1),
}


class TableCorrected(Event):
    """The SD corrected the number of the play or of the turn."""

    table_field: TableField
    """Which number."""
    before: int
    """What it was."""
    after: int
    """What it is."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        return FIGURES[self.table_field].corrected(Text("the", ""), self.before, self.after, self.reason)


class BansCorrected(Event):
    """The SD replaced the list of bans."""

    elements: list[str]
    """The names that are now banned."""
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        return Text(
            "The SD corrects the bans. Banned now: {elements}.{reason}",
            "SD が使用禁止の一覧を修正しました：{elements}{reason}",
        ).format(elements=quoted(self.elements), reason=remark(self.reason))


class UniversalCorrected(Event):
    """The SD struck a name off the universal list."""

    element: ElementName
    reason: str | None
    """Why."""

    def describe(self) -> Text:
        return Text(
            "The SD strikes “{element}” off the universal list.{reason}",
            "SD が「{element}」を万能とした記録を取り消しました。{reason}",
        ).format(element=self.element, reason=remark(self.reason))


class CorrectTable(Command[MagicCircle, MagicCircleView]):
    """Set the number of the play or of the turn by hand. Nothing else changes."""

    label = Text("Correct the play or turn", "プレイ回数・ターン数を修正する")
    roles = GM_ONLY
    aside = True

    field: TableField
    """Which number."""
    value: Value
    reason: Narration | None = None
    """Why, for the log."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(TableField.TURN, 1), *picks(FIGURES, TableField.TURN))

    def check(self, view: MagicCircleView) -> None:
        FIGURES[self.field].require(self.value)

    def apply(self, game: MagicCircle, table: Table) -> None:
        match self.field:
            case TableField.PLAY:
                before, game.play = game.play, self.value
            case TableField.TURN:
                before, game.turn = game.turn, self.value
        table.emit(None, TableCorrected(self.field, before, self.value, self.reason), to=EVERYONE)


class CorrectBans(Command[MagicCircle, MagicCircleView]):
    """Outside a check, replace the list of bans: this play's, or between plays the next one's."""

    label = Text("Correct the bans", "使用禁止の一覧を修正する")
    rules = ("MC-10",)
    roles = GM_ONLY
    aside = True

    elements: Annotated[list[ElementName], Meta(max_length=MAX_BANS)]
    """All the names that are to be banned. Nobody need hold them."""
    reason: Narration | None = None
    """Why, for the log."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        require_no_check(view)
        held = [element.name for character in view.characters for element in character.elements]
        names = {key(name): name for name in held + view.banned}.values()
        pick = some_of("elements", as_options(names), most=min(len(names), MAX_BANS))
        yield Offer(cls(view.banned), pick)

    def check(self, view: MagicCircleView) -> None:
        require_no_check(view)
        require_legible("elements", self.elements)

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.banned = [tidied(name) for name in self.elements]
        table.emit("MC-10", BansCorrected(game.banned, self.reason), to=EVERYONE)


class CorrectUniversal(Command[MagicCircle, MagicCircleView]):
    """Strike a mistaken name off the universal list. Whoever lost it may register it again."""

    label = Text("Correct the universal list", "万能の記録を取り消す")
    rules = ("MC-8",)
    roles = GM_ONLY
    aside = True

    element: ElementName
    reason: Narration | None = None
    """Why, for the log."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if view.universal:
            yield Offer(cls(view.universal[-1]), one_of("element", as_options(view.universal)))

    def check(self, view: MagicCircleView) -> None:
        if key(self.element) not in view.universal_keys:
            raise refusals.NOT_UNIVERSAL(element=tidied(self.element))

    def apply(self, game: MagicCircle, table: Table) -> None:
        name = next(name for name in game.universal if key(name) == key(self.element))
        game.universal.remove(name)
        table.emit("MC-8", UniversalCorrected(name, self.reason), to=EVERYONE)

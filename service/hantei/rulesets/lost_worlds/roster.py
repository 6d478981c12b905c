"""Who is at the table, and under which options (LW-B1, LW-1)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Event,
    Name,
    Offer,
    SeatId,
    Table,
    Text,
    WorkId,
    one_of,
)

from . import refusals
from .book.shelf import BOOKS, SHORT_NAMES, BookName, book_id, shipped
from .events.base import FighterEvent
from .state import MAX_FIGHTERS, Fighter, HeightRule, LostWorlds, Options
from .turn import reconsider
from .view import LostWorldsView

HEIGHT_RULES = {
    HeightRule.TALLER: Text("+1 on the taller fighter's red moves", "高いほうの赤の行動に+1"),
    HeightRule.DIFFERENCE: Text("the difference on orange and red", "橙と赤の行動に身長差を加算"),
}
ON_OFF = [(True, Text("on", "あり")), (False, Text("off", "なし"))]


class CharacterAdded(FighterEvent):
    """A fighter came to the table."""

    seat: SeatId
    book_id: WorkId

    def describe(self) -> Text:
        return self._said("{name} enters.", "{name}が登場しました。")


class CharacterRemoved(FighterEvent):
    """The GM took a fighter off the table."""

    def describe(self) -> Text:
        return self._said("{name} leaves.", "{name}が退場しました。")


class OptionsChanged(Event):
    """The GM changed the table's settings."""

    options: Options
    """The settings now."""

    def describe(self) -> Text:
        return Text("The GM changed the table's options.", "GM が卓の設定を変更しました。")


class AddCharacter(Command[LostWorlds, LostWorldsView]):
    """Bring a fighter to the table, made from a book."""

    label = Text("Add a fighter", "キャラクターを追加する")
    rules = ("LW-B1", "LW-1")

    name: Name
    book: BookName = SHORT_NAMES[0]
    seat: SeatId | None = None
    """Who plays the fighter; the sender by default. Only the GM can name another seat."""

    def needs(self) -> list[str]:
        return [book_id(self.book)]

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        books = {name: book.title for name, book in shipped().items()}
        books |= {one.book_id: one.book.title for one in view.characters if one.book_id not in BOOKS.built_in}
        yield Offer(
            cls(f"Fighter {len(view.characters) + 1}", seat=view.me.id),
            one_of("book", books.items()),
            one_of("seat", [(seat.id, seat.name) for seat in view.playing_seats()]),
        )

    def check(self, view: LostWorldsView) -> None:
        view.require_place_for(self.seat, MAX_FIGHTERS)
        BOOKS[book_id(self.book)]

    def apply(self, game: LostWorlds, table: Table) -> None:
        seat = self.seat or table.actor.id
        fighter = Fighter.from_book(table.new_id("character"), self.name, seat, book_id(self.book))
        game.fighters.append(fighter)
        table.emit("LW-B1", CharacterAdded(fighter.id, fighter.name, seat, fighter.book_id), to=EVERYONE)


class RemoveCharacter(Command[LostWorlds, LostWorldsView]):
    """Take a fighter off the table, unless they are part of a fight that is on."""

    label = Text("Remove a fighter", "キャラクターを取り除く")
    roles = GM_ONLY
    aside = True

    character: CharacterId

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        return (Offer(cls(fighter.id)) for fighter in view.characters)

    def check(self, view: LostWorldsView) -> None:
        fighter, fight = view.fighter(self.character), view.fight
        if fight and not fight.over and fighter.id in (fight.lone, *(pair.opponent for pair in fight.pairs)):
            raise refusals.FIGHT_UNDER_WAY()

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        game.fighters.remove(fighter)
        if game.latest_fight and fighter.id in game.latest_fight.everyone():
            game.latest_fight = None
        table.emit(None, CharacterRemoved(fighter.id, fighter.name), to=EVERYONE)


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
        reconsider(game, table)

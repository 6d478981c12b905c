"""Bringing fighters to the table, and taking them off it (LW-B1, LW-1)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, CharacterId, Command, Name, Offer, SeatId, Table, Text, one_of

from .. import refusals
from ..book.shelf import BOOKS, SHORT_NAMES, BookName, book_id, shipped
from ..events.characters import CharacterAdded, CharacterRemoved
from ..state import MAX_FIGHTERS, Fighter, LostWorlds
from ..view import LostWorldsView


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

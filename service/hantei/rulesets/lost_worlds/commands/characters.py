"""Bringing fighters to the table, and taking them off it (LW-B1, LW-1)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import (
    EVERYONE,
    Admission,
    Name,
    Offer,
    Removal,
    Table,
    Text,
    one_of,
)

from .. import refusals
from ..book.shelf import BOOKS, SHORT_NAMES, BookName, book_id, shipped
from ..events.characters import CharacterAdded, CharacterRemoved
from ..state import MAX_FIGHTERS, Fighter, LostWorlds
from ..view import FighterView, LostWorldsView


class AddCharacter(Admission[LostWorlds, LostWorldsView]):
    """Bring a fighter to the table, made from a book."""

    label = Text("Add a fighter", "キャラクターを追加する")
    rules = ("LW-B1", "LW-1")
    limit = MAX_FIGHTERS

    name: Name
    book: BookName = SHORT_NAMES[0]

    def needs(self) -> list[str]:
        return [book_id(self.book)]

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        books = {name: book.title for name, book in shipped().items()}
        books |= {one.book_id: one.book.title for one in view.characters if one.book_id not in BOOKS.built_in}
        example = cls(f"Fighter {len(view.characters) + 1}", seat=view.me.id)
        yield Offer(example, one_of("book", books.items()), view.seat_pick())

    def check(self, view: LostWorldsView) -> None:
        super().check(view)
        BOOKS[book_id(self.book)]

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = Fighter.from_book(*self.identity(table, self.name), book_id(self.book))
        game.fighters.append(fighter)
        added = CharacterAdded(fighter.id, fighter.name, fighter.seat, fighter.book_id)
        table.emit("LW-B1", added, to=EVERYONE)


class RemoveCharacter(Removal[LostWorlds, LostWorldsView]):
    """Take a fighter off the table, unless they are part of a fight that is on."""

    label = Text("Remove a fighter", "キャラクターを取り除く")

    def verify(self, view: LostWorldsView, fighter: FighterView) -> None:
        fight = view.fight
        if fight and not fight.over and fighter.id in (fight.lone, *(pair.opponent for pair in fight.pairs)):
            raise refusals.FIGHT_UNDER_WAY()

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        game.fighters.remove(fighter)
        if game.latest_fight and fighter.id in game.latest_fight.everyone():
            game.latest_fight = None
        table.emit(None, CharacterRemoved(fighter.id, fighter.name), to=EVERYONE)

"""Bringing fighters to the table, and taking them off it (LW-B1, LW-1)."""

from collections.abc import Iterator
from itertools import starmap
from typing import Self

from hantei.kernel import (
    EVERYONE,
    Admission,
    Name,
    Offer,
    Removal,
    Table,
    Text,
    localised,
    one_of,
)

from .. import refusals
from ..book.shelf import BOOKS, SHORT_NAMES, BookName, book_id
from ..events.characters import CharacterAdded, CharacterRemoved
from ..state import MAX_FIGHTERS, Fighter, LostWorlds
from ..view import FighterView, LostWorldsView
from .picks import book_option


class AddCharacter(Admission[LostWorlds, LostWorldsView]):
    """Bring a fighter to the table, made from a book."""

    """ブックからキャラクターを作り、卓に加えます。"""

    label = Text("Add a fighter", "キャラクターを追加する")
    rules = ("LW-B1", "LW-1")
    limit = MAX_FIGHTERS

    name: Name
    book: BookName = SHORT_NAMES[0]

    def needs(self) -> list[str]:
        return [book_id(self.book)]

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        books = {name: book_id(name) for name in SHORT_NAMES}
        books |= {one.book_id: one.book_id for one in view.characters if one.book_id not in BOOKS.built_in}
        example = cls(f"{localised('Fighter', '戦士')} {len(view.characters) + 1}", seat=view.me.id)
        yield Offer(example, one_of("book", starmap(book_option, books.items())), view.seat_pick())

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

    """キャラクターを卓から取り除きます。進行中の戦闘に加わっている間はできません。"""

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

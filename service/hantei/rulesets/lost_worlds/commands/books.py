"""Putting uploaded books on the table, so that they can be chosen for new fighters."""

from collections.abc import Collection, Iterator
from typing import Self

from hantei.kernel import EVERYONE, Command, GmAside, Offer, Table, Text, one_of

from .. import refusals
from ..book.shelf import BOOKS, SHORT_NAMES, BookName, book_id
from ..events.books import BookAdded, BookRemoved, TableBook
from ..state import MAX_BOOKS, LostWorlds
from ..view import LostWorldsView
from .picks import book_option, book_pick


class AddBook(Command[LostWorlds, LostWorldsView]):
    """Put an uploaded book on the table. Every seat can then read it, and choose it for a new fighter."""

    """アップロードしたブックを卓に置きます。どの席からも読めて、キャラクターの追加で選べるようになります。"""

    label = Text("Put a book on the table", "ブックを卓に置く")
    aside = True

    book: BookName

    def needs(self) -> list[str]:
        return [book_id(self.book)]

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        yield Offer(cls(SHORT_NAMES[0]), book_pick(view))

    def check(self, view: LostWorldsView) -> None:
        BOOKS[book_id(self.book)]
        require_room_for(view, self.needs())

    def apply(self, game: LostWorlds, table: Table) -> None:
        put_on_table(game, table, book_id(self.book))


class RemoveBook(GmAside[LostWorlds, LostWorldsView]):
    """Take a book off the table. Fighters who were made from it stay."""

    """ブックを卓から片付けます。そのブックから作ったキャラクターは残ります。"""

    label = Text("Put a book away", "ブックを片付ける")

    book: BookName

    @classmethod
    def ready(cls, view: LostWorldsView) -> Iterator[Offer[Self]]:
        if view.books:
            books = one_of("book", (book_option(book.id, book.id) for book in view.books))
            yield Offer(cls(view.books[0].id), books)

    def check(self, view: LostWorldsView) -> None:
        if all(book.id != book_id(self.book) for book in view.books):
            raise refusals.BOOK_NOT_ON_TABLE()

    def apply(self, game: LostWorlds, table: Table) -> None:
        game.books.remove(book_id(self.book))
        table.emit(None, BookRemoved(TableBook.of(book_id(self.book))), to=EVERYONE)


def require_room_for(view: LostWorldsView, books: Collection[str]) -> None:
    if len({book.id for book in view.books}.union(books)) > MAX_BOOKS:
        raise refusals.TOO_MANY_BOOKS(limit=MAX_BOOKS)


def put_on_table(game: LostWorlds, table: Table, book: str) -> None:
    if book not in game.books:
        game.books.append(book)
    table.emit(None, BookAdded(TableBook.of(book)), to=EVERYONE)

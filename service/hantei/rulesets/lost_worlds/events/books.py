"""The uploaded books that a table offers for new fighters."""

from typing import Self

from hantei.kernel import Event, Text, WorkId

from ..book.moves import Named
from ..book.shelf import BOOKS


class TableBook(Named, kw_only=True):
    """A book from which fighters can be made at this table."""

    id: WorkId

    @classmethod
    def of(cls, book_id: str) -> Self:
        return cls(id=book_id, name=BOOKS[book_id].name, name_ja=BOOKS[book_id].name_ja)


class BookAdded(Event):
    """A book is now among those that `add-character` offers."""

    book: TableBook
    """The book's id and name."""

    def describe(self) -> Text:
        return self.say(
            "The book {title} is on the table.", "ブック「{title}」を卓に置きました。", title=self.book.title
        )


class BookRemoved(Event):
    """The GM took a book off the table. Fighters who were made from it stay."""

    book: TableBook
    """The book's id and name."""

    def describe(self) -> Text:
        return self.say(
            "The book {title} is put away.", "ブック「{title}」を片付けました。", title=self.book.title
        )

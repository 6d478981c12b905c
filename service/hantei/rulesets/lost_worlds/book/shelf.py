"""The shelf of books: those that users send, and those that Hantei ships."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Annotated, Final

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import Id, Shelf, Upload, WorkId, folded, in_japanese, on_shelf, work_id

from .. import refusals
from .faults import Fault
from .format import Book, Height, as_rows
from .moves import Named
from .proofreading import matrix_faults, proofread, text_faults
from .spreadsheet import SOURCE, read_spreadsheet

SHORT_NAMES: Final = ("swordsman", "grappler", "skirmisher", "swordsman-2", "grappler-2")
EVENLY_MATCHED: Final = ("swordsman-2", "grappler-2", "skirmisher")
"""Under best play without cards, each wins 40 to 60% against the others."""
MAX_CSV_BYTES: Final = 64 * 1024
MAX_FAULTS: Final = 1000

BookName = Annotated[
    Id,
    Meta(description=f"A book's id, or a shipped book's short name: {', '.join(SHORT_NAMES)}."),
    in_japanese(f"ブック: ブックの ID か、同梱ブックの略称({'、'.join(SHORT_NAMES)})。"),
    on_shelf("books"),
]


class BookUpload(Upload[Book]):
    """A book to check and store."""

    """ブックのアップロード: ブックを検査して保存します。"""

    book: Book
    """The book."""
    """ブック: JSON で書いたブック。"""
    matrix_csv: Annotated[bytes, Meta(max_length=MAX_CSV_BYTES)] | None = None
    """The matrix as a spreadsheet saved it, in place of any that the book has."""
    """マトリクスの CSV: 表計算ソフトで保存したマトリクス。ブックの中のものに代えて使います。"""

    def read(self) -> Book:
        if self.matrix_csv is None:
            check(self.book)
            return replace(self.book, matrix=as_rows(self.book.cells))
        sheet = read_spreadsheet(self.matrix_csv, self.book.move)
        faults = [*text_faults(self.book), *sheet.faults]
        if sheet.cells or not sheet.faults:
            unread = {place for place, _ in sheet.faults}
            faults += [
                fault for fault in matrix_faults(self.book, sheet.cells, SOURCE) if fault[0] not in unread
            ]
        _refuse(faults)
        return replace(self.book, matrix=as_rows(sheet.cells))


class BookSummary(Named, kw_only=True):
    """A book in brief."""

    id: WorkId
    short_name: str | None
    """For a shipped book, a name that serves wherever its id does."""
    height: Height
    body_points: int
    """Starting body points."""
    attacks: int
    """How many opponents the fighter can damage in a turn."""


def check(book: Book) -> None:
    _refuse(proofread(book))


def _refuse(faults: Sequence[Fault]) -> None:
    if faults:
        raise refusals.FAULTY_BOOK(count=len(faults)).at(*faults[:MAX_FAULTS])


def summarise(stored_as: str, book: Book) -> BookSummary:
    return BookSummary(
        id=stored_as,
        short_name=next((name for name, known in _shipped_ids().items() if known == stored_as), None),
        name=book.name,
        name_ja=book.name_ja,
        height=book.height,
        body_points=book.body_points,
        attacks=book.attacks,
    )


@cache
def shipped() -> dict[str, Book]:
    folder = files(__package__) / "shipped"
    return {
        name: msgspec.json.decode((folder / f"{name}.json").read_bytes(), type=Book) for name in SHORT_NAMES
    }


@cache
def _shipped_ids() -> dict[str, str]:
    return {name: work_id(book) for name, book in shipped().items()}


def book_id(typed: str) -> str:
    """The id of the book that someone named."""
    return _shipped_ids().get(folded(typed), folded(typed))


BOOKS: Final = Shelf(
    name="books",
    work=Book,
    upload=BookUpload,
    check=check,
    summary=BookSummary,
    summarise=summarise,
    shipped=lambda: shipped().values(),
    used_by=lambda game: sorted({fighter.book_id for fighter in game.fighters}),
    id_of=book_id,
)

"""The shelf of books: those that users send, and those that Hantei ships."""

from functools import cache
from importlib.resources import files
from typing import Annotated, Final

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import (
    FieldError,
    Id,
    Language,
    Shelf,
    Template,
    Upload,
    WorkId,
    folded,
    in_japanese,
    invalid,
    on_shelf,
    work_id,
)

from .faults import Fault, Flaw, refuse
from .format import Book, as_rows
from .limits import Height
from .moves import Named
from .proofreading import faults_with, proofread, warnings_of
from .spreadsheet import read_spreadsheet

SHORT_NAMES: Final = ("swordsman", "grappler", "skirmisher", "swordsman-2", "grappler-2")
EVENLY_MATCHED: Final = ("swordsman-2", "grappler-2", "skirmisher")
"""Under best play without cards, each wins 40 to 60% against the others."""
MAX_CSV_BYTES: Final = 64 * 1024
MAX_XLSX_BYTES: Final = 512 * 1024
XLSX: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
AS_XLSX: Final = Meta(extra_json_schema={"contentMediaType": XLSX})

BookName = Annotated[
    Id,
    Meta(description=f"A book's id, or a shipped book's short name: {', '.join(SHORT_NAMES)}."),
    in_japanese(f"ブック: ブックの ID か、同梱ブックの略称({'、'.join(SHORT_NAMES)})。"),
    on_shelf("books"),
]


class BookUpload(Upload[Book]):
    """A book to check and store: a workbook, or JSON."""

    """ブックのアップロード: Excel のファイルか JSON を検査して登録します。"""

    book: Annotated[Book | None, Meta(title="Book as JSON")] = None
    """The book, unless it is sent as `xlsx`."""
    """ブック(JSON): Excel のファイルで送らない場合の、ブックの JSON。"""
    matrix_csv: Annotated[bytes, Meta(title="Matrix as CSV", max_length=MAX_CSV_BYTES)] | None = None
    """The matrix as a spreadsheet saved it, in place of any that `book` has."""
    """対応表(CSV): JSON のブックの対応表の代わりに使う CSV。"""
    xlsx: Annotated[bytes, Meta(title="Workbook", max_length=MAX_XLSX_BYTES), AS_XLSX] | None = None
    """The whole book as a workbook, laid out as `books/blank/xlsx` is."""
    """ブック(Excel): テンプレートに記入した .xlsx ファイル。ブック全体をこれ1つで送れます。"""

    def read(self) -> Book:
        return self.read_with_warnings()[0]

    def read_with_warnings(self) -> tuple[Book, list[Fault]]:
        book = self.book
        if self.xlsx is not None:
            if book or self.matrix_csv is not None:
                raise invalid(*Flaw.TWO_BOOKS.at("xlsx"))
            from .workbook.reading import read_workbook  # It brings in openpyxl, which is slow to load.

            return read_workbook(self.xlsx)
        if book is None:
            raise invalid(*Flaw.NO_BOOK.at("book"))
        if self.matrix_csv is None:
            check(book)
            cells, source = book.cells, "book.matrix"
        else:
            sheet = read_spreadsheet(self.matrix_csv, book.move)
            refuse(faults_with(book, sheet))
            cells, source = sheet.cells, sheet.source
        return replace(book, matrix=as_rows(cells, book.move)), list(warnings_of(book, cells, source))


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
    warnings: list[FieldError] = []
    """In the answer to an upload, what was passed over or may be a slip."""


def check(book: Book) -> None:
    refuse(proofread(book))


def as_workbook(book: Book | None, language: Language) -> bytes:
    from .workbook.writing import write_workbook  # It brings in XlsxWriter, which is slow to load.

    return write_workbook(book, language)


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


BOOKS: Final = Shelf[Book](
    name="books",
    work=Book,
    upload=BookUpload,
    check=check,
    summary=BookSummary,
    summarise=summarise,
    shipped=lambda: shipped().values(),
    used_by=lambda game: game.books_in_use(),
    id_of=book_id,
    template=Template("xlsx", XLSX, as_workbook),
)

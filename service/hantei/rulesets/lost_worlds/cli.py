"""`hantei check-book`."""

import sys
from typing import BinaryIO

import click
import msgspec

from hantei.kernel import Language, Refused, Text, invalid, read_as, read_json, work_id

from .book.format import Book
from .book.shelf import MAX_CSV_BYTES, BookUpload
from .refusals import FAULTY_BOOK

MAX_BOOK_BYTES = 1024 * 1024
MAX_JSON_DEPTH = 32


@click.command("check-book")
@click.argument("book_file", metavar="BOOK", type=click.File("rb"))
@click.option("--matrix", type=click.File("rb"), help="The matrix as CSV, in place of any in BOOK.")
@click.option("--language", type=click.Choice(["en", "ja"]), default="en", show_default=True)
@click.option("--json", "as_json", is_flag=True, help="Print the whole book, ready to upload.")
def check_book(book_file: BinaryIO, matrix: BinaryIO | None, language: Language, as_json: bool) -> None:
    """Check a Lost Worlds BOOK (JSON), and exit with 1 after listing its faults, if it has any."""
    try:
        typed = read_as(Book, read_json(_read(book_file, MAX_BOOK_BYTES), MAX_JSON_DEPTH))
        book = BookUpload(typed, _read(matrix, MAX_CSV_BYTES) if matrix else None).read()
    except Refused as refused:
        refusal = refused.told(language)
        click.echo(refusal.detail, err=True)
        # The detail of any other refusal already tells its first fault.
        for error in refusal.errors[0 if refused.reason is FAULTY_BOOK else 1 :]:
            click.echo(f"  {error.field}: {error.message}", err=True)
        sys.exit(1)
    click.echo(msgspec.json.encode(book) if as_json else f"OK {work_id(book)} {book.title[language]}")


def _read(file: BinaryIO, most: int) -> bytes:
    content = file.read(most + 1)
    if len(content) > most:
        problem = Text("the file is larger than {most} bytes", "ファイルが{most}バイトを超えています")
        raise invalid(file.name, problem.format(most=most))
    return content

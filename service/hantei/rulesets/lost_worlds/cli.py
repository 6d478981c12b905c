"""`hantei check-book`, `hantei book-template` and `hantei matchup`."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

import click
import msgspec

from hantei.kernel import Language, Refused, Text, folded, invalid, read_as, read_json, work_id

from .book.format import Book
from .book.shelf import MAX_CSV_BYTES, MAX_XLSX_BYTES, SHORT_NAMES, BookUpload, as_workbook, shipped
from .bot.duel import Duel, StandIn
from .bot.limits import TooLarge
from .matchup.chart import as_svg
from .matchup.text import as_text
from .options import HeightRule
from .refusals import FAULTY_BOOK

MAX_BOOK_BYTES = 1024 * 1024
MAX_JSON_DEPTH = 32
PROGRESS_STEPS = 100
WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
"""A zip file, as .xlsx is; or an old or encrypted Excel file, whose owner is told how to save it."""

in_language = click.option("--language", type=click.Choice(["en", "ja"]), default="en", show_default=True)


@click.command("check-book")
@click.argument("book_file", metavar="BOOK", type=click.File("rb"))
@click.option("--matrix", type=click.File("rb"), help="The matrix as CSV, in place of any in a JSON BOOK.")
@in_language
@click.option("--json", "as_json", is_flag=True, help="Print the whole book, ready to upload.")
def check_book(book_file: BinaryIO, matrix: BinaryIO | None, language: Language, as_json: bool) -> None:
    """Check a Lost Worlds BOOK (.xlsx or JSON), and exit with 1 after listing its faults, if it has any."""
    book = _sound_book(book_file, matrix, language)
    click.echo(msgspec.json.encode(book) if as_json else f"OK {work_id(book)} {book.title[language]}")


@click.command("book-template")
@click.argument("output", type=click.File("xb", lazy=True))
@click.option("--from", "source", metavar="BOOK", help="Fill it in with a shipped book, or a book's file.")
@in_language
def book_template(output: BinaryIO, source: str | None, language: Language) -> None:
    """Write a new .xlsx workbook, OUTPUT, in which to type a Lost Worlds book."""
    content = as_workbook(_named_book(source, language) if source else None, language)
    output.write(content)


@click.command()
@click.argument("first", metavar="A")
@click.argument("second", metavar="B")
@click.option(
    "--chart",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also draw it, in this SVG file.",
)
@click.option(
    "--height-rule",
    type=click.Choice(HeightRule, case_sensitive=False),
    default=HeightRule.TALLER,
    help="As the table's option. The default is taller.",
)
@in_language
def matchup(first: str, second: str, chart: Path | None, height_rule: HeightRule, language: Language) -> None:
    """Solve a Lost Worlds duel between A and B, each a shipped book's short name or a book's file.

    It gives each side's chance under best play without cards, the opening mix, and the moves that are never
    worth playing.
    """
    from .matchup.analysis import analyse  # It brings in numpy, which is slow to load.

    if chart and (chart.suffix.lower() != ".svg" or not chart.parent.is_dir()):
        raise click.BadParameter("It must end in .svg, and be in a folder that exists.", param_hint="--chart")
    one, other = (StandIn.fresh(_named_book(typed, language)) for typed in (first, second))
    try:
        report = analyse(Duel.between(one, other, height_rule), partial(_stage, language))
    except TooLarge as limit:
        raise click.ClickException(str(limit)) from None
    click.echo(as_text(report, language))
    if chart:
        with click.open_file(chart, "wb", lazy=True) as file:
            file.write(as_svg(report, language))


@contextmanager
def _stage(language: Language, label: Text) -> Iterator[Callable[[float], None]]:
    with click.progressbar(
        length=PROGRESS_STEPS, label=label[language], file=sys.stderr, show_eta=False
    ) as bar:
        yield lambda share: bar.update(max(int(share * PROGRESS_STEPS) - bar.pos, 0))
        bar.update(PROGRESS_STEPS - bar.pos)


def _named_book(typed: str, language: Language) -> Book:
    if book := shipped().get(folded(typed)):
        return book
    try:
        with Path(typed).open("rb") as file:
            return _sound_book(file, None, language, heading=f"{typed}: ")
    except OSError as error:
        problem = (
            f"{typed!r} is no shipped book ({', '.join(SHORT_NAMES)}), and cannot be read: {error.strerror}."
        )
        raise click.UsageError(problem) from None


def _sound_book(book_file: BinaryIO, matrix: BinaryIO | None, language: Language, heading: str = "") -> Book:
    """It lists any warnings; or else the faults, and exits."""
    try:
        book, warnings = _upload_of(book_file, matrix).read_with_warnings()
    except Refused as refused:
        refusal = refused.told(language)
        click.echo(heading + refusal.detail, err=True)
        # The detail of any other refusal already tells its first fault.
        for error in refusal.errors[0 if refused.reason is FAULTY_BOOK else 1 :]:
            click.echo(f"  {error.field}: {error.message}", err=True)
        sys.exit(1)
    for place, warning in warnings:
        click.echo(f"{heading}{Text('Warning', '警告')[language]}: {place}: {warning[language]}", err=True)
    return book


def _upload_of(book_file: BinaryIO, matrix: BinaryIO | None) -> BookUpload:
    content = book_file.read(MAX_BOOK_BYTES + 1)
    csv = _within(MAX_CSV_BYTES, matrix.read(MAX_CSV_BYTES + 1), matrix) if matrix else None
    if content.startswith(WORKBOOK_STARTS):
        return BookUpload(matrix_csv=csv, xlsx=_within(MAX_XLSX_BYTES, content, book_file))
    return BookUpload(
        read_as(Book, read_json(_within(MAX_BOOK_BYTES, content, book_file), MAX_JSON_DEPTH)), csv
    )


def _within(most: int, content: bytes, file: BinaryIO) -> bytes:
    if len(content) > most:
        problem = Text("the file is larger than {most} bytes", "ファイルが{most}バイトを超えています")
        raise invalid(file.name, problem.format(most=most))
    return content

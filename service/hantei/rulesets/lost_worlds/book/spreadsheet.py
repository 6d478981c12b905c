"""Reads a matrix as people lay it out, and CSV as spreadsheets save it. See docs/books.md."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Final

from hantei.kernel import decode_text, tidied

from .faults import Fault, Flaw, cell, quoted
from .numbers import EMPTY, MOVES, ROWS, columns_of

SOURCE: Final = "matrixCsv"
DELIMITERS: Final = ",;\t|"
BLANKS: Final = frozenset({"", "-", "--", "‐", "–", "—", "―", "−", "ー"})
NUMBER: Final = re.compile(r"'?0*([0-9]{1,3})(?:[.,]0+)?")
"""Spreadsheets keep "07" behind an apostrophe, and write 7 as "7.0" in a column that has blanks."""
NUMERAL: Final = re.compile(r"^'?0*[1-9]")
"""The start of what is meant as a number, even if it is one that cannot be read, such as 2.7E+01."""

Line = list[str]
Place = Callable[[int], str]
"""Names a place in one line, given the position in it."""


@dataclass
class Spreadsheet:
    """What could be read of a matrix, and what could not."""

    cells: dict[tuple[int, int], int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    source: str = SOURCE
    places: dict[str, str] = field(default_factory=dict)
    """Where each cell and column was typed, by the name that a fault gives it."""


def read_spreadsheet(raw: bytes, moves: Collection[int] = ()) -> Spreadsheet:
    """The matrix of a fighter who has these moves."""
    # Only numbers count, so a title in some other encoding does no harm, and a garbled cell is a fault.
    text = decode_text(raw, errors="replace")
    if "\0" in text:
        return Spreadsheet(faults=[Flaw.NOT_TEXT.at(SOURCE)])
    if not text.strip():
        return Spreadsheet(faults=[Flaw.EMPTY_FILE.at(SOURCE)])
    lines = max((_split(text, delimiter) for delimiter in DELIMITERS), key=_count_numbers)
    return read_lines(enumerate(lines, 1), moves, SOURCE, lambda line, position: f"{SOURCE}[line {line}]")


def read_lines(
    lines: Iterable[tuple[int, Line]], moves: Collection[int], source: str, locate: Callable[[int, int], str]
) -> Spreadsheet:
    """From numbered lines of tidied cells. `locate` names a place, given its line and position."""
    sheet = Spreadsheet(source=source)
    faults: list[Fault] = []
    margin: list[Fault] = []
    header: Header | None = None
    for number, line in lines:
        place = partial(locate, number)
        if _is_header(line):
            header = Header.of(line, place)
            faults += header.faults()
            sheet.places |= {f"{source}[column {column}]": place(at) for at, column in header.columns.items()}
        elif header:
            faults += _read_row(sheet, header, line, place)
            margin += header.margin_faults(line)
    if not header:
        return Spreadsheet(faults=[Flaw.NO_HEADER.at(source)])
    if not {column for _, column in sheet.cells}.issuperset(moves):
        faults = margin + faults
    sheet.faults = list(dict.fromkeys(faults))
    return sheet


@dataclass(frozen=True)
class Header:
    """A line of column numbers, which governs the lines below it until the next one."""

    columns: dict[int, int]
    """Move numbers by their position in a line."""
    headings: Line
    place: Place

    @classmethod
    def of(cls, line: Line, place: Place) -> "Header":
        numbers = {position: _number(typed) for position, typed in enumerate(line)}
        return cls({position: number for position, number in numbers.items() if number}, line, place)

    @property
    def start(self) -> int:
        return min(self.columns)

    @property
    def end(self) -> int:
        return max(self.columns) + 1

    def faults(self) -> Iterator[Fault]:
        for position in range(self.start, self.end):
            number = self.columns.get(position)
            if number not in MOVES and (fault := self.fault_at(position)):
                yield fault
            elif number and number in map(self.columns.get, range(position)):
                yield Flaw.TWICE.at(self.place(position), what=number)

    def margin_faults(self, line: Line) -> Iterator[Fault]:
        """Numbers between a row's own and the first column are notes, unless a column proves missing."""
        numbered = [position for position, typed in enumerate(line[: self.start]) if NUMERAL.search(typed)]
        return filter(None, map(self.fault_at, numbered[1:]))

    def fault_at(self, position: int) -> Fault | None:
        """The fault of a heading that should be a move number and is not, unless it is blank."""
        typed = self.headings[position] if position < len(self.headings) else ""
        return None if typed in BLANKS else Flaw.NOT_A_HEADING.at(self.place(position), typed=quoted(typed))


def _is_header(line: Line) -> bool:
    """Columns are even and pages odd, so a header is known by its numbers, slips and all."""
    numbers = [_number(typed) for typed in line]
    given = [number for number in numbers if number]
    columns = {number for number in given if number in MOVES}
    return len(columns) >= 2 and 3 * len(columns) > 2 * len(given) and not numbers[0]


def _read_row(sheet: Spreadsheet, header: Header, line: Line, place: Place) -> Iterator[Fault]:
    numbers = ((at, number) for at, number in enumerate(map(_number, line[: header.start])) if number)
    row_at, row = next(numbers, (header.start - 1, None))
    if row is None:
        if any(map(_number, line[header.start : header.end])):
            yield Flaw.NO_ROW.at(place(row_at))
        return
    if row not in ROWS:
        yield Flaw.NOT_A_ROW.at(place(row_at), number=row)
        return
    if any((row, column) in sheet.cells for column in header.columns.values()):
        yield Flaw.TWICE.at(place(row_at), what=row)
        return
    for position, typed in enumerate(line[header.start :], header.start):
        column, page = header.columns.get(position), _number(typed)
        if column is None:
            if page:
                yield header.fault_at(position) or Flaw.NO_COLUMN.at(place(position), typed=quoted(typed))
            continue
        named = cell(sheet.source, row, column)
        sheet.places[named] = place(position)
        if page is None:
            yield Flaw.NOT_A_NUMBER.at(named, typed=quoted(typed))
        elif column in columns_of(row):
            sheet.cells[row, column] = page
        elif page and column in MOVES:
            yield Flaw.CELL_OFF_RANGE.at(named)


def _split(text: str, delimiter: str) -> list[Line]:
    # A line typed through a Japanese input method has full-width commas as well as digits.
    plain = io.StringIO(text.replace("，", ",").replace("；", ";"), newline=None)
    reader = csv.reader(plain, delimiter=delimiter, skipinitialspace=True)
    return [[tidied(typed) for typed in line] for line in reader]


def _count_numbers(lines: list[Line]) -> int:
    return sum(bool(_number(typed)) for line in lines for typed in line)


def _number(typed: str) -> int | None:
    if typed in BLANKS:
        return EMPTY
    match = NUMBER.fullmatch(typed)
    return int(match[1]) if match else None

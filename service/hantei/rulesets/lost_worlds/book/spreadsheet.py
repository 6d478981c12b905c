"""Reads a matrix from CSV as spreadsheets really save it. docs/books.md describes the layout."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from typing import Final

from hantei.kernel import decode_text, tidied

from .faults import Fault, Flaw, cell
from .numbers import EMPTY, MOVES, ROWS, columns_of

SOURCE: Final = "matrixCsv"
DELIMITERS: Final = ",;\t|"
BLANKS: Final = frozenset({"", "-", "--", "‐", "–", "—", "―", "−", "ー"})
NUMBER: Final = re.compile(r"'?0*([0-9]{1,3})(?:[.,]0+)?")
"""Spreadsheets keep "07" behind an apostrophe, and write 7 as "7.0" in a column that has blanks."""
NUMERAL: Final = re.compile(r"^'?0*[1-9]")
"""The start of what is meant as a number, even if it is one that cannot be read, such as 2.7E+01."""

Line = list[str]


@dataclass
class Spreadsheet:
    """What could be read of a matrix, and what could not."""

    cells: dict[tuple[int, int], int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


def read_spreadsheet(raw: bytes, moves: Collection[int] = ()) -> Spreadsheet:
    """The matrix of a fighter who has these moves."""
    # Only numbers count, so a title in some other encoding does no harm, and a garbled cell is a fault.
    text = decode_text(raw, errors="replace")
    if "\0" in text:
        return Spreadsheet(faults=[Flaw.NOT_TEXT.at(SOURCE)])
    if not text.strip():
        return Spreadsheet(faults=[Flaw.EMPTY_FILE.at(SOURCE)])
    lines = max((_split(text, delimiter) for delimiter in DELIMITERS), key=_count_numbers)

    cells: dict[tuple[int, int], int] = {}
    faults: list[Fault] = []
    margin: list[Fault] = []
    header: Header | None = None
    for position, line in enumerate(lines, 1):
        place = f"{SOURCE}[line {position}]"
        if _is_header(line):
            header = Header.of(line, place)
            faults += header.faults()
        elif header:
            faults += _read_row(cells, header, line, place)
            margin += header.margin_faults(line)
    if not header:
        return Spreadsheet(faults=[Flaw.NO_HEADER.at(SOURCE)])
    if not {column for _, column in cells}.issuperset(moves):
        faults = margin + faults
    return Spreadsheet(cells, list(dict.fromkeys(faults)))


@dataclass(frozen=True)
class Header:
    """A line of column numbers, which governs the lines below it until the next one."""

    columns: dict[int, int]
    """Move numbers by their position in a line."""
    headings: Line
    place: str

    @classmethod
    def of(cls, line: Line, place: str) -> "Header":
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
                yield Flaw.TWICE.at(self.place, what=number)

    def margin_faults(self, line: Line) -> Iterator[Fault]:
        """Numbers between a row's own and the first column are notes, unless a column proves missing."""
        numbered = [position for position, typed in enumerate(line[: self.start]) if NUMERAL.search(typed)]
        return filter(None, map(self.fault_at, numbered[1:]))

    def fault_at(self, position: int) -> Fault | None:
        """The fault of a heading that should be a move number and is not, unless it is blank."""
        typed = self.headings[position] if position < len(self.headings) else ""
        return None if typed in BLANKS else Flaw.NOT_A_HEADING.at(self.place, typed=_quoted(typed))


def _is_header(line: Line) -> bool:
    """Columns are even and pages odd, so a header is known by its numbers, slips and all."""
    numbers = [_number(typed) for typed in line]
    given = [number for number in numbers if number]
    columns = {number for number in given if number in MOVES}
    return len(columns) >= 2 and 3 * len(columns) > 2 * len(given) and not numbers[0]


def _read_row(cells: dict[tuple[int, int], int], header: Header, line: Line, place: str) -> Iterator[Fault]:
    row = next(filter(None, map(_number, line[: header.start])), None)
    if row is None:
        if any(map(_number, line[header.start : header.end])):
            yield Flaw.NO_ROW.at(place)
        return
    if row not in ROWS:
        yield Flaw.NOT_A_ROW.at(place, number=row)
        return
    if any((row, column) in cells for column in header.columns.values()):
        yield Flaw.TWICE.at(place, what=row)
        return
    for position, typed in enumerate(line[header.start :], header.start):
        column, page = header.columns.get(position), _number(typed)
        if column is None:
            if page:
                yield header.fault_at(position) or Flaw.NO_COLUMN.at(place, typed=_quoted(typed))
        elif page is None:
            yield Flaw.NOT_A_NUMBER.at(cell(SOURCE, row, column), typed=_quoted(typed))
        elif column in columns_of(row):
            cells[row, column] = page
        elif page and column in MOVES:
            yield Flaw.CELL_OFF_RANGE.at(cell(SOURCE, row, column))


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


def _quoted(typed: str) -> str:
    return "".join(filter(str.isprintable, typed[:20]))

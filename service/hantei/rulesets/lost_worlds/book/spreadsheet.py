"""Reads a matrix from CSV as spreadsheets really save it. docs/books.md describes the layout."""

import codecs
import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Final

from hantei.kernel import tidied

from .faults import Fault, Flaw, cell
from .numbers import EMPTY, MOVES, ROWS, columns_of

SOURCE: Final = "matrixCsv"
DELIMITERS: Final = ",;\t|"
BLANKS: Final = frozenset({"", "-", "--", "‐", "–", "—", "―", "−", "ー"})
NUMBER: Final = re.compile(r"'?0*([0-9]{1,3})(?:[.,]0+)?")
"""Spreadsheets keep "07" behind an apostrophe, and write 7 as "7.0" in a column that has blanks."""

Line = list[str]


@dataclass
class Spreadsheet:
    """What could be read of a matrix, and what could not."""

    cells: dict[tuple[int, int], int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)


def read_spreadsheet(raw: bytes) -> Spreadsheet:
    text = _decoded(raw)
    if text is None:
        return Spreadsheet(faults=[Flaw.NOT_TEXT.at(SOURCE)])
    try:
        lines = max((_split(text, delimiter) for delimiter in DELIMITERS), key=_count_numbers)
    except csv.Error as error:
        return Spreadsheet(faults=[Flaw.NOT_CSV.at(SOURCE, problem=error)])

    sheet = Spreadsheet()
    header: Header | None = None
    for position, line in enumerate(lines, 1):
        place = f"{SOURCE}[line {position}]"
        if _is_header(line):
            header = Header.of(line)
            sheet.faults += header.faults(line, place)
        elif header:
            sheet.faults += _read_row(sheet.cells, header, line, place)
    return sheet if header else Spreadsheet(faults=[Flaw.NO_HEADER.at(SOURCE)])


def _decoded(raw: bytes) -> str | None:
    """The text of a file. Latin-1 comes last because it reads anything, and only titles can suffer by it."""
    wide = raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "cp932", "latin-1"):
        try:
            text = raw.decode(encoding)
        except UnicodeDecodeError:
            continue
        return None if "\0" in text else text
    return None


@dataclass(frozen=True)
class Header:
    """A line of column numbers, which governs the lines below it until the next one."""

    columns: dict[int, int]
    """Move numbers by their position in a line."""

    @classmethod
    def of(cls, line: Line) -> "Header":
        numbers = {position: _number(typed) for position, typed in enumerate(line)}
        return cls({position: number for position, number in numbers.items() if number})

    @property
    def start(self) -> int:
        return min(self.columns)

    @property
    def end(self) -> int:
        return max(self.columns) + 1

    def faults(self, line: Line, place: str) -> Iterator[Fault]:
        for position in range(self.start, self.end):
            number = self.columns.get(position)
            if number not in MOVES and line[position] not in BLANKS:
                yield Flaw.NOT_A_HEADING.at(place, typed=_quoted(line[position]))
            elif number and number in map(self.columns.get, range(position)):
                yield Flaw.TWICE.at(place, what=number)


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
                yield Flaw.NO_COLUMN.at(place, typed=_quoted(typed))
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

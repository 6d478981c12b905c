"""The text in a workbook's cells. The file is untrusted, so all of the work is bounded."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from io import BytesIO
from typing import Any, Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import Stylesheet
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.xml.constants import ARC_STYLE
from openpyxl.xml.functions import fromstring

from hantei.kernel import Refused

from ...refusals import FAULTY_BOOK
from ..faults import Fault, quoted, refuse
from .faults import Slip

SOURCE: Final = "xlsx"
MAX_MEGABYTES: Final = 8
MAX_PARTS: Final = 500
MAX_TAGS: Final = 300_000
"""Parsed, an empty XML element takes a hundred times its room, so size alone does not bound the memory."""
MAX_ROWS: Final = 6000
MAX_COLUMNS: Final = 128
MAX_CELLS: Final = 50_000
MAX_CHARACTERS: Final = 500_000
"""This and the three above are for one tab, and count only the cells that hold something."""
LONGEST_TEXT: Final = 4000
ESCAPED_CONTROL: Final = re.compile("_x(00[01][0-9A-F]|FFF[EF])_")

Line = dict[int, str]
"""A row's cells that hold something, by their position from 0."""


class Spoilt(str):
    """What stands in a cell that holds no usable value. It is a fault only if the cell is needed."""

    slip: Slip

    @classmethod
    def by(cls, slip: Slip, shown: object) -> "Spoilt":
        spoilt = cls(shown)
        spoilt.slip = slip
        return spoilt


@dataclass
class Grid:
    """One tab."""

    name: str
    lines: dict[int, Line] = field(default_factory=dict)
    """By row number."""
    _cells: int = 0
    _characters: int = 0

    def address(self, row: int, position: int) -> str:
        return f"{self.name}!{get_column_letter(position + 1)}{row}"

    def put(self, row: int, position: int, text: str) -> None:
        self.lines.setdefault(row, {})[position] = text
        self._spend(text)
        if len(self.lines) > MAX_ROWS or position >= MAX_COLUMNS:
            refuse([self._too_much()])

    def fill_down(self, top: int, bottom: int, position: int) -> None:
        """Cells that are merged down a column, as a group's often are, hold their text in every row."""
        if text := self.lines.get(top, {}).get(position):
            for row in range(top + 1, min(bottom, top + MAX_ROWS) + 1):
                self._spend(text)
                if row in self.lines:
                    self.lines[row][position] = text

    def _spend(self, text: str) -> None:
        self._cells += 1
        self._characters += len(text)
        if self._cells > MAX_CELLS or self._characters > MAX_CHARACTERS:
            refuse([self._too_much()])

    def _too_much(self) -> Fault:
        return Slip.TOO_MUCH.at(
            self.name, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_CELLS, characters=MAX_CHARACTERS
        )


class _Parser(WorkSheetParser):
    """`load_workbook` would either fill every gap between the cells, or hide which are merged."""

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        if cell["value"] is None and cell["data_type"] != "str" and element.find(FORMULA_TAG) is not None:
            cell["data_type"] = "f"
        return cell

    def parse_extensions(self, element: Any) -> None:
        """They hold no values, and openpyxl would warn of each."""


def read_grids(raw: bytes, is_wanted: Callable[[str], bool]) -> list[Grid]:
    """Every tab, of which only the wanted ones have their cells."""
    try:
        return list(_grids(_unzipped(raw), is_wanted))
    except Refused:
        raise
    except Exception as error:  # What is not a workbook fails in zipfile, in XML or anywhere in openpyxl.
        raise FAULTY_BOOK(count=1).at(Slip.NOT_XLSX.at(SOURCE)) from error


def _unzipped(raw: bytes) -> BytesIO:
    """The same archive without compression. A part is read only to its stated size, which may be a lie."""
    plain, tags = BytesIO(), 0
    too_large = Slip.TOO_LARGE_UNZIPPED.at(SOURCE, megabytes=MAX_MEGABYTES, parts=MAX_PARTS, tags=MAX_TAGS)
    with ZipFile(BytesIO(raw)) as archive, ZipFile(plain, "w") as copy:
        parts = {part.filename: part for part in archive.infolist()}.values()
        if len(parts) > MAX_PARTS or sum(part.file_size for part in parts) > MAX_MEGABYTES * 2**20:
            refuse([too_large])
        for part in parts:
            # zipfile puts no bound on what one read of any other kind unpacks.
            if part.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                raise ValueError(f"compression {part.compress_type}")
            with archive.open(part) as source:
                content = source.read(part.file_size)
            if (tags := tags + content.count(b"<")) > MAX_TAGS:
                refuse([too_large])
            copy.writestr(part.filename, content)
    return plain


def _grids(file: BytesIO, is_wanted: Callable[[str], bool]) -> Iterator[Grid]:
    reader = ExcelReader(file, keep_links=False)
    reader.read_manifest()
    reader.read_strings()
    reader.read_workbook()
    archive, dates = reader.archive, set()
    if ARC_STYLE in reader.valid_files:
        styles: Any = fromstring(archive.read(ARC_STYLE))
        dates = Stylesheet.from_tree(styles).date_formats  # type: ignore[attr-defined]
    for sheet, part in reader.parser.find_sheets():
        grid = Grid(quoted(sheet.name))
        if is_wanted(sheet.name):
            with archive.open(part.target) as source:
                _fill(grid, _Parser(source, reader.shared_strings, data_only=True, date_formats=dates))
        yield grid


def _fill(grid: Grid, parser: _Parser) -> None:
    for _, cells in parser.parse():
        for cell in cells:
            if text := _text(cell["value"], cell["data_type"]):
                grid.put(cell["row"], cell["column"] - 1, text)
    for merged in parser.merged_cells.mergeCell if parser.merged_cells else ():
        grid.fill_down(merged.min_row, merged.max_row, merged.min_col - 1)


def _text(value: object, kind: str) -> str:
    match kind, value:
        case "f", _:
            return Spoilt.by(Slip.NOT_CALCULATED, "=")
        case _, None:
            return ""
        case _, str(text) if len(text) > LONGEST_TEXT:
            return Spoilt.by(Slip.TOO_LONG, quoted(text))
        case "d", _:
            return Spoilt.by(Slip.DATE, value)
        case "e", _:
            return Spoilt.by(Slip.ERROR, value)
        case _, float(number) if number.is_integer():
            return str(int(number))
    return ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), str(value)).strip()

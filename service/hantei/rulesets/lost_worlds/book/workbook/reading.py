"""From a workbook's cells to a book, with every fault named by its cell."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Final

from msgspec.structs import replace

from hantei.kernel import Refused, Text, read_as, tidied

from ..faults import Fault, Flaw, quoted, refuse
from ..format import Book, as_rows
from ..proofreading import faults_with, warnings_of
from ..spreadsheet import Spreadsheet, read_lines
from . import layout
from .faults import Slip, Unreadable
from .forms import Record, Vocabulary
from .grid import SOURCE, Grid, Spoilt, read_grids
from .layout import Column, Tab
from .rows import Row, rows_of

LAST_STEP: Final = re.compile(r"(\.\w+|\[[^\[\]]*\])$")
KNOWN_BY: Final = {"moves": "move", "pages": "page", "cards": "card"}
"""How proofreading names an item of each list, as in `book.moves[move 4]`."""


def read_workbook(raw: bytes) -> tuple[Book, list[Fault]]:
    """The book and its warnings. Cells that cannot be read are refused first, then a book's own faults."""
    reader = Reader()
    grids = reader.open(raw)
    typed = reader.book(grids)
    matrix = _matrix(grids[layout.MATRIX], [move["number"] for move in typed["moves"] if "number" in move])
    reader.cells |= matrix.places
    if not reader.faults:
        try:
            book = read_as(Book, typed)
        except Refused as refused:
            reader.faults += [(f"book.{place}", Text.of(problem)) for place, problem in refused.faults]
    if reader.faults:
        refuse(reader.by_cell(reader.faults + matrix.faults))
    refuse(reader.by_cell(faults_with(book, matrix)))
    warnings = reader.by_cell([*reader.warnings, *warnings_of(book, matrix.cells, matrix.source)])
    return replace(book, matrix=as_rows(matrix.cells, book.move)), warnings


@dataclass
class Reader:
    faults: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    cells: dict[str, str] = field(default_factory=dict)
    """By its place in the book, the cell that each value came from."""
    sheet: Vocabulary = field(default_factory=Vocabulary)

    def open(self, raw: bytes) -> dict[Tab, Grid]:
        unread = [tab for tab in layout.TABS if tab is not layout.HELP]

        def is_wanted(name: str) -> bool:
            if tab := _tab_called(name, unread):
                unread.remove(tab)
            return tab is not None

        grids: dict[Tab, Grid] = {}
        for grid in read_grids(raw, is_wanted):
            if not (tab := _tab_called(grid.name, layout.TABS)):
                self.warnings.append(Slip.UNKNOWN_TAB.at(SOURCE, typed=grid.name))
            elif grids.setdefault(tab, grid) is not grid:
                self.faults.append(Flaw.TWICE.at(grid.name, what=tab.name))
        missing = [tab for tab in layout.TABS if tab.required and tab not in grids]
        refuse([*self.faults, *(Slip.NO_TAB.at(SOURCE, tab=tab.name) for tab in missing)])
        return grids

    def book(self, grids: dict[Tab, Grid]) -> Record:
        book = self._sheet(grids[layout.SHEET])
        for name, tab in layout.LISTS.items():
            if grid := grids.get(tab):
                self.cells[f"book.{name}"] = grid.name
                book[name] = self._list(name, tab, grid)
            if tab is layout.MOVES:
                self.sheet = Vocabulary(book[name])
        return book

    def by_cell(self, faults: Iterable[Fault]) -> list[Fault]:
        return list(dict.fromkeys((self._cell_of(place), problem) for place, problem in faults))

    def _cell_of(self, place: str) -> str:
        """That of the nearest thing around the place that has one."""
        within = place
        while within not in self.cells and LAST_STEP.search(within):
            within = LAST_STEP.sub("", within)
        return self.cells.get(within, SOURCE if within == "book" else place)

    def _sheet(self, grid: Grid) -> Record:
        book: Record = {}
        found: set[Column] = set()
        unknown: list[Fault] = []
        rows = list(rows_of(layout.SHEET, grid, self.faults, self.warnings))
        if self.faults and not rows:
            return book
        for row in rows:
            label, at = row[layout.FIELD], row.address(layout.FIELD)
            if not (column := layout.column_called(layout.FIELDS, label)):
                unknown += [Slip.UNKNOWN_FIELD.at(at, typed=quoted(label))] if row[layout.VALUE] else []
            elif column in found:
                self.faults.append(Flaw.TWICE.at(at, what=column.heading))
            else:
                found.add(column)
                self._read(book, ["book"], column, row[layout.VALUE], row.address(layout.VALUE))
        missing = [column for column in layout.FIELDS if column.required and column not in found]
        self.faults += [Slip.NO_FIELD.at(grid.name, heading=column.heading) for column in missing]
        (self.faults if missing else self.warnings).extend(unknown)  # One may be the missing row, misspelt.
        return book

    def _list(self, name: str, tab: Tab, grid: Grid) -> list[Record]:
        items: list[Record] = []
        for first, *rest in _grouped(tab, rows_of(tab, grid, self.faults, self.warnings)):
            item: Record = {}
            places = [f"book.{name}[{len(items)}]"]
            if name in KNOWN_BY and (known_as := _known_as(name, tab, first)):
                if known_as in self.cells:
                    self.faults.append(
                        Flaw.TWICE.at(
                            first.address(tab.columns[0]),
                            what=quoted(first[tab.columns[0]] or first[tab.columns[1]]),
                        )
                    )
                places.append(known_as)
            self.cells |= dict.fromkeys(places, first.address(tab.columns[0]))
            for column in tab.columns:
                self._read(item, places, column, first[column], first.address(column))
            if tab is layout.CARDS and "name" in item:
                item.setdefault("id", item["name"])
            for row in (first, *rest):
                if not all(map(row.is_blank, tab.instruction_columns)):
                    self._instruction(item, places, tab, row)
            items.append(item)
        return items

    def _instruction(self, owner: Record, places: list[str], tab: Tab, row: Row) -> None:
        told: Record = {}
        for column in (layout.TYPE, layout.ON_A_CRITICAL):
            self._read(told, [], column, row[column], row.address(column))
        if "type" not in told:
            return
        if told.pop(layout.ON_A_CRITICAL.path, False):
            if "critical" not in owner:
                self.faults.append(Slip.NO_CRITICAL.at(row.address(layout.ON_A_CRITICAL)))
                return
            owner, places = owner["critical"], [f"{place}.critical" for place in places]
        instructions = owner.setdefault("instructions", [])
        self.cells |= {f"{place}.instructions": row.address(layout.TYPE) for place in places}
        places = [f"{place}.instructions[{len(instructions)}]" for place in places]
        instructions.append(told)
        self.cells |= dict.fromkeys(places, row.address(layout.TYPE))
        for column in tab.instruction_columns:
            if column in (layout.TYPE, layout.ON_A_CRITICAL):
                continue
            if taken := layout.as_taken_by(told["type"], column):
                self._read(told, places, taken, row[column], row.address(column))
                if column.path == "value" and not row.is_blank(column):
                    self.cells |= dict.fromkeys(places, row.address(column))
            elif not row.is_blank(column):
                self.faults.append(
                    Slip.NOT_TAKEN.at(row.address(column), type=layout.TYPES.labels[told["type"]])
                )

    def _read(self, record: Record, places: list[str], column: Column, typed: str, cell: str) -> None:
        """Put one cell's value into the record that is found at these places in the book."""
        self.cells |= {f"{place}.{column.path}": cell for place in places}
        if column.form.is_blank(typed):
            self.faults += [Slip.EMPTY.at(cell, heading=column.heading)] if column.required else []
            return
        if isinstance(typed, Spoilt):
            self.faults.append(typed.slip.at(cell, typed=quoted(typed)))
            return
        outer, dot, name = column.path.rpartition(".")
        try:
            values = column.form.read(typed, name, self.sheet)
        except Unreadable as unreadable:
            self.faults.append((cell, unreadable.problem))
            return
        if outer:
            record = record.setdefault(outer, {"instructions": []} if outer == "critical" else {})
            self.cells |= {f"{place}.{outer}": cell for place in places}
        record |= values
        self.cells |= {f"{place}.{outer}{dot}{name}": cell for place in places for name in values}


def _tab_called(name: str, among: Iterable[Tab]) -> Tab | None:
    return next((tab for tab in among if tab.is_called(name)), None)


def _grouped(tab: Tab, rows: Iterable[Row]) -> Iterator[list[Row]]:
    """Each item's rows. One that leaves the item's own cells blank, or repeats them, adds an instruction."""
    group: list[Row] = []
    for row in rows:
        adds = group and not all(map(row.is_blank, tab.instruction_columns))
        if adds and all(row.is_blank(column) or row[column] == group[0][column] for column in tab.columns):
            group.append(row)
            continue
        if group:
            yield group
        group = [row]
    if group:
        yield group


def _key_of(tab: Tab, row: Row) -> object:
    """A move's or a page's number, or a card's id, which is by default its name. None if there is none."""
    column = tab.columns[1 if tab is layout.CARDS and row.is_blank(tab.columns[0]) else 0]
    try:
        return column.form.parse(row[column])
    except Unreadable:
        return None


def _known_as(name: str, tab: Tab, row: Row) -> str | None:
    return f"book.{name}[{KNOWN_BY[name]} {key}]" if (key := _key_of(tab, row)) else None


def _matrix(grid: Grid, moves: list[int]) -> Spreadsheet:
    width = max((max(line) + 1 for line in grid.lines.values()), default=0)
    lines = (
        (number, [tidied(line.get(position, "")) for position in range(width)])
        for number, line in sorted(grid.lines.items())
    )
    return read_lines(lines, moves, grid.name, grid.address)

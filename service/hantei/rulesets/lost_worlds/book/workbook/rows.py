"""A tab as a table: finding its headings, and the cells below each."""

from collections.abc import Iterator
from dataclasses import dataclass

from hantei.kernel import Text

from ..faults import Fault, Flaw
from .faults import Slip
from .grid import Grid, Line
from .layout import Column, Tab, column_called


@dataclass(frozen=True)
class Row:
    grid: Grid
    number: int
    positions: dict[Column, int]

    def __getitem__(self, column: Column) -> str:
        return self.grid.lines[self.number].get(self.positions.get(column, -1), "")

    def is_blank(self, column: Column) -> bool:
        return column.form.is_blank(self[column])

    def address(self, column: Column) -> str:
        """The row's first cell, if the tab has no such column."""
        return self.grid.address(self.number, self.positions.get(column, min(self.positions.values())))


def rows_of(tab: Tab, grid: Grid, faults: list[Fault], warnings: list[Fault]) -> Iterator[Row]:
    """Those below the headings. Titles above them, and the headings typed again, are passed over."""
    needed = [column for column in tab.columns if column.required]
    headings = {number: _headings(tab, line) for number, line in sorted(grid.lines.items())}
    top = max(headings, key=lambda number: len(set(headings[number].values())), default=0)
    if not headings.get(top):
        if grid.lines or tab.required:
            faults.append(
                Slip.NO_HEADER.at(grid.name, headings=Text.listing(each.heading for each in needed))
            )
        return
    positions: dict[Column, int] = {}
    for position, column in headings[top].items():
        if positions.setdefault(column, position) != position:
            faults.append(Flaw.TWICE.at(grid.address(top, position), what=column.heading))
    if missing := [column for column in needed if column not in positions]:
        faults += [Slip.NO_COLUMN.at(grid.address(top, 0), heading=column.heading) for column in missing]
        return
    below = [number for number in headings if number > top and headings[number] != headings[top]]
    unread = {position for number in below for position in grid.lines[number]} - headings[top].keys()
    warnings += [Slip.UNKNOWN_COLUMN.at(grid.address(top, position)) for position in sorted(unread)]
    rows = (Row(grid, number, positions) for number in below)
    yield from (row for row in rows if not all(map(row.is_blank, positions)))


def _headings(tab: Tab, line: Line) -> dict[int, Column]:
    columns = tab.all_columns
    return {position: column for position, typed in line.items() if (column := column_called(columns, typed))}

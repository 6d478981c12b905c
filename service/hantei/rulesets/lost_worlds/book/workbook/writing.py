"""A book, or a blank one, as a workbook. Every word is written as text, and so is never a formula."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from io import BytesIO
from typing import Any, Final
from unicodedata import east_asian_width

from msgspec import to_builtins
from xlsxwriter import Workbook

from hantei.kernel import Language, Text

from ..format import Book
from ..numbers import CLOSE, EXTENDED, columns_of
from . import layout
from .forms import Record, Whole
from .layout import Column, Tab

Cell = str | int | None

LAST_ROW: Final = 999
"""To which columns have their drop-down lists."""
WIDEST: Final = 40
CREATED: Final = datetime(2000, 1, 1)
"""Fixed, so that a book always gives the same bytes, and the same ETag."""
HELP: Final = (
    Text(
        "Fill in Sheet, Moves, Pages and Matrix. Cards and Gear may stay empty. Keep the headings.",
        "シート、行動、ページ、対応表のタブに記入します。カードと装備は空でもかまいません。見出しは残します。",
    ),
    Text(
        "Sheet: Gear is weapon, shield or both. List anything else, such as a bow, on the tab Gear.",
        "シート: 装備には、武器、盾、またはその両方を書きます。弓などは「装備」のタブに並べます。",
    ),
    Text(
        "Moves: MOD is a number or S. X is needed only by a fighter who is to face several opponents.",
        "行動: 修整値は数値か S です。X番号は、1人で複数の相手と戦う場合にだけ必要です。",
    ),
    Text(
        "Pages and Cards: a row holds one instruction. For another, add a row and leave its left part blank.",
        "ページとカード: 指示は1行に1つです。2つ目からは行を足し、「指示」より左の欄は空けておきます。",
    ),
    Text(
        "Forbid, Only and Allow take Moves. Bonus takes an amount as Value, and Moves unless it is for all.",
        "禁止、限定、許可には「対象の行動」を書きます。ボーナスには「値」と、必要なら「対象の行動」を書きます。",
    ),
    Text(
        "Value is the gear for Drop, Regain, Destroy and Disarm, and the amount for Heal, Hurt and Deal.",
        "「値」は、装備を落とす・装備を拾う・装備の破壊・武装解除では装備、回復・負傷・追加ダメージでは点数です。",
    ),
    Text(
        "It is close, point-blank or extended for SetRange, a page for TurnTo, and a move for Rejudge.",
        "距離の変更では近距離・至近距離・遠距離のどれか、ページ送りではページ、再判定では行動の番号です。",
    ),
    Text(
        "List moves by colour, number, group or name: red, 4, group: thrust, name: High cut",
        "行動は、色・番号・分類・名前で並べます。例: 赤、4、分類: 突き、名前: 上段斬り",
    ),
    Text(
        "Page 57 must be there, since a fight opens on it. The range is close unless a page says otherwise.",
        "戦闘は57ページから始まるので、このページは必須です。距離は、ページに指示がなければ近距離になります。",
    ),
    Text(
        "Matrix: a row is the opponent's move and a column your own. Fill in the columns of your moves.",
        "対応表: 行は相手の行動、列は自分の行動です。自分の行動の列に、結果ページの番号を書きます。",
    ),
)


def write_workbook(book: Book | None, language: Language) -> bytes:
    file, filled = BytesIO(), to_builtins(book) if book else {}
    with Workbook(file, {"in_memory": True}) as workbook:
        workbook.set_properties({"created": CREATED})
        writer = Writer(workbook, language)
        writer.sheet(filled)
        for name, tab in layout.LISTS.items():
            writer.table(tab, filled.get(name, []))
        writer.matrix(book)
        writer.tab(layout.HELP, [[line[language]] for line in HELP], headings=())
    return file.getvalue()


class Writer:
    def __init__(self, workbook: Workbook, language: Language) -> None:
        self._workbook, self._language = workbook, language
        self._heading = workbook.add_format({"bold": True, "bg_color": "#E8E4DA"})
        self._as_text = workbook.add_format({"num_format": "@"})
        """Text stays text when it is edited, too, and `2, 4` does not become a date."""

    def sheet(self, book: Record) -> None:
        lines = [[column.heading[self._language], self._cell(column, book)] for column in layout.FIELDS]
        tab = self.tab(layout.SHEET, [self._headings(layout.SHEET), *lines])
        tab.set_column(1, 1, WIDEST, self._workbook.add_format({"align": "left"}))
        for row, column in enumerate(layout.FIELDS, 1):
            self._offer_choices(tab, column, (row, 1, row, 1))

    def table(self, of: Tab, items: list[Record]) -> None:
        lines = [line for item in items for line in self._lines(of, item)]
        texts = [not isinstance(column.form, Whole) for column in of.all_columns]
        tab = self.tab(of, [self._headings(of), *lines], texts=texts)
        tab.freeze_panes(1, 1)
        for position, column in enumerate(of.all_columns):
            self._offer_choices(tab, column, (1, position, LAST_ROW, position))

    def matrix(self, book: Book | None) -> None:
        cells = book.cells if book else {}
        lines: list[list[Cell]] = []
        for rows in (CLOSE, EXTENDED):
            columns = columns_of(rows[0])
            lines.append([None, *columns])
            lines += [[row, *(cells.get((row, column)) or None for column in columns)] for row in rows]
            lines.append([])
        tab = self.tab(layout.MATRIX, lines, headings=(0, len(CLOSE) + 2))
        tab.set_column(0, 0, 4, self._heading)

    def tab(
        self,
        of: Tab,
        lines: Sequence[Sequence[Cell]],
        headings: Sequence[int] = (0,),
        texts: Sequence[bool] = (),
    ) -> Any:
        tab = self._workbook.add_worksheet(of.name[self._language])
        for position in range(max(map(len, lines))):
            width = max(_width(line[position]) for line in lines if position < len(line))
            style = self._as_text if position < len(texts) and texts[position] else None
            tab.set_column(position, position, min(max(width + 2, 12 if style else 4), WIDEST), style)
        for row, line in enumerate(lines):
            for position, value in enumerate(line):
                if isinstance(value, int):
                    tab.write_number(row, position, value, self._heading if row in headings else None)
                elif value:
                    tab.write_string(
                        row, position, value, self._heading if row in headings else self._as_text
                    )
        return tab

    def _headings(self, of: Tab) -> list[Cell]:
        return [column.heading[self._language] for column in of.all_columns]

    def _lines(self, of: Tab, item: Record) -> Iterator[list[Cell]]:
        own = [self._cell(column, item) for column in of.columns]
        on_a_critical = (item.get("critical") or {}).get("instructions", ())
        instructions = [
            *item.get("instructions", ()),
            *(each | {layout.ON_A_CRITICAL.path: True} for each in on_a_critical),
        ]
        if not instructions:
            yield own
        for instruction in instructions:
            yield [*own, *self._instruction(of.instruction_columns, instruction)]
            own = [None] * len(own)

    def _instruction(self, columns: Iterable[Column], instruction: Record) -> Iterator[Cell]:
        for column in columns:
            taken = layout.as_taken_by(instruction["type"], column)
            yield self._cell(taken, instruction) if taken else None

    def _cell(self, column: Column, record: Record) -> Cell:
        outer, _, name = column.path.rpartition(".")
        record = record.get(outer) or {} if outer else record
        return column.form.write(record, name, self._language) if record else None

    def _offer_choices(self, tab: Any, column: Column, cells: tuple[int, int, int, int]) -> None:
        if choices := column.form.choices(self._language):
            tab.data_validation(*cells, {"validate": "list", "source": choices, "show_error": False})


def _width(value: Cell) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in str(value or ""))

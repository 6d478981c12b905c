"""A character pasted from Cocofolia, whose numbers are known only by the labels that someone typed."""

import re
from collections.abc import Callable, Iterator
from typing import Final

from msgspec import Struct

from hantei.kernel.records.model import LONGEST_NAME
from hantei.kernel.records.text import Text, folded, tidied
from hantei.kernel.refusals import invalid

_NUMBER: Final = re.compile(
    r"(?:lv\.?|[★☆])? ?([+-]?[0-9]{1,9})(?:\.0*)?"
    r" ?(?:g|ガメル|点|個|レベル|lv|pt)? ?(?:\([^()]*\))?",
    re.IGNORECASE,
)
"""As people write one: `18(+3)`, `Lv2`, `1200G`."""
_VARIABLE: Final = re.compile(r"\{([^{}]+)\}")
_MODIFIERS: Final = re.compile(r"(?:[+-][0-9]{1,4}){2,}(?![0-9A-Za-z*/])")
_BRACKETS: Final = str.maketrans("【】", "  ")
_MOST_ROWS: Final = {"status": 200, "params": 200, "memo": 200, "commands": 1000}
_NAMELESS: Final = "NoName"

Cell = str | int | float | None


class _Labelled(Struct):
    label: Cell = None
    value: Cell = None
    max: Cell = None


class PastedData(Struct):
    """The fields that could matter to a referee. The rest are the token's looks and its place."""

    name: str | None = None
    memo: str | None = None
    commands: str | None = None
    initiative: Cell = None
    status: list[_Labelled] | None = None
    params: list[_Labelled] | None = None

    def require_within_limits(self, place: str) -> None:
        """Each label and pattern is sought through all of a part, so reading time grows with the square."""
        for part, limit in _MOST_ROWS.items():
            rows = getattr(self, part) or ()
            if len(_lines(rows) if isinstance(rows, str) else rows) > limit:
                problem = Text(f"it has more than {limit} rows", f"{limit}行までにしてください")
                raise invalid(f"{place}.{part}", problem)


class PastedSheet:
    """Whatever a game does not ask for is passed over. Labels match at any width and case, and in 【】."""

    def __init__(self, data: PastedData) -> None:
        self.name = data.name if data.name and data.name.strip() else _NAMELESS
        self.initiative = _number(data.initiative)
        self.assumed: list[str] = [] if self.name == data.name else ["name"]
        self._gauges = data.status or []
        self._rows = [each for each in (data.params or []) + self._gauges if _text(each.label)]
        self._unreadable: list[_Labelled] = []
        self._lines = {"memo": _lines(data.memo), "commands": self._worked_out(data.commands or "")}

    def number(self, *labels: str, default: int | None = None) -> int | None:
        """A parameter's or a status's value, under any of these labels. Using a default is reported."""
        row = self._take(labels, lambda row: _number(row.value) is not None)
        if row is None and default is not None:
            self.assumed.append(labels[0])
        return _number(row.value) if row else default

    def gauge(self, *labels: str) -> tuple[int, int] | None:
        """A status's value and its maximum, which is 0 if it has none."""
        row = self._take(labels, lambda row: row in self._gauges and _number(row.value) is not None)
        return (_number(row.value) or 0, _number(row.max) or 0) if row else None

    def text(self, *labels: str) -> str | None:
        row = self._take(labels, lambda row: _text(row.value))
        return _text(row.value) if row else None

    def labels(self) -> list[str]:
        """Those not yet asked for, in a game whose players name their own figures."""
        return [_text(row.label) for row in self._rows]

    def palette(self, pattern: str) -> list[re.Match[str]]:
        """The lines of the chat palette that match whole, ignoring case."""
        return list(self._matches("commands", pattern))

    def memo(self, pattern: str) -> list[re.Match[str]]:
        """The same for the lines of the memo."""
        return list(self._matches("memo", pattern))

    def put_back(self, line: re.Match[str]) -> None:
        """Report a line of the palette as passed over after all."""
        self._lines["commands"].append(line.string)

    def passed_over(self) -> list[str]:
        lines = [f"{part}: {line}" for part, lines in self._lines.items() for line in lines]
        rows = (
            _text(row.label) + (f" = {_text(row.value)}" if row in self._unreadable else "")
            for row in self._rows
        )
        return [each[:LONGEST_NAME] for each in (*rows, *lines)]

    def _worked_out(self, palette: str) -> list[str]:
        """As Cocofolia sends its lines, with each `{label}` filled in; and with `+2+3` made `+5`."""
        values = {folded(_text(row.label)): _number(row.value) for row in self._rows}

        def filled(variable: re.Match[str]) -> str:
            return variable[0] if (value := values.get(folded(variable[1]))) is None else str(value)

        def summed(modifiers: re.Match[str]) -> str:
            return f"{sum(map(int, re.findall('[+-][0-9]+', modifiers[0]))):+}"

        lines = (_VARIABLE.sub(filled, line).replace("+-", "-") for line in _lines(palette))
        return [_MODIFIERS.sub(summed, _unbracketed(line)) for line in lines]

    def _take(self, labels: tuple[str, ...], is_usable: Callable[[_Labelled], object]) -> _Labelled | None:
        for label in labels:
            for row in self._rows:
                if folded(_unbracketed(_text(row.label))) == folded(label):
                    if is_usable(row):
                        self._rows.remove(row)
                        return row
                    self._unreadable.append(row)
        return None

    def _matches(self, part: str, pattern: str) -> Iterator[re.Match[str]]:
        lines, self._lines[part] = self._lines[part], []
        for line in lines:
            if match := re.fullmatch(pattern, line, re.IGNORECASE):
                yield match
            else:
                self._lines[part].append(line)


def _text(cell: Cell) -> str:
    return "" if cell is None else tidied(str(cell))


def _number(cell: Cell) -> int | None:
    text = _text(cell).replace("\u2212", "-").replace(",", "")
    return int(number[1]) if (number := _NUMBER.fullmatch(text)) else None


def _unbracketed(text: str) -> str:
    return tidied(text.translate(_BRACKETS))


def _lines(text: str | None) -> list[str]:
    return [line for line in map(tidied, (text or "").splitlines()) if line]

"""Reading a command from left to right. Every command's grammar is written in these terms."""

import operator
import re
from collections.abc import Callable
from typing import TypeVar

from hantei.dice.arithmetic import (
    COMPARISONS,
    DIVISIONS,
    OTHER_SPELLINGS,
    Bracketed,
    Chain,
    Condition,
    Formula,
    Link,
    Negated,
    Number,
)
from hantei.dice.limits import MAX_FORMULA, MAX_NESTING
from hantei.dice.refusals import too_many
from hantei.kernel import Text

T = TypeVar("T")
_DIGITS = re.compile("[0-9]+")


class Mismatch(Exception):
    """The text is not of the grammar being tried. It may yet be of another."""


class Reader:
    """A place in a plain command. A method reads what it is named for, or raises `Mismatch`."""

    def __init__(self, command: str) -> None:
        if len(command) > MAX_FORMULA:
            raise too_many(Text("characters before the comment", "コメントを除いた文字数"), MAX_FORMULA)
        self.command = command
        self._at = 0
        self._depth = 0

    @property
    def finished(self) -> bool:
        return self._at == len(self.command)

    def finish(self) -> None:
        if not self.finished:
            raise Mismatch

    def sees(self, *symbols: str) -> bool:
        return self.command.startswith(symbols, self._at)

    def take(self, *symbols: str) -> str:
        """The first of these that comes next, or the empty string."""
        for symbol in symbols:
            if self.command.startswith(symbol, self._at):
                self._at += len(symbol)
                return symbol
        return ""

    def expect(self, *symbols: str) -> str:
        if symbol := self.take(*symbols):
            return symbol
        raise Mismatch

    def match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if found := pattern.match(self.command, self._at):
            self._at = found.end()
            return found
        raise Mismatch

    def maybe(self, read: Callable[[], T]) -> T | None:
        """What `read` finds here, or None with nothing consumed."""
        place = self._at, self._depth
        try:
            return read()
        except Mismatch:
            self._at, self._depth = place
            return None

    def number(self) -> int:
        """Digits, or arithmetic in brackets: `6`, `(2+4)`."""
        return self.worked_out(self.term())

    def amount(self) -> int:
        """Any arithmetic: `7+3`."""
        return self.worked_out(self.sum())

    def modifier(self) -> int:
        """All the additions and subtractions that come next, which may be none: `+2-1`."""
        return self.amount() if self.sees("+", "-") else 0

    def comparison(self) -> str:
        """A comparison in its usual spelling, or the empty string."""
        symbol = self.take(*OTHER_SPELLINGS, *COMPARISONS)
        return OTHER_SPELLINGS.get(symbol, symbol)

    def condition(self) -> Condition | None:
        comparison = self.comparison()
        return Condition(comparison, self.amount()) if comparison else None

    def worked_out(self, formula: Formula) -> int:
        try:
            return formula.value(iter(()))
        except ZeroDivisionError:
            raise Mismatch from None

    def sum(self) -> Formula:
        first, links = self.product(), []
        while symbol := self.take("+", "-"):
            links.append(self.addition(symbol, self.product()))
        return Chain(first, tuple(links)) if links else first

    def product(self) -> Formula:
        first, links = self.factor(), []
        while symbol := self.take("*", "/"):
            operand = self.factor()
            if symbol == "*":
                links.append(Link(symbol, operator.mul, operand))
            else:
                links.append(self.division(operand, self.take("C", "U", "R", "F")))
        return Chain(first, tuple(links)) if links else first

    def factor(self) -> Formula:
        minuses = 0
        while sign := self.take("+", "-"):
            minuses += sign == "-"
        return self.negation(self.operand(), minuses)

    def operand(self) -> Formula:
        return self.term()

    def term(self) -> Formula:
        if not self.take("("):
            return Number(int(self.match(_DIGITS)[0]))
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise too_many(Text("brackets within brackets", "かっこの深さ"), MAX_NESTING)
        inner = self.sum()
        self.expect(")")
        self._depth -= 1
        return Bracketed(inner)

    def addition(self, symbol: str, operand: Formula) -> Link:
        return Link(symbol, operator.add if symbol == "+" else operator.sub, operand)

    def division(self, divisor: Formula, rounding: str) -> Link:
        return Link("/", DIVISIONS[rounding], divisor, rounding.replace("U", "C"))

    def negation(self, operand: Formula, minuses: int) -> Formula:
        return Negated(operand, minuses) if minuses else operand

"""Reading a command from left to right. Every command's grammar is written in these terms."""

import operator
import re
from collections.abc import Callable
from itertools import groupby
from typing import TypeVar

from hantei.dice.arithmetic import (
    COMPARISONS,
    DIVISIONS,
    OTHER_SPELLINGS,
    Bracketed,
    Chain,
    Condition,
    Formula,
    Negated,
    Number,
    Operation,
)
from hantei.dice.limits import MAX_FORMULA, MAX_NESTING
from hantei.dice.refusals import too_many
from hantei.kernel import Text

T = TypeVar("T")
_DIGITS = re.compile("[0-9]+")
_COMPARISON_SIGNS = re.compile("[<>=!]*")


class NoMatch(Exception):
    """The text is not of the grammar being tried. It may yet be of another."""


class Parser:
    """A position in a normalized command. A method reads what it is named for, or raises `NoMatch`."""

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
            raise NoMatch

    def peek(self, *symbols: str) -> bool:
        return self.command.startswith(symbols, self._at)

    def accept(self, *symbols: str) -> str:
        """The first of these that comes next, or the empty string."""
        for symbol in symbols:
            if self.command.startswith(symbol, self._at):
                self._at += len(symbol)
                return symbol
        return ""

    def expect(self, *symbols: str) -> str:
        if symbol := self.accept(*symbols):
            return symbol
        raise NoMatch

    def match(self, pattern: re.Pattern[str]) -> re.Match[str]:
        if found := pattern.match(self.command, self._at):
            self._at = found.end()
            return found
        raise NoMatch

    def optional(self, read: Callable[[], T]) -> T | None:
        """What `read` finds here, or None with nothing consumed."""
        place = self._at, self._depth
        try:
            return read()
        except NoMatch:
            self._at, self._depth = place
            return None

    def number(self) -> int:
        """Digits, or arithmetic in brackets: `6`, `(2+4)`."""
        return self.evaluate(self.term())

    def signed_number(self) -> int:
        """A number that may have a sign: `-2`, `+(1+1)`."""
        return self.evaluate(self.factor())

    def amount(self) -> int:
        """Any arithmetic: `7+3`."""
        return self.evaluate(self.sum())

    def modifier(self, *, round_up: bool = False) -> int:
        """All the additions and subtractions that come next, which may be none: `+2-1`.

        The first sign is an operator like the others, so `-3/2` takes away what `+3/2` adds.
        `round_up` is for the divisions outside brackets that have no letter of their own.
        """
        return self.evaluate(self._additions(Number(0), "U" if round_up else ""))

    def comparison(self) -> str:
        """A comparison in its usual spelling, or the empty string. A doubled sign counts once: `===`."""
        signs = self.match(_COMPARISON_SIGNS)[0]
        symbol = "".join(sign for sign, _ in groupby(signs))
        symbol = OTHER_SPELLINGS.get(symbol, symbol)
        if symbol and symbol not in COMPARISONS:
            raise NoMatch
        return symbol

    def condition(self) -> Condition | None:
        comparison = self.comparison()
        return Condition(comparison, self.amount()) if comparison else None

    def evaluate(self, formula: Formula) -> int:
        try:
            return formula.value(iter(()))
        except ZeroDivisionError:
            raise NoMatch from None

    def sum(self) -> Formula:
        return self._additions(self.product())

    def _additions(self, first: Formula, rounding: str = "") -> Formula:
        rest = []
        while symbol := self.accept("+", "-"):
            rest.append(self.addition(symbol, self.product(rounding)))
        return Chain(first, tuple(rest)) if rest else first

    def product(self, rounding: str = "") -> Formula:
        first, rest = self.factor(), []
        while symbol := self.accept("*", "/"):
            operand = self.factor()
            if symbol == "*":
                rest.append(Operation(symbol, operator.mul, operand))
            else:
                rest.append(self.division(operand, self.accept("C", "U", "R", "F") or rounding))
        return Chain(first, tuple(rest)) if rest else first

    def factor(self) -> Formula:
        minuses = 0
        while sign := self.accept("+", "-"):
            minuses += sign == "-"
        return self.negation(self.operand(), minuses)

    def operand(self) -> Formula:
        return self.term()

    def term(self) -> Formula:
        if not self.accept("("):
            return Number(int(self.match(_DIGITS)[0]))
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise too_many(Text("brackets within brackets", "かっこの深さ"), MAX_NESTING)
        inner = self.sum()
        self.expect(")")
        self._depth -= 1
        return Bracketed(inner)

    def addition(self, symbol: str, operand: Formula) -> Operation:
        return Operation(symbol, operator.add if symbol == "+" else operator.sub, operand)

    def division(self, divisor: Formula, rounding: str) -> Operation:
        return Operation("/", DIVISIONS[rounding], divisor, rounding.replace("U", "C"))

    def negation(self, operand: Formula, minuses: int) -> Formula:
        return Negated(operand, minuses) if minuses else operand

"""Whole-number formulas. Each prints as it is shown in a result, with `{}` where dice stand."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, Protocol

Operator = Callable[[int, int], int]


def divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def divide_to_nearest(dividend: int, divisor: int) -> int:
    """Halves go away from zero."""
    size = (2 * abs(dividend) + abs(divisor)) // (2 * abs(divisor))
    return size if (dividend < 0) == (divisor < 0) else -size


DIVISIONS: dict[str, Operator] = {
    "": operator.floordiv,
    "F": operator.floordiv,
    "C": divide_up,
    "U": divide_up,
    "R": divide_to_nearest,
}
"""By the letter that follows the divisor."""


class Formula(Protocol):
    def value(self, totals: Iterator[int]) -> int:
        """What it comes to, given the totals of its dice from left to right."""


@dataclass(frozen=True, slots=True)
class Number:
    number: int

    def value(self, totals: Iterator[int]) -> int:
        return self.number

    def __str__(self) -> str:
        return str(self.number)


@dataclass(frozen=True, slots=True)
class DiceTotal:
    def value(self, totals: Iterator[int]) -> int:
        return next(totals)

    def __str__(self) -> str:
        return "{}"


@dataclass(frozen=True, slots=True)
class Bracketed:
    inner: Formula

    def value(self, totals: Iterator[int]) -> int:
        return self.inner.value(totals)

    def __str__(self) -> str:
        return f"({self.inner})"


@dataclass(frozen=True, slots=True)
class Negated:
    inner: Formula
    times: int

    def value(self, totals: Iterator[int]) -> int:
        value = self.inner.value(totals)
        return -value if self.times % 2 else value

    def __str__(self) -> str:
        return f"{'-' * self.times}{self.inner}"


class Operation(NamedTuple):
    """An operator with what stands to its right."""

    symbol: str
    apply: Operator
    operand: Formula
    rounding: str = ""


@dataclass(frozen=True, slots=True)
class Chain:
    """Operations of one precedence, worked from the left. It is flat, so only brackets make for depth."""

    first: Formula
    rest: tuple[Operation, ...]

    def value(self, totals: Iterator[int]) -> int:
        value = self.first.value(totals)
        for each in self.rest:
            value = each.apply(value, each.operand.value(totals))
        return value

    def __str__(self) -> str:
        return str(self.first) + "".join(f"{each.symbol}{each.operand}{each.rounding}" for each in self.rest)


COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    ">=": operator.ge,
    "<=": operator.le,
    "<>": operator.ne,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}
OTHER_SPELLINGS = {"=>": ">=", "=<": "<=", "!=": "<>", "=!": "<>"}


class Condition(NamedTuple):
    """A comparison with its target, such as `>=7`."""

    comparison: str
    target: int

    def holds(self, number: int) -> bool:
        return COMPARISONS[self.comparison](number, self.target)

    def __str__(self) -> str:
        return f"{self.comparison}{self.target}"

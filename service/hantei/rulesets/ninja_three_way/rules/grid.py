"""The map: squares with eight neighbours, walls, and lines of fire (NS-B4)."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import count, islice, product
from typing import Annotated, Final

from msgspec import Meta, Struct

from hantei.kernel import Model

MAX_SIDE: Final = 32

Side = Annotated[int, Meta(ge=4, le=MAX_SIDE, description="A number of squares.")]
Coordinate = Annotated[int, Meta(ge=0, le=MAX_SIDE - 1)]


class Square(Struct, frozen=True, order=True, forbid_unknown_fields=True):
    """A square of the map."""

    x: Coordinate
    """The column, from 0 at the left."""
    """X: 左端を0とする列の番号。"""
    y: Coordinate
    """The row, from 0 at the top."""
    """Y: 上端を0とする行の番号。"""

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    def distance(self, other: "Square") -> int:
        """A diagonal step counts as one, like any other."""
        return max(abs(self.x - other.x), abs(self.y - other.y))

    def beyond(self, origin: "Square") -> Iterator["Square"]:
        """The squares that lead on from here, in whichever of the eight directions is most nearly away."""
        offsets, gap = (self.x - origin.x, self.y - origin.y), self.distance(origin)
        dx, dy = (0 if 2 * abs(offset) < gap else offset // abs(offset) for offset in offsets)
        return (Square(self.x + dx * step, self.y + dy * step) for step in count(1))

    def nearest(self, squares: Iterable["Square"]) -> "Square":
        """The one that is closest as the crow flies."""
        return min(squares, key=lambda other: ((other.x - self.x) ** 2 + (other.y - self.y) ** 2, other))


class Map(Model, dict=True):
    """The battlefield."""

    width: Side = 12
    """Squares from left to right."""
    """横: 左右のマスの数。"""
    height: Side = 12
    """Squares from top to bottom."""
    """縦: 上下のマスの数。"""
    walls: Annotated[list[Square], Meta(max_length=MAX_SIDE**2)] = []
    """The squares that nobody can enter or shoot through."""
    """壁: 入ることも、射線を通すこともできないマス。"""

    @cached_property
    def _walled(self) -> frozenset[Square]:
        return frozenset(self.walls)

    def holds(self, square: Square) -> bool:
        return square.x < self.width and square.y < self.height

    def is_floor(self, square: Square) -> bool:
        return self.holds(square) and square not in self._walled

    def floor(self) -> frozenset[Square]:
        return _squares(self.width, self.height) - self._walled

    def reachable(self, start: Square, steps: int, barred: frozenset[Square]) -> tuple[Square, ...]:
        """In order, the squares within a walk that enters no wall and none of those barred."""
        return _reachable(self.width, self.height, self._walled | barred, start, steps)

    def in_sight(self, one: Square, other: Square) -> bool:
        return not self.walls or self._walled.isdisjoint(line(one, other))


@lru_cache(maxsize=8192)
def line(one: Square, other: Square) -> tuple[Square, ...]:
    """The squares nearest to the straight line between two, ends included. It is the same both ways."""
    steps = one.distance(other)
    if not steps:
        return (one,)

    def along(start: int, end: int, step: int) -> int:
        return (2 * (start * (steps - step) + end * step) + steps) // (2 * steps)

    return tuple(
        _square(along(one.x, other.x, step), along(one.y, other.y, step)) for step in range(steps + 1)
    )


def ripples(starts: Iterable[Square], floor: Collection[Square]) -> Iterator[set[Square]]:
    """The starts, then the floor one step's walk from them, then two steps' and so on."""
    ripple = set(starts)
    seen = set(ripple)
    while ripple:
        yield ripple
        ripple = {near for square in ripple for near in _neighbours(square) if near in floor} - seen
        seen |= ripple


def within_walk(start: Square, steps: int, floor: Collection[Square]) -> set[Square]:
    return {square for ripple in islice(ripples([start], floor), steps + 1) for square in ripple}


@lru_cache(maxsize=256)
def _reachable(
    width: int, height: int, closed: frozenset[Square], start: Square, steps: int
) -> tuple[Square, ...]:
    """Every view that is built during one action asks the same."""
    return tuple(sorted(within_walk(start, steps, _squares(width, height) - closed)))


_square = lru_cache(maxsize=MAX_SIDE**2)(Square)
"""One object for each square, which all the remembered lines share."""


@lru_cache(maxsize=MAX_SIDE**2)
def _neighbours(square: Square) -> tuple[Square, ...]:
    return tuple(Square(square.x + dx, square.y + dy) for dx, dy in product((-1, 0, 1), repeat=2) if dx or dy)


@lru_cache(maxsize=16)
def _squares(width: int, height: int) -> frozenset[Square]:
    return frozenset(Square(x, y) for x in range(width) for y in range(height))

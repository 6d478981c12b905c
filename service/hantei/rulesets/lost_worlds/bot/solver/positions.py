"""A duel as arrays. A position is a stance and both fighters' body points; the endings come after them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final

import numpy as np

from ...book.moves import Range
from ...state import DEATH
from .. import worth
from ..duel import Duel, Result
from ..limits import MOST_POSITIONS, MOST_TRANSITIONS, TooLarge
from ..worth import End
from .matrix_games import Array
from .stances import Stances

BATCH_CELLS: Final = 150_000
"""How many payoffs are handled at once: enough to keep numpy busy, and few enough for a processor's cache."""


@dataclass(frozen=True)
class Batch:
    """Turns with matrices of one shape, at one range."""

    range: Range
    turns: list[int]
    cells: Array
    """Results, by turn, row and column."""
    positions: Array
    """Those of each turn in order."""


class Positions:
    def __init__(self, duel: Duel, stances: Stances, *, both_press: bool = False) -> None:
        self.duel, self.stances = duel, stances
        self._ends = worth.TO_EITHER if both_press else worth.TO_HARD
        most, other_most = duel.full_health
        self.healths = most * other_most
        self.shape = len(stances.turns), most, other_most
        self.count = len(stances.turns) * self.healths
        self.opening = self.healths - 1
        if self.count > MOST_POSITIONS or len(stances.results) * self.healths > MOST_TRANSITIONS:
            raise TooLarge
        self._falls = self._endings_by_body_points()
        self._next = np.array([self._after(cell[0]) for cell in stances.results])
        self._by_lot = [place for place, cell in enumerate(stances.results) if len(cell) > 1]
        lots = [[self._after(result) for result in stances.results[place]] for place in self._by_lot]
        self._next_by_lot = np.array(lots, int).reshape(len(lots), 3, self.healths)
        healths = product(range(1, most + 1), range(1, other_most + 1))
        self.standstills = np.array([worth.of_a_standstill(*both) for both in healths])
        stops = [worth.impatience(cell, both_press=both_press) for cell in stances.results]
        self._going_on = np.reshape([1 - stop for stop, _ in stops if stop], (-1, 1))
        self._lulls = np.flatnonzero([stop for stop, _ in stops])
        self._stopped = np.reshape(
            [
                stop * np.full(self.healths, self.standstills if at is None else at)
                for stop, at in stops
                if stop
            ],
            (-1, self.healths),
        )
        self.batches = self._batches()

    def values(self, everywhere: float | Array, ends: Sequence[float] = ()) -> Array:
        """An array with a value for each position, and then for each `End`."""
        return np.concatenate(
            [np.broadcast_to(everywhere, self.shape).ravel(), ends or self._ends], dtype=float
        )

    def expected(self, values: Array) -> Array:
        """By result, and by the body points before it: the value of what it leads to."""
        ahead: Array = values.take(self._next)
        ahead[self._by_lot] = values[self._next_by_lot].mean(axis=1)
        return ahead

    def reckoned(self, values: Array) -> Array:
        """`expected`, with the fighters' `impatience`."""
        ahead = self.expected(values)
        ahead[self._lulls] = ahead[self._lulls] * self._going_on + self._stopped
        return ahead

    def spread(self, chances: Array) -> Array:
        """The reverse of `expected`: from the chances of results, to those of positions and endings."""
        by_lot = np.repeat(chances[self._by_lot, None] / 3, 3, axis=1)
        certain = chances.copy()
        certain[self._by_lot] = 0
        reached = self.values(0.0, [0] * len(End))
        np.add.at(reached, self._next.ravel(), certain.ravel())
        np.add.at(reached, self._next_by_lot.ravel(), by_lot.ravel())
        return reached

    def payoffs(self, batch: Batch, ahead: Array) -> Array:
        """A matrix for each of the batch's positions."""
        return np.moveaxis(ahead[batch.cells], 3, 1).reshape(-1, *batch.cells.shape[1:])

    def _endings_by_body_points(self) -> Array:
        """From DEATH upwards, below which nothing changes. Where both stand, it is 0."""
        points = [range(DEATH, most + 1) for most in self.duel.full_health]
        falls = [worth.fall(self.duel, *both) if min(both) <= 0 else 0 for both in product(*points)]
        return np.reshape(falls, [len(each) for each in points])

    def _after(self, result: Result) -> Array:
        one, other = (
            np.clip(np.arange(1, most + 1) + change, DEATH, most)
            for most, change in zip(self.duel.full_health, result.changes, strict=True)
        )
        fall = self._falls[one[:, None] - DEATH, other - DEATH]
        if any(result.escaped):
            return np.where(fall, fall, worth.flight(result.escaped)).ravel()
        health = (one[:, None] - 1) * len(other) + other - 1
        return np.where(fall, fall, self.stances.turn_of[result.stance] * self.healths + health).ravel()

    def _batches(self) -> list[Batch]:
        by_shape: defaultdict[tuple[Range, int, int], list[int]] = defaultdict(list)
        for place, turn in enumerate(self.stances.turns):
            rows, columns = turn.cells.shape
            by_shape[turn.range, rows, columns].append(place)
        return [
            Batch(
                apart,
                turns,
                np.array([self.stances.turns[turn].cells for turn in turns]),
                np.add.outer(np.multiply(turns, self.healths), np.arange(self.healths)).ravel(),
            )
            for (apart, rows, columns), alike in by_shape.items()
            for size in [max(BATCH_CELLS // (rows * columns * self.healths), 1)]
            for turns in (alike[start : start + size] for start in range(0, len(alike), size))
        ]

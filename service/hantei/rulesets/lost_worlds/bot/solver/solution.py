"""A solved duel: the value of every position. The mixes are worked out again from it, a turn at a time."""

import lzma
from dataclasses import dataclass
from typing import Final, Self

import msgspec
import numpy as np

from .. import estimate
from ..duel import Bearing, Duel, Stance
from .iteration import solve
from .matrix_games import Array
from .positions import Positions
from .stances import explore

STEPS: Final = 8000
"""Values are kept in this many steps from 0 to 1."""
Packed = tuple[list[tuple[Stance, int]], tuple[int, int, int], bytes]


@dataclass(frozen=True)
class Solution:
    turn_of: dict[Stance, int]
    """The opening comes first."""
    values: Array
    """The first fighter's, by turn and by each fighter's body points less 1."""

    @classmethod
    def of(cls, duel: Duel) -> Self:
        positions = Positions(duel, explore(duel))
        return cls(positions.stances.turn_of, solve(positions))

    def packed(self) -> bytes:
        """Neighbouring values are close, so it is their differences that are compressed."""
        steps = np.rint(self.values * STEPS)
        for axis in (1, 2):
            steps = np.diff(steps, axis=axis, prepend=0)
        whole = list(self.turn_of.items()), self.values.shape, steps.astype("<i2").tobytes()
        return lzma.compress(msgspec.msgpack.encode(whole))

    @classmethod
    def unpacked(cls, packed: bytes) -> Self:
        turns, shape, steps = msgspec.msgpack.decode(lzma.decompress(packed), type=Packed)
        return cls(dict(turns), np.frombuffer(steps, "<i2").reshape(shape).cumsum(1).cumsum(2) / STEPS)

    def chance(self, duel: Duel, stance: Stance, first: float, second: float) -> float:
        """The first fighter's. A stance that only a card or the GM brings about is judged by one like it."""
        plain = Stance(stance.range, stance.first._replace(items=()), stance.second._replace(items=()))
        if plain in self.turn_of:
            return self._between(plain, first, second)
        bare = Stance(stance.range, Bearing(stance.first.gear, ()), Bearing(stance.second.gear, ()))
        like = bare if bare in self.turn_of else next(iter(self.turn_of))
        better_by = estimate.chance(duel, plain, first, second) - estimate.chance(duel, like, first, second)
        return min(max(self._between(like, first, second) + better_by, 0), 1)

    def _between(self, stance: Stance, first: float, second: float) -> float:
        """Body points that are not whole lie between their neighbours."""
        values, row, column = self.values[self.turn_of[stance]], int(first) - 1, int(second) - 1
        value: float = values.item(row, column)
        if first % 1:
            value += first % 1 * (values.item(row + 1, column) - values.item(row, column))
        if second % 1:
            value += second % 1 * (values.item(row, column + 1) - values.item(row, column))
        return value

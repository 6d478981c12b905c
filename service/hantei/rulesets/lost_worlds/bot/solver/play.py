"""What comes of two ways of playing, worked out exactly."""

from collections.abc import Sequence
from typing import Final, NamedTuple

import numpy as np

from ..worth import End
from .matrix_games import Array, equilibria
from .positions import Positions

LONGEST: Final = 200
"""A fight that is undecided after this many turns counts as drawn."""


class Odds(NamedTuple):
    """The first fighter's."""

    won: float
    lost: float
    ran: float
    ran_from: float
    visits: Array
    """How often a fight is in each position, on average."""

    @property
    def share(self) -> float:
        """A fight with no winner counts as half."""
        return (1 + self.won - self.lost) / 2


def best_mixes(positions: Positions, values: Array) -> tuple[list[Array], list[Array]]:
    """Each fighter's, by batch, position and choice."""
    ahead = positions.reckoned(positions.values(values))
    mixes = [equilibria(positions.payoffs(batch, ahead)) for batch in positions.batches]
    return [first for first, _ in mixes], [second for _, second in mixes]


class Play:
    """Both fighters' mixes in every position, as the few results that each position can then have."""

    def __init__(self, positions: Positions, firsts: Sequence[Array], seconds: Sequence[Array]) -> None:
        """The mixes are by batch, position and choice."""
        self._positions, healths = positions, positions.healths
        sources, results, chances = [], [], []
        for batch, first, second in zip(positions.batches, firsts, seconds, strict=True):
            game, row = np.nonzero(first)
            pair, column = np.nonzero(second[game])
            game, row = game[pair], row[pair]
            sources.append(batch.positions[game])
            results.append(batch.cells[game // healths, row, column] * healths + game % healths)
            chances.append(first[game, row] * second[game, column])
        self._sources, self._results, self._chances = map(np.concatenate, (sources, results, chances))

    def mean(self, ahead: Array) -> Array:
        """By position, given what each result is worth."""
        return np.bincount(self._sources, self._chances * ahead.take(self._results), self._positions.count)

    def odds(self) -> Odds:
        positions = self._positions
        shape = len(positions.stances.results), positions.healths
        now, total = positions.values(0.0, [0] * len(End)), positions.values(0.0, [0] * len(End))
        now[positions.opening] = 1
        for _ in range(LONGEST):
            total[: positions.count] += now[: positions.count]
            chances = np.bincount(self._results, self._chances * now[self._sources], shape[0] * shape[1])
            now = positions.spread(chances.reshape(shape))
            total[positions.count :] += now[positions.count :]
            if now[: positions.count].sum() < 1e-7:
                break
        won, lost, ran, ran_from = total[[End.WON, End.LOST, End.RAN, End.RAN_FROM]].tolist()
        return Odds(won, lost, ran, ran_from, total[: positions.count])

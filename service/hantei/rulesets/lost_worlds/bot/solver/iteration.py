"""Finds each position's value under best play.

A round solves each turn's matrix for the present values, and then follows those mixes for some turns, which
is much cheaper (modified policy iteration). That can overshoot, so it follows them less far whenever a round
makes no headway. At worst it is Shapley's value iteration.
"""

from collections.abc import Callable
from math import log
from typing import Final

import numpy as np

from .matrix_games import Array, equilibria
from .play import Play
from .positions import Batch, Positions

TOLERANCE: Final = 1.5e-4
"""It stops when no position's value is further than this from the value of its matrix."""
USUAL_ROUNDS: Final = 25
MEAN_TOLERANCE: Final = 5e-6
"""Enough after the usual rounds, since the few positions in which nobody can force a blow settle slowly."""
MOST_ROUNDS: Final = 150
FURTHEST: Final = 24


def solve(positions: Positions, on_progress: Callable[[float], None] = lambda share: None) -> Array:
    """The first fighter's values, by turn and by each fighter's body points less 1."""
    values = positions.values(positions.standstills.reshape(positions.shape[1:]))
    firsts, seconds = (
        [np.full((len(batch.positions), n := batch.cells.shape[side]), 1 / n) for batch in positions.batches]
        for side in (1, 2)
    )
    furthest, turns, error, last_mean = FURTHEST, FURTHEST // 2, 0.0, 1.0
    for rounds in range(MOST_ROUNDS):
        before, ahead = values.copy(), positions.reckoned(values)
        slack = max(min(error / 20, last_mean), TOLERANCE / 4)
        for batch, first, second in zip(positions.batches, firsts, seconds, strict=True):
            values[batch.positions] = _improve(positions, batch, ahead, first, second, slack)
        changes = np.abs(values - before)
        error, mean = changes.max(), changes.mean()
        on_progress(log(max(mean, MEAN_TOLERANCE / 10)) / log(MEAN_TOLERANCE / 10))
        if error < TOLERANCE or (rounds >= USUAL_ROUNDS and mean < MEAN_TOLERANCE):
            break
        if mean < last_mean:
            turns = min(turns + 4, furthest)
        else:
            furthest, turns = furthest * 3 // 4, turns // 2
        last_mean = mean
        play = Play(positions, firsts, seconds)
        for _ in range(turns):
            values[: positions.count] = play.mean(positions.reckoned(values))
    return values[: positions.count].reshape(positions.shape)


def _improve(
    positions: Positions, batch: Batch, ahead: Array, first: Array, second: Array, slack: float
) -> Array:
    """Replaces the mixes that are no longer within `slack` of best, and gives the matrices' values."""
    payoffs = positions.payoffs(batch, ahead)
    by_row = np.einsum("grc,gc->gr", payoffs, second)
    stale = by_row.max(axis=1) - np.einsum("grc,gr->gc", payoffs, first).min(axis=1) > slack
    if stale.any():
        games = payoffs[stale]
        first[stale], second[stale] = equilibria(games)
        by_row[stale] = np.einsum("grc,gc->gr", games, second[stale])
    values: Array = np.einsum("gr,gr->g", by_row, first)
    return values

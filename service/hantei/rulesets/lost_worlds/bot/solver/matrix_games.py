"""Exact solutions of many small zero-sum games at once, by the simplex method."""

from typing import Any, Final

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
TINY: Final = 1e-9
MOST_ANSWERS: Final = 16
"""How many of the opponents' joint answers `against_all` tries."""


def equilibria(payoffs: Array) -> tuple[Array, Array]:
    """For payoffs by game, row and column: the best mixes of rows, who get the payoff, and of columns."""
    games, rows, columns = payoffs.shape
    tableau = _tableau(payoffs)
    # Each line of a tableau stands for a row of the game (0 to rows - 1), or for a column (the rest).
    basic = np.tile(np.arange(rows), (games, 1))
    free = np.tile(np.arange(rows, rows + columns), (games, 1))
    weights = np.zeros((games, rows + columns))
    unsolved = np.arange(games)
    for pivots_left in reversed(range(20 * (rows + columns))):
        entering = tableau[:, -1, :-1].argmin(axis=1)
        going_on = (tableau[np.arange(len(unsolved)), -1, entering] < -TINY) & bool(pivots_left)
        if not going_on.all():
            done = np.flatnonzero(~going_on)
            solved = unsolved[done, None]
            weights[solved, free[done]] = tableau[done, -1, :-1] * (free[done] < rows)
            weights[solved, basic[done]] = tableau[done, :-1, -1] * (basic[done] >= rows)
            tableau, basic, free, unsolved, entering = (
                each[going_on] for each in (tableau, basic, free, unsolved, entering)
            )
        if not len(unsolved):
            break
        game, leaving = np.arange(len(unsolved)), _pivot(tableau, entering)
        basic[game, leaving], free[game, entering] = free[game, entering], basic[game, leaving]
    return _as_mix(weights[:, :rows]), _as_mix(weights[:, rows:])


def against_all(games: list[Array]) -> Array:
    """The mix of rows that does best in the sum of several games, whose columns are chosen separately."""
    answers = [np.sum([game.mean(axis=1) for game in games], axis=0)]
    for _ in range(MOST_ANSWERS):
        known = np.transpose(answers)
        mix: Array = equilibria(known[None])[0][0]
        answers.append(np.sum([game[:, (mix @ game).argmin()] for game in games], axis=0))
        if mix @ answers[-1] > (mix @ known).min() - 1e-4:
            break
    return mix


def _tableau(payoffs: Array) -> Array:
    """With payoffs scaled to between 1 and 2: maximise the columns' weights, while no row gets over 1."""
    games, rows, columns = payoffs.shape
    least = payoffs.min(axis=(1, 2), keepdims=True)
    spread = np.maximum(payoffs.max(axis=(1, 2), keepdims=True) - least, TINY)
    tableau = np.zeros((games, rows + 1, columns + 1))
    tableau[:, :-1, :-1] = (payoffs - least) / spread + 1
    tableau[:, :-1, -1] = 1 + 1e-8 * np.sqrt(np.arange(rows))  # Ties could make the method go in circles.
    tableau[:, -1, :-1] = -1
    return tableau


def _pivot(tableau: Array, entering: Array) -> Array:
    """Brings a column of each tableau into its basis, and gives the lines that left."""
    game = np.arange(len(tableau))
    column = tableau[game, :, entering]
    room = np.maximum(tableau[:, :-1, -1], 0) + 1e-14
    leaving: Array = np.where(column[:, :-1] > TINY, column[:, :-1] / room, 0).argmax(axis=1)
    pivot = column[game, leaving, None]
    line = tableau[game, leaving] / pivot
    line[game, entering] = 1 + 1 / pivot[:, 0]
    column[game, leaving] -= 1
    tableau -= np.einsum("gr,gc->grc", column, line)
    return leaving


def _as_mix(weights: Array) -> Array:
    kept = np.where(weights > 1e-6, weights, 0)
    mix: Array = kept / kept.sum(axis=1, keepdims=True)
    return mix

"""HARD's mix. It is a best one, but leans a little against what a careless opponent does."""

from typing import Final

import numpy as np

from ...book.moves import Range
from ..duel import Choice, Results, mean_losses
from .matrix_games import Array, equilibria

GREED: Final = 0.2
WHIM: Final = 0.03
"""How much a `greedy` and an `aimless` opponent count, where the best opponent counts 1."""
MOST_GIVEN_UP: Final = 0.002
"""Of a win, in one turn against best play. It is nothing at extended range, where an opponent can wait."""


def aimless(replies: list[Choice]) -> Array:
    """The mix of an opponent who never runs, and makes every open move equally often."""
    stays = np.array([not reply.escape for reply in replies])
    return np.asarray(stays / np.count_nonzero(stays))


def greedy(options: list[Choice], replies: list[Choice], results: list[list[Results]]) -> Array:
    """The mix of one who makes the moves with the best mean damage over the first fighter's open moves."""
    rows = [row for option, row in zip(options, results, strict=True) if not option.escape]
    damage = [
        -1 if reply.escape else mean_losses([row[column] for row in rows])[0]
        for column, reply in enumerate(replies)
    ]
    best: Array = np.isclose(damage, max(damage))
    return best / np.count_nonzero(best)


def habits(options: list[Choice], replies: list[Choice], results: list[list[Results]]) -> Array:
    return GREED * greedy(options, replies, results) + WHIM * aimless(replies)


def leaning_mixes(payoffs: Array, leans: Array, apart: Range) -> Array:
    """By game and row, for payoffs by game, row and column, and `habits` by game and column."""
    gains = np.einsum("grc,gc->gr", payoffs, leans)[:, :, None]
    best, _ = equilibria(payoffs + gains / 1000)  # This much only chooses among the best mixes.
    if apart is Range.EXTENDED:
        return best
    bold, _ = equilibria(payoffs + gains)
    safe, risked = (np.einsum("grc,gr->gc", payoffs, mix).min(axis=1, keepdims=True) for mix in (best, bold))
    share = MOST_GIVEN_UP / np.maximum(safe - risked, MOST_GIVEN_UP)
    mixes: Array = (1 - share) * best + share * bold
    return mixes

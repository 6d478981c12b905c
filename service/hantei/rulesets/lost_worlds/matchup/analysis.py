"""Solves a duel in which both fighters press for a win, and follows their best play from the opening."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Final

import numpy as np

from hantei.kernel import Text

from ..bot.duel import Duel
from ..bot.solver.iteration import solve
from ..bot.solver.matrix_games import Array, equilibria
from ..bot.solver.play import Play, best_mixes
from ..bot.solver.positions import Batch, Positions
from ..bot.solver.stances import explore
from .report import Corner, MoveUse, Report, Verdict

NEGLIGIBLE: Final = 0.001
"""A move is worth playing if, in some position, doing without it costs more of a win than this."""

Stage = Callable[[Text], AbstractContextManager[Callable[[float], None]]]
"""Opens a named stage of the work, and gives a function to call with the share that is done."""


def analyse(duel: Duel, stage: Stage) -> Report:
    with stage(Text("Listing the stances", "局面を列挙しています")) as on_progress:
        positions = Positions(duel, explore(duel, on_progress), both_press=True)
    solving = Text("Solving {count:,} positions", "{count:,}の局面を解いています")
    with stage(solving.format(count=positions.count)) as on_progress:
        values = solve(positions, on_progress)
    with stage(Text("Weighing the moves", "行動を評価しています")) as on_progress:
        mixes, ahead = best_mixes(positions, values), positions.reckoned(positions.values(values))
        odds = Play(positions, *mixes).odds()
        uses = []
        for side, own in enumerate(mixes):
            on_progress((1 + side) / 3)
            uses.append(Repertoire(positions, side, own, ahead).uses(odds.visits))
    return Report(
        Corner(duel.first.book.title, odds.won, odds.share, uses[0]),
        Corner(duel.second.book.title, odds.lost, 1 - odds.share, uses[1]),
        float(odds.visits.sum()),
    )


class Repertoire:
    """One fighter's moves, in every position."""

    def __init__(self, positions: Positions, side: int, mixes: list[Array], ahead: Array) -> None:
        self._positions, self._side, self._ahead = positions, side, ahead
        self._book = (positions.duel.first, positions.duel.second)[side].book
        self._batches = [
            (batch, self._moves(batch), mix) for batch, mix in zip(positions.batches, mixes, strict=True)
        ]

    def uses(self, visits: Array) -> list[MoveUse]:
        at_the_opening = np.arange(len(visits)) == self._positions.opening
        opening, overall = self._shares(at_the_opening), self._shares(visits / visits.sum())
        verdicts = {move: Verdict.NEVER_OPEN for move in self._book.move if move not in overall}
        # They are given up one after another, so that of two moves that do the same, one is kept.
        spared: list[int] = []
        for move in sorted(overall, key=overall.__getitem__):
            if self._can_do_without([*spared, move]):
                spared.append(move)
        verdicts |= dict.fromkeys(spared, Verdict.NEVER_WORTH_IT)
        return [
            MoveUse(move, opening.get(number, 0), overall.get(number, 0), verdicts.get(number))
            for number, move in sorted(self._book.move.items())
        ]

    def _moves(self, batch: Batch) -> Array:
        """The number of each choice's move, by position."""
        turns = [self._positions.stances.turns[turn] for turn in batch.turns]
        numbers = [[choice.move for choice in (turn.firsts, turn.seconds)[self._side]] for turn in turns]
        return np.repeat(np.array(numbers, np.uint8), self._positions.healths, axis=0)

    def _shares(self, weights: Array) -> dict[int, float]:
        """Of each move that is ever open, with the positions weighted so."""
        shares: defaultdict[int, float] = defaultdict(float)
        for batch, moves, mix in self._batches:
            played = np.bincount(moves.ravel(), (mix * weights[batch.positions, None]).ravel())
            for move in np.unique(moves[:: self._positions.healths]).tolist():
                shares[move] += float(played[move])
        return dict(shares)

    def _can_do_without(self, spared: list[int]) -> bool:
        for batch, moves, mix in self._batches:
            barred = np.isin(moves, spared)
            if (affected := (barred & (mix > 0)).any(axis=1)).any():
                payoffs = self._positions.payoffs(batch, self._ahead)[affected]
                payoffs = 1 - payoffs.transpose(0, 2, 1) if self._side else payoffs
                without = np.where(barred[affected, :, None], -1, payoffs)
                if (
                    _assured(payoffs, mix[affected]) - _assured(without, equilibria(without)[0])
                ).max() > NEGLIGIBLE:
                    return False
        return True


def _assured(payoffs: Array, mixes: Array) -> Array:
    least: Array = np.einsum("grc,gr->gc", payoffs, mixes).min(axis=1)
    return least

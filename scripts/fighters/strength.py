"""How HARD, playing from the shipped solution, does in a mirror match without cards. Nothing is sampled."""

from collections.abc import Callable

import numpy as np

from hantei.rulesets.lost_worlds.bot import library
from hantei.rulesets.lost_worlds.bot.solver.leaning import aimless, greedy, habits, leaning_mixes
from hantei.rulesets.lost_worlds.bot.solver.matrix_games import Array
from hantei.rulesets.lost_worlds.bot.solver.play import LONGEST, Odds, Play
from hantei.rulesets.lost_worlds.bot.solver.positions import Positions
from hantei.rulesets.lost_worlds.bot.solver.solution import Solution
from hantei.rulesets.lost_worlds.bot.solver.stances import Turn, explore
from hantei.rulesets.lost_worlds.bot.worth import End

from .solving import duel_of


class Mirror:
    """HARD is the first fighter."""

    def __init__(self, name: str) -> None:
        duel = duel_of(name, name)
        self.positions = Positions(duel, explore(duel))
        solution = Solution.unpacked(library.finding_for(duel, {}) or b"")
        assert solution.turn_of == self.positions.stances.turn_of, "The solution is out of date."
        stances, ahead = (
            self.positions.stances,
            self.positions.reckoned(self.positions.values(solution.values)),
        )
        leans = self._everywhere(lambda turn: habits(turn.firsts, turn.seconds, stances.results_of(turn)))
        self.mixes = [
            leaning_mixes(self.positions.payoffs(batch, ahead), lean, batch.range)
            for batch, lean in zip(self.positions.batches, leans, strict=True)
        ]

    def against_random(self) -> Odds:
        return Play(self.positions, self.mixes, self._everywhere(lambda turn: aimless(turn.seconds))).odds()

    def against_greedy(self) -> Odds:
        results_of = self.positions.stances.results_of
        mixes = self._everywhere(lambda turn: greedy(turn.firsts, turn.seconds, results_of(turn)))
        return Play(self.positions, self.mixes, mixes).odds()

    def best_response(self, draw: float) -> float:
        """The most that an opponent who knows HARD's mixes can get, with a draw worth this much.

        An endless fight is a draw, and so is HARD's escape. The opponent's own is worth nothing. What they
        can get by never losing is found first, or else the last turns would pass for an endless fight.
        """
        values = self.positions.values(draw, ends=[0, draw, draw, draw, 0]).astype(np.float32)
        if draw:
            self._respond(values)
        values[End.LOST] = 1
        self._respond(values)
        return float(values[self.positions.opening])

    def _respond(self, values: Array) -> None:
        positions = self.positions
        mixes = [
            np.moveaxis(mix.reshape(len(batch.turns), positions.healths, -1), 1, 2).astype(np.float32, "C")
            for batch, mix in zip(positions.batches, self.mixes, strict=True)
        ]
        for _ in range(LONGEST):
            before, ahead = values.copy(), positions.expected(values)
            for batch, mix in zip(positions.batches, mixes, strict=True):
                values[batch.positions] = (
                    np.einsum("trch,trh->tch", ahead[batch.cells], mix).max(axis=1).ravel()
                )
            if np.abs(values - before).max() < 1e-6:
                break

    def _everywhere(self, mix: Callable[[Turn], Array]) -> list[Array]:
        """By batch and position, a mix that does not depend on body points."""
        positions = self.positions
        return [
            np.repeat([mix(positions.stances.turns[turn]) for turn in batch.turns], positions.healths, axis=0)
            for batch in positions.batches
        ]

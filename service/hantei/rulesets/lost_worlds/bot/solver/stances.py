"""Every stance that a duel without cards can reach, with those that play alike taken as one."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

import numpy as np

from ...book.moves import Range
from ..duel import Choice, Duel, Results, Stance, choices
from ..limits import MOST_EXCHANGES, MOST_STANCES, TooLarge
from .matrix_games import Array


@dataclass(frozen=True)
class Turn:
    """A stance's matrix."""

    range: Range
    firsts: list[Choice]
    seconds: list[Choice]
    cells: Array
    """Places in `Stances.results`."""


@dataclass(frozen=True)
class Stances:
    turn_of: dict[Stance, int]
    """Places in `turns`. The opening's is 0."""
    turns: list[Turn]
    results: list[Results]

    def results_of(self, turn: Turn) -> list[list[Results]]:
        return [[self.results[cell] for cell in row] for row in turn.cells.tolist()]


def explore(duel: Duel, on_progress: Callable[[float], None] = lambda share: None) -> Stances:
    found, swapped = [duel.opening()], duel.swapped
    places = {found[0]: 0}
    results: dict[Results, int] = {}
    turns, exchanges = [], 0
    for stance in found:
        firsts, seconds = choices(duel.open_moves(stance)), choices(swapped.open_moves(stance.swapped()))
        exchanges += len(firsts) * len(seconds)
        if len(found) > MOST_STANCES or exchanges > MOST_EXCHANGES:
            raise TooLarge
        cells = []
        for row in duel.results(stance, firsts, seconds):
            for cell in row:
                if (place := results.get(cell)) is None:
                    place = results[cell] = len(results)
                    for result in cell:
                        if places.setdefault(result.stance, len(found)) == len(found):
                            found.append(result.stance)
                cells.append(place)
        turns.append(Turn(stance.range, firsts, seconds, np.reshape(cells, (len(firsts), len(seconds)))))
        on_progress(len(turns) / len(found))
    return _merged(Stances(places, turns, list(results)))


def _merged(stances: Stances) -> Stances:
    """Stances are alike if they offer the same choices, with the same results, in stances that are alike."""
    ahead = [[(stances.turn_of[each.stance], each[1:]) for each in cell] for cell in stances.results]
    kinds = _numbered((*turn.firsts, None, *turn.seconds) for turn in stances.turns)
    while True:
        cells = np.array(_numbered(tuple((kinds[place], rest) for place, rest in cell) for cell in ahead))
        finer = _numbered(
            (kind, cells[turn.cells].tobytes()) for kind, turn in zip(kinds, stances.turns, strict=True)
        )
        if finer == kinds:
            break
        kinds = finer
    turns = dict(zip(kinds, stances.turns, strict=True)).values()
    return Stances(
        {stance: kinds[place] for stance, place in stances.turn_of.items()},
        [Turn(turn.range, turn.firsts, turn.seconds, cells[turn.cells]) for turn in turns],
        list(dict(zip(cells.tolist(), stances.results, strict=True)).values()),
    )


def _numbered(things: Iterable[Hashable]) -> list[int]:
    """Equal things get the same number, counting from 0."""
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(thing, len(numbers)) for thing in things]

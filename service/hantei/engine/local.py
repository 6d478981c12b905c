"""A session held in memory, undo and all: for simulation, replay and anyone who wants no server."""

from collections import deque
from typing import Any, Generic, Self

import msgspec

from hantei.engine.match import Match, Move
from hantei.kernel.requests.command import Command, V
from hantei.kernel.state.game import G
from hantei.kernel.state.table import UNDO_DEPTH, Past, TableState

Frozen = tuple[bytes, bytes]


class LocalTable(Generic[G, V]):
    """Keeps a match as the store does: encoded between commands, so that a refusal changes nothing."""

    def __init__(self, match: Match[G, V]) -> None:
        self.ruleset = match.ruleset
        self._works = match.works
        self._past: deque[Frozen] = deque(maxlen=UNDO_DEPTH)
        self.frozen = freeze(match)

    @property
    def match(self) -> Match[G, V]:
        """A fresh copy of the match as it stands."""
        return self._thaw(self.frozen)

    def play(self, seat_id: str, command: Command[Any, Any]) -> Move:
        match = self.match
        stepped_over = [self._thaw(frozen) for frozen in list(self._past)[: command.steps_back()]]
        move = match.play(seat_id, command, [Past(old.state.revision, old.game) for old in stepped_over])
        for _ in stepped_over:
            self._past.popleft()
        if command.undoable:
            self._past.appendleft(self.frozen)
        self.frozen = freeze(match)
        return move

    def branch(self) -> Self:
        """An independent table with the same present and past."""
        twin = type(self)(self.match)
        twin._past = self._past.copy()
        return twin

    def _thaw(self, frozen: Frozen) -> Match[G, V]:
        state = msgspec.json.decode(frozen[0], type=TableState)
        game = msgspec.json.decode(frozen[1], type=self.ruleset.stored_game)
        return Match(self.ruleset, state, game, self._works)


def freeze(match: Match[Any, Any]) -> Frozen:
    return msgspec.json.encode(match.state), msgspec.json.encode(match.game)

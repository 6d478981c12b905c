"""A match with its undo list, held in memory as the store holds it in Redis."""

from collections import deque
from itertools import islice
from typing import Any, Generic, Self

import msgspec

from hantei.engine.match import Match, Move
from hantei.kernel.requests.command import Command, V
from hantei.kernel.state.game import G
from hantei.kernel.state.table import UNDO_DEPTH, Past, TableState

Frozen = tuple[bytes, bytes]


class Timeline(Generic[G, V]):
    """The match is kept encoded between commands, so that a refusal changes nothing."""

    def __init__(self, match: Match[G, V]) -> None:
        self.ruleset = match.ruleset
        self.works = match.works
        self.frozen = freeze(match)
        self._past: deque[Frozen] = deque(maxlen=UNDO_DEPTH)

    @property
    def match(self) -> Match[G, V]:
        """A fresh copy of the match as it stands."""
        return self._thaw(self.frozen)

    def play(self, seat_id: str, command: Command[Any, Any], **how: Any) -> Move:
        """`how` goes to `Match.play`."""
        match = self.match
        stepped_over = map(self._thaw, islice(self._past, command.steps_back()))
        move = match.play(
            seat_id, command, [Past(old.state.revision, old.game) for old in stepped_over], **how
        )
        if move.undo_change > 0:
            self._past.appendleft(self.frozen)
        for _ in range(-move.undo_change):
            self._past.popleft()
        self.frozen = freeze(match)
        return move

    def branch(self) -> Self:
        """An independent timeline with the same present and past."""
        twin = type(self)(self.match)
        twin._past = self._past.copy()
        return twin

    def _thaw(self, frozen: Frozen) -> Match[G, V]:
        state = msgspec.json.decode(frozen[0], type=TableState)
        game = msgspec.json.decode(frozen[1], type=self.ruleset.stored_game)
        return Match(self.ruleset, state, game, self.works)


AnyTimeline = Timeline[Any, Any]


def freeze(match: Match[Any, Any]) -> Frozen:
    return msgspec.json.encode(match.state), msgspec.json.encode(match.game)

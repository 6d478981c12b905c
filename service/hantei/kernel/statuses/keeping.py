"""How one game's statuses begin, run down and end, and who is told."""

from collections.abc import Callable, Collection, Iterable
from typing import Any, Generic, TypeVar

import msgspec

from hantei.kernel.records.term import Term
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Game
from hantei.kernel.state.seats import EVERYONE, GM
from hantei.kernel.state.table import Table
from hantei.kernel.statuses import commands, events
from hantei.kernel.statuses.status import MAX_STATUSES, Bearer, S

T = TypeVar("T")


class Statuses(Generic[S]):
    """A game's statuses. As `Ruleset.statuses`, it brings `add-status`, `remove-status` and their events.

    The game's characters, and their views, each have a list `statuses`.
    """

    def __init__(self, status: type[S], rule: str) -> None:
        self.status, self.rule = status, rule
        self._added = self._own(events.StatusAdded)
        self._ended = self._own(events.StatusEnded)
        sent = (commands.AddStatus, commands.RemoveStatus)
        self.classes = [
            self._added,
            self._ended,
            *(self._own(each, keeper=self, rules=(rule,)) for each in sent),
        ]

    def add(self, game: Game, table: Table, bearer: Bearer, status: S, rule: str | None = None) -> None:
        """It takes the place of a namesake, so a status never stacks; and at the limit, of the oldest."""
        for old in [each for each in bearer.statuses if each.is_called(status.name)]:
            if old.told_to(bearer) == status.told_to(bearer) == EVERYONE:
                bearer.statuses.remove(old)
            else:
                self._end(game, table, bearer, old, expired=False)
        if len(bearer.statuses) >= MAX_STATUSES:
            self._end(game, table, bearer, bearer.statuses[0], expired=False)
        bearer.statuses.append(status)
        self._tell(game, table, bearer, status, rule, lambda seen: self._added(bearer.id, bearer.name, seen))

    def remove(self, game: Game, table: Table, bearer: Bearer, which: Callable[[S], object]) -> None:
        for status in list(filter(which, bearer.statuses)):
            self._end(game, table, bearer, status, expired=False)

    def elapse(
        self,
        game: Game,
        table: Table,
        unit: Term,
        among: Iterable[Bearer],
        count: int = 1,
        *,
        sparing: Collection[str] = (),
    ) -> None:
        """That many of a unit have passed for these characters, but for the statuses named in `sparing`."""
        for bearer in among:
            for status in [
                each for each in bearer.statuses if each.unit is unit and each.name not in sparing
            ]:
                if left := status.shortened(count):
                    bearer.statuses[bearer.statuses.index(status)] = left
                else:
                    self._end(game, table, bearer, status, expired=True)

    def outlast(self, game: Game, table: Table, units: Iterable[Term], among: Iterable[Bearer]) -> None:
        """More time has passed than any count of these units, as when rounds give way to a night."""
        passed = set(units)
        for bearer in among:
            for status in [each for each in bearer.statuses if each.duration and each.unit in passed]:
                self._end(game, table, bearer, status, expired=True)

    def _end(self, game: Game, table: Table, bearer: Bearer, status: S, *, expired: bool) -> None:
        bearer.statuses.remove(status)
        if status.shows_in_play and status.told_to(bearer) != EVERYONE:
            table.reveal()  # Everyone learns how long it had, or what it was called.
        self._tell(
            game, table, bearer, status, None, lambda seen: self._ended(bearer.id, bearer.name, seen, expired)
        )

    def _tell(
        self,
        game: Game,
        table: Table,
        bearer: Bearer,
        status: S,
        rule: str | None,
        event_of: Callable[[S], Event],
    ) -> None:
        is_hidden = any(each.id == bearer.id for each in game.hidden_cast())
        audience = GM if is_hidden else status.told_to(bearer)
        table.emit(rule or self.rule, event_of(status), to=audience)
        if audience != EVERYONE and status.shows_in_play and not is_hidden:
            table.emit(rule or self.rule, event_of(status.masked()), to=EVERYONE)

    def _own(self, base: type[T], **settings: Any) -> type[T]:
        """The class under the same name in the game's package, with the game's type for its `status`."""
        fields = [("status", self.status)] if "status" in base.__annotations__ else []
        namespace = {"__doc__": base.__doc__, **settings}
        made: Any = msgspec.defstruct(
            base.__name__, fields, bases=(base,), module=self.status.__module__, namespace=namespace
        )
        return made  # type: ignore[no-any-return]

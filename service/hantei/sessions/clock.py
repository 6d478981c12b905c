"""Since when each move has been awaited, and until when it may be. Times are milliseconds since 1970."""

from collections.abc import Iterable
from typing import Any, Final, Self

from msgspec.structs import replace

from hantei.kernel.common_commands import clock as commands
from hantei.kernel.common_commands.clock import TimeControl
from hantei.kernel.common_commands.seating import Seating
from hantei.kernel.common_commands.timeouts import Timeout
from hantei.kernel.common_commands.undo import Undo
from hantei.kernel.records.model import Model
from hantei.kernel.requests.command import Command
from hantei.kernel.state.game import Wait
from hantei.kernel.state.seats import GM_SEAT

SECOND: Final = 1000

WaitKey = tuple[str, str, str, str | None]


def key_of(wait: "Wait | Waiting") -> WaitKey:
    """What makes a wait the same one from command to command."""
    return wait.step, wait.kind, wait.seat, wait.character


class Waiting(Model, array_like=True):
    """A wait, with its times."""

    step: str
    kind: str
    seat: str
    character: str | None
    optional: bool
    since: int
    due: int = 0
    """When the move's own time is up and the seat's bank begins to drain; 0 if it is not timed."""
    warning: int = 0
    """How long before the deadline the reminder goes out: a fifth of the time that it began with."""


class Clock(Model, omit_defaults=True):
    control: TimeControl
    paused_at: int = 0
    spent: dict[str, int] = {}
    """By seat, how much of its bank has gone."""
    answered: list[Waiting] = []
    """The waits that the latest command ended. A player who takes it back gains no time."""
    timeouts: int = 0
    """How many there have been since a person last sent a command."""
    graces: int = 0
    """How many times in a row a grace period was given. Chat and the like do not break the row."""

    def bank(self, seat: str) -> int:
        return self.control.bank_seconds * SECOND - self.spent.get(seat, 0)

    def time(self, now: int) -> int:
        """The time on the clock, which stands still while it is paused."""
        return self.paused_at or now


class Timing(Model, omit_defaults=True):
    """All that a session knows of time. It is in the envelope, so undo, exports and copies leave it out."""

    waits: list[Waiting] = []
    clock: Clock | None = None

    @classmethod
    def under(cls, control: TimeControl | None, now: int) -> Self:
        timing = cls()
        if control:
            timing._set(control, now)
        return timing

    def deadline(self, wait: Waiting) -> int:
        """A seat's bank drains from when the first of its waits falls due, and no faster for several."""
        assert self.clock
        return max(wait.due, self._first_due(wait.seat) + self.clock.bank(wait.seat))

    def bank_left(self, seat: str, time: int) -> int:
        assert self.clock
        over = max((time - wait.due for wait in self.waits if wait.seat == seat and wait.due), default=0)
        return max(self.clock.bank(seat) - max(over, 0), 0)

    def timed(self) -> list[tuple[Waiting, int]]:
        """The waits that have a deadline, each with it. On a paused clock they are as of the pause."""
        return [(wait, self.deadline(wait)) for wait in self.waits if wait.due]

    def running(self) -> list[tuple[Waiting, int]]:
        return self.timed() if self.clock and not self.clock.paused_at else []

    def overdue(self, now: int) -> tuple[Waiting, int] | None:
        """The wait whose deadline passed first, if any has, with that deadline."""
        return min(
            (each for each in self.running() if each[1] <= now), key=lambda each: each[1], default=None
        )

    def advance(
        self,
        awaited: Iterable[Wait],
        seat: str,
        command: Command[Any, Any] | None,
        now: int,
        *,
        by_bot: bool = False,
    ) -> list[Waiting]:
        """Follow a command, after which these moves are awaited. Returns the waits that have just begun."""
        if self.clock:
            self._drain_banks(self.clock, now)
        if not by_bot:
            self._obey(command, now)
        known = {key_of(wait): wait for wait in self.waits if not _times_out(command, wait)}
        if self.clock and isinstance(command, Undo) and seat != GM_SEAT:
            known |= {key_of(wait): wait for wait in self.clock.answered}
        begun, waits = [], {}
        for wait in awaited:
            key = key_of(wait)
            if key not in known or known[key].optional != wait.optional:
                known[key] = self._begin(Waiting(*key, wait.optional, now), now)
                begun.append(known[key])
            waits[key] = known[key]
        if self.clock:
            self.clock.answered = [wait for wait in self.waits if key_of(wait) not in waits]
        self.waits = list(waits.values())
        return begun

    def stop(self) -> None:
        """At a closed table nothing falls due."""
        self.clock = None
        for wait in self.waits:
            wait.due = 0

    def _begin(self, wait: Waiting, now: int) -> Waiting:
        if self.clock and not wait.optional:
            allowed = self.clock.control.seconds * SECOND
            wait.due = self.clock.time(now) + allowed
            wait.warning = (allowed + self.clock.bank(wait.seat)) // 5
        return wait

    def _first_due(self, seat: str) -> int:
        return min(wait.due for wait in self.waits if wait.seat == seat and wait.due)

    def _drain_banks(self, clock: Clock, now: int) -> None:
        """Charge each seat for the time by which it is over, leaving every deadline where it was."""
        for seat in {wait.seat for wait in self.waits if wait.due}:
            first = self._first_due(seat)
            if over := clock.bank(seat) - self.bank_left(seat, clock.time(now)):
                clock.spent[seat] = clock.spent.get(seat, 0) + over
                for wait in self.waits:
                    if wait.seat == seat and wait.due:
                        wait.due = max(wait.due, first + over)

    def _obey(self, command: Command[Any, Any] | None, now: int) -> None:
        if isinstance(command, commands.SetClock):
            self._set(command.control, now)
        if not (clock := self.clock):
            return
        match command:
            case commands.RemoveClock():
                self.stop()
            case commands.ExtendClock(seconds=seconds, seat=seat):
                self._postpone((wait, seconds * SECOND) for wait in self.waits if seat in (None, wait.seat))
            case commands.GiveGrace(seconds=seconds):
                self._postpone([(wait, now + seconds * SECOND - deadline) for wait, deadline in self.timed()])
            case commands.AbandonTable():
                clock.control, clock.paused_at = replace(clock.control, paused=True), now
                for wait in self.waits:
                    self._begin(wait, now)
        unattended = isinstance(command, commands.RunOut | commands.GiveGrace)
        clock.timeouts = clock.timeouts + isinstance(command, commands.RunOut) if unattended else 0
        if isinstance(command, commands.GiveGrace):
            clock.graces += 1
        elif not (command and command.aside) or isinstance(command, Seating | Timeout):
            clock.graces = 0

    def _set(self, control: TimeControl, now: int) -> None:
        """New `seconds` start the awaited moves afresh, and a new `bankSeconds` refills the banks."""
        old = self.clock
        clock = self.clock = old or Clock(control)
        restarts = old is None or clock.control.seconds != control.seconds
        if clock.control.bank_seconds != control.bank_seconds:
            clock.spent = {}
        self._postpone((wait, now - clock.time(now)) for wait in self.waits)
        clock.control, clock.paused_at = control, now if control.paused else 0
        for wait in self.waits if restarts else ():
            self._begin(wait, now)

    def _postpone(self, delays: Iterable[tuple[Waiting, int]]) -> None:
        for wait, delay in delays:
            if wait.due and delay > 0:
                wait.due += delay


def _times_out(command: Command[Any, Any] | None, wait: Waiting) -> bool:
    """Such a wait is over, and if the game still awaits the same move, that is a new one."""
    return isinstance(command, Timeout) and not wait.optional and command.is_for(wait.step, wait.character)

"""A session's clock: the GM's changes to it, and how it is shown."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from hantei.api import answers
from hantei.api.operation import Call, Operation, session_path
from hantei.kernel import Model, SeatId, Wait
from hantei.kernel.common_commands.clock import BankSeconds, Seconds
from hantei.kernel.common_commands.timeouts import OnTimeout
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import PLAYING
from hantei.sessions import clock_changes
from hantei.sessions.clock import SECOND, key_of
from hantei.sessions.commands import Played
from hantei.sessions.service import Service, Session
from hantei.store.redis_time import rfc3339


class SetClock(Model):
    """What to change. What is left out stays as it is, and a new clock needs `seconds`."""

    seconds: Annotated[Seconds, Meta(examples=[300])] | None = None
    """The time for each move. A new value starts the awaited moves afresh."""
    on_timeout: OnTimeout | None = None
    """What is done for someone whose time is up."""
    bank_seconds: BankSeconds | None = None
    """Each seat's reserve. A new value refills every bank."""
    paused: bool | None = None
    """Whether the clock stands still."""


class ExtendClock(Model):
    """More time for the moves that are awaited now."""

    seconds: Seconds
    """How much to add."""
    seat: SeatId | None = None
    """Whose moves; by default, everyone's."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    change = partial(Operation, ruleset=ruleset, result=answers.ClockResult, mutates=True, cost=10)
    yield change(
        name=f"{ruleset.prefix}SetClock",
        description="The GM starts, changes, pauses or resumes the clock.",
        run=_set,
        method="PUT",
        path=session_path(ruleset, "/clock"),
        body=SetClock,
    )
    yield change(
        name=f"{ruleset.prefix}ExtendClock",
        description="The GM gives more time for the moves that are awaited now.",
        run=_extend,
        method="POST",
        path=session_path(ruleset, "/clock/extensions"),
        body=ExtendClock,
    )
    yield change(
        name=f"{ruleset.prefix}RemoveClock",
        description="The GM takes the clock away.",
        run=_remove,
        result=answers.Receipt,
        method="DELETE",
        path=session_path(ruleset, "/clock"),
        status=204,
    )


def timed_waits(session: Session) -> list[Wait]:
    """Whom the game is waiting for, since when, and until when."""
    timing = session.timing
    since = {key_of(wait): rfc3339(wait.since) for wait in timing.waits}
    deadlines = {key_of(wait): rfc3339(deadline) for wait, deadline in timing.running()}
    # A later release of the rules may await a move that the stored times do not know.
    latest = max(since.values(), default=session.snapshot.envelope.created_at)
    return [
        replace(wait, since=since.get(key_of(wait), latest), deadline=deadlines.get(key_of(wait)))
        for wait in session.match.waiting_for()
    ]


def clock_of(service: Service, session: Session) -> answers.Clock | None:
    timing = session.timing
    if (clock := timing.clock) is None:
        return None
    now = clock.time(service.time.now())
    countdowns = [
        answers.Countdown(
            *key_of(wait), None if clock.paused_at else rfc3339(deadline), max(deadline - now, 0) / SECOND
        )
        for wait, deadline in timing.timed()
    ]
    banks = [
        answers.Bank(seat.id, timing.bank_left(seat.id, now) / SECOND)
        for seat in session.snapshot.table.seats
        if clock.control.bank_seconds and seat.role in PLAYING
    ]
    return answers.Clock(**asdict(clock.control), countdowns=countdowns, banks=banks)


def _result(call: Call, done: Played) -> answers.ClockResult:
    return answers.ClockResult(
        done.entry.revision, done.replayed, clock_of(call.service, done.seated.session)
    )


async def _set(call: Call) -> answers.ClockResult:
    changes = {name: value for name, value in asdict(call.input).items() if value is not None}
    return _result(call, await clock_changes.set_clock(call.service, call.request, changes))


async def _extend(call: Call) -> answers.ClockResult:
    more: ExtendClock = call.input
    return _result(
        call, await clock_changes.extend_clock(call.service, call.request, more.seconds, more.seat)
    )


async def _remove(call: Call) -> answers.Receipt:
    return answers.Receipt((await clock_changes.remove_clock(call.service, call.request)).replayed)

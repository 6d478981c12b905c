"""The GM's changes to a session's clock."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from hantei.kernel.common_commands.clock import ExtendClock, RemoveClock, SetClock, TimeControl
from hantei.kernel.refusals import ROLE_NOT_ALLOWED
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.state.seats import GM_SEAT
from hantei.sessions import refusals
from hantei.sessions.commands import CommandRequest, Played, reseat
from hantei.sessions.service import Service
from hantei.sessions.snapshot import AnySnapshot


async def set_clock(service: Service, request: CommandRequest, changes: Mapping[str, Any]) -> Played:
    """`changes` are fields of a `TimeControl`. The others stay as they are."""

    def compose(snapshot: AnySnapshot) -> AnyCommand:
        if "seconds" in changes and not snapshot.envelope.clock:
            return SetClock(TimeControl(**changes))
        return SetClock(replace(_control(snapshot), **changes))

    return await _change(service, request, ("set-clock", changes), compose)


async def extend_clock(service: Service, request: CommandRequest, seconds: int, seat: str | None) -> Played:
    def compose(snapshot: AnySnapshot) -> AnyCommand:
        _control(snapshot)
        return ExtendClock(seconds, seat)

    return await _change(service, request, ("extend-clock", seconds, seat), compose)


async def remove_clock(service: Service, request: CommandRequest) -> Played:
    def compose(snapshot: AnySnapshot) -> AnyCommand:
        _control(snapshot)
        return RemoveClock()

    return await _change(service, request, "remove-clock", compose)


async def _change(
    service: Service, request: CommandRequest, content: object, compose: Callable[[AnySnapshot], AnyCommand]
) -> Played:
    def as_gm(snapshot: AnySnapshot, seat: str) -> AnyCommand:
        if seat != GM_SEAT:
            raise ROLE_NOT_ALLOWED(role=snapshot.table.seat(seat).role)
        return compose(snapshot)

    return await reseat(service, request, content, as_gm, lambda _: [])


def _control(snapshot: AnySnapshot) -> TimeControl:
    if not snapshot.envelope.clock:
        raise refusals.NO_CLOCK()
    return snapshot.envelope.clock.control

"""Doing whatever is due in one session. It is all safe to repeat, and to race with any other process."""

from collections.abc import Mapping, Sequence
from typing import Final

import msgspec

from hantei.kernel.common_commands.clock import AbandonTable, GiveGrace, RunOut
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import GM_SEAT
from hantei.sessions import commands, notices
from hantei.sessions.clock import SECOND, Clock, Timing, Waiting
from hantei.sessions.follow_up import times_due
from hantei.sessions.service import Service
from hantei.sessions.snapshot import AnySnapshot, read_snapshot, ruleset_of
from hantei.store.alarms import LEASE_MS, Alarm, Pending

COMMIT_MS: Final = 120 * SECOND
"""For this long after an alarm is set, its commit may still be on its way."""
OUTAGE_MS: Final = 2 * SECOND
"""A deadline that we come to this late passed while we were down."""
LEAST_GRACE_SECONDS: Final = 60
MOST_GRACES: Final = 3
"""In a row. Otherwise a worker that is always late would never time anyone out."""


class Attendant:
    def __init__(self, service: Service, rulesets: Mapping[str, AnyRuleset]) -> None:
        self._service, self._rulesets = service, rulesets

    async def attend(self, alarm: Alarm, up_since: int) -> int | None:
        """Returns when the alarm is to ring again, if ever. `up_since` is when our latest outage ended."""
        service = self._service
        pending = await service.alarms.pending(alarm)
        now = service.time.now()
        if pending.outbox:
            await self._send(notices.read_outbox(pending.outbox))
        again = None
        if not pending.is_current:
            age = now - alarm.set_at
            if pending.journal_length <= alarm.position and age < COMMIT_MS:
                again = now + max(age, 20)
        elif pending.snapshot:
            again = await self._keep_time(alarm, pending, pending.snapshot, now, up_since)
        if pending.outbox or (pending.is_current and again is None):
            await service.alarms.attended(
                alarm, sent=pending.outbox, finished=pending.is_current and not again
            )
        return again

    async def _keep_time(
        self, alarm: Alarm, pending: Pending, stored: bytes, now: int, up_since: int
    ) -> int | None:
        if (ruleset := self._rulesets.get(ruleset_of(stored) or "")) is None:
            return now + LEASE_MS  # Another replica may have that ruleset.
        snapshot = read_snapshot(stored, ruleset)
        timing = snapshot.envelope.timing or Timing()
        if timing.clock and (overdue := [each for each in timing.running() if each[1] <= now]):
            wait, deadline = min(overdue, key=lambda each: each[1])
            command = self._when_overdue(timing.clock, wait, now - deadline, was_down=deadline < up_since)
            await commands.play_unattended(self._service, ruleset, stored, snapshot, GM_SEAT, command)
            return now  # Whether it landed or a move came first, there may be more to do.
        if snapshot.envelope.owner:
            await self._remind(alarm, snapshot, snapshot.envelope.owner, timing, pending.reminded_until, now)
        return min(
            (at for at in times_due(timing, reminds=bool(snapshot.envelope.owner)) if at > now), default=None
        )

    def _when_overdue(self, clock: Clock, wait: Waiting, late_ms: int, *, was_down: bool) -> AnyCommand:
        seconds = clock.control.seconds
        if (was_down or late_ms > OUTAGE_MS) and clock.graces < MOST_GRACES:
            return GiveGrace(min(seconds, max(LEAST_GRACE_SECONDS, seconds // 10, late_ms // SECOND)))
        if clock.timeouts >= self._service.settings.max_timeouts_in_a_row:
            return AbandonTable()
        return RunOut(wait.step, wait.character, clock.control.on_timeout)

    async def _remind(
        self, alarm: Alarm, snapshot: AnySnapshot, owner: str, timing: Timing, reminded_until: int, now: int
    ) -> None:
        times = ((wait, deadline - wait.warning) for wait, deadline in timing.running())
        due = [notices.reminder(snapshot, wait, at) for wait, at in times if reminded_until < at <= now]
        if due and await self._service.notices.are_wanted_by(owner):
            await self._send([notices.Addressed(owner, notice) for notice in due])
            await self._service.alarms.attended(alarm, reminded_until=now)

    async def _send(self, outbox: Sequence[notices.Addressed]) -> None:
        for owner in {each.owner for each in outbox}:
            own = [each.notice for each in outbox if each.owner == owner]
            await self._service.notices.append(owner, [(each.id, msgspec.json.encode(each)) for each in own])

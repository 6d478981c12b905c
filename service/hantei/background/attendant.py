"""Doing whatever is due in one session. It is all safe to repeat, and to race with any other process."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Final

import msgspec

from hantei.engine.bots import Player, awaited_bots
from hantei.kernel import Refused
from hantei.kernel.common_commands.clock import AbandonTable, GiveGrace, RunOut
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import GM_SEAT
from hantei.sessions import commands, notices
from hantei.sessions.bot_pace import BotPace
from hantei.sessions.bots import player_at
from hantei.sessions.clock import SECOND, Clock, Timing, Waiting
from hantei.sessions.follow_up import times_due
from hantei.sessions.service import Service, Session
from hantei.sessions.snapshot import AnySnapshot, read_snapshot, ruleset_of
from hantei.store.alarms import LEASE_MS, Alarm, Pending
from hantei.store.notices import Encoded

COMMIT_MS: Final = 120 * SECOND
"""For this long after an alarm is set, its commit may still be on its way."""
OUTAGE_MS: Final = 2 * SECOND
"""A deadline that we come to this late passed while we were down."""
LEAST_GRACE_SECONDS: Final = 60
MOST_GRACES: Final = 3
"""In a row. Otherwise a worker that is always late would never time anyone out."""
MOST_THINKING: Final = 8
"""Further bots are put off, so that they leave the worker room for timeouts and notices."""
BUSY_MS: Final = 250
RESEND_MS: Final = 2 * SECOND
"""How soon notices are tried again, when their backend's log did not take them."""


class Attendant:
    def __init__(self, service: Service, rulesets: Mapping[str, AnyRuleset]) -> None:
        self._service, self._rulesets = service, rulesets
        self._thinking = 0

    async def attend(self, alarm: Alarm, up_since: int) -> int | None:
        """Returns when the alarm is to ring again, if ever. `up_since` is when our latest outage ended."""
        service = self._service
        pending = await service.alarms.pending(alarm)
        now = service.time.now()
        sent = pending.outbox if await self._send(notices.read_outbox(pending.outbox)) else b""
        again = None
        if not pending.is_current:
            age = now - alarm.set_at
            if pending.journal_length <= alarm.position and age < COMMIT_MS:
                again = now + max(age, 20)
        elif pending.snapshot:
            again = await self._do_what_is_due(alarm, pending, pending.snapshot, now, up_since)
        if pending.is_current and sent != pending.outbox:
            again = min(again or now + RESEND_MS, now + RESEND_MS)
        if sent or (pending.is_current and again is None):
            await service.alarms.attended(alarm, sent=sent, finished=pending.is_current and not again)
        return again

    async def _do_what_is_due(
        self, alarm: Alarm, pending: Pending, stored: bytes, now: int, up_since: int
    ) -> int | None:
        if (ruleset := self._rulesets.get(ruleset_of(stored) or "")) is None:
            return now + LEASE_MS  # Another replica may have that ruleset.
        snapshot = read_snapshot(stored, ruleset)
        owner, timing = snapshot.envelope.owner, snapshot.envelope.timing or Timing()
        play = partial(commands.play_unattended, self._service, ruleset, stored, snapshot)
        if timing.clock and (overdue := [each for each in timing.running() if each[1] <= now]):
            wait, deadline = min(overdue, key=lambda each: each[1])
            await play(
                GM_SEAT, self._when_overdue(timing.clock, wait, now - deadline, was_down=deadline < up_since)
            )
            return now  # Whether it landed or a move came first, there may be more to do.
        times = times_due(timing, reminds=bool(owner))
        if owner and not await self._remind(alarm, snapshot, owner, timing, pending.reminded_until, now):
            times.add(now + RESEND_MS)
        if (pace := snapshot.envelope.bots) and (bots_at := pace.next_move_at(now, self._service.settings)):
            if bots_at > now:
                times.add(bots_at)
            elif self._thinking >= MOST_THINKING:
                times.add(now + BUSY_MS)
            elif move := await self._think(await self._service.with_works(ruleset, snapshot), pace):
                await play(*move)
                return now
        return min((at for at in times if at > now), default=None)

    async def _think(self, session: Session, pace: BotPace) -> tuple[str, AnyCommand] | None:
        """The first move that one of the session's bots has. All sessions' bots share one thread."""
        self._thinking += 1
        try:
            for seat, level in awaited_bots(session.match):
                player = await player_at(self._service, session, seat, level)
                if command := await self._service.worker_pool.run(
                    Player, player.move, pace.moves.get(seat, 0)
                ):
                    return seat, command
            return None
        finally:
            self._thinking -= 1

    def _when_overdue(self, clock: Clock, wait: Waiting, late_ms: int, *, was_down: bool) -> AnyCommand:
        seconds = clock.control.seconds
        if (was_down or late_ms > OUTAGE_MS) and clock.graces < MOST_GRACES:
            return GiveGrace(min(seconds, max(LEAST_GRACE_SECONDS, seconds // 10, late_ms // SECOND)))
        if clock.timeouts >= self._service.settings.max_timeouts_in_a_row:
            return AbandonTable()
        return RunOut(wait.step, wait.character, clock.control.on_timeout)

    async def _remind(
        self, alarm: Alarm, snapshot: AnySnapshot, owner: str, timing: Timing, reminded_until: int, now: int
    ) -> bool:
        """Returns whether every reminder that is due has been sent."""
        times = ((wait, deadline - wait.warning) for wait, deadline in timing.running())
        due = [notices.reminder(snapshot, wait, at) for wait, at in times if reminded_until < at <= now]
        if due and await self._service.notices.are_wanted_by(owner):
            if not await self._send([notices.Addressed(owner, notice) for notice in due]):
                return False
            await self._service.alarms.attended(alarm, reminded_until=now)
        return True

    async def _send(self, outbox: Sequence[notices.Addressed]) -> bool:
        """Returns whether it could. A backend's log may be on a dead node, which must not stop its games."""
        for owner in {each.owner for each in outbox}:
            own = [each.notice for each in outbox if each.owner == owner]
            encoded = [Encoded(each.id, each.type, msgspec.json.encode(each)) for each in own]
            try:
                await self._service.notices.append(owner, encoded)
            except Refused:
                return False
        return True

"""Doing whatever is due in one session. It is all safe to repeat, and to race with any other process."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

import msgspec

from hantei.engine.bots import Player, awaited_bots
from hantei.kernel import Refused
from hantei.kernel.common_commands.clock import AbandonTable, GiveGrace, RunOut
from hantei.kernel.common_commands.timeouts import OnTimeout
from hantei.kernel.requests.actions import AnyCommand
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import GM_SEAT
from hantei.sessions import commands, notices
from hantei.sessions.bot_pace import BotPace
from hantei.sessions.bots import player_at
from hantei.sessions.clock import SECOND, Timing
from hantei.sessions.follow_up import times_due
from hantei.sessions.service import Service, Session
from hantei.sessions.snapshot import AnySnapshot, read_snapshot, ruleset_of
from hantei.store.alarms import LEASE_MS, Alarm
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


class Stored(NamedTuple):
    ruleset: AnyRuleset
    encoded: bytes
    snapshot: AnySnapshot


class Attendant:
    def __init__(self, service: Service, rulesets: Mapping[str, AnyRuleset]) -> None:
        self._service, self._rulesets = service, rulesets
        self._thinking = 0
        self._failed: set[str] = set()
        """The backends whose logs could not be written at the last try."""
        self._retrying: set[str] = set()

    async def attend(self, alarm: Alarm, up_since: int) -> int | None:
        """Returns when the alarm is to ring again, if ever. `up_since` is when our latest outage ended."""
        service = self._service
        pending = await service.alarms.pending(alarm)
        now = service.time.now()
        session = None
        if pending.snapshot and (ruleset := self._rulesets.get(ruleset_of(pending.snapshot) or "")):
            session = Stored(ruleset, pending.snapshot, read_snapshot(pending.snapshot, ruleset))
        # Before the notices, which go to their backend's node and so may be held up.
        if session and (command := self._if_overdue(session.snapshot, now, up_since)):
            await commands.play_unattended(service, *session, GM_SEAT, command)
            return now  # Whether it landed or a move came first, there may be more to do.
        sent = not pending.outbox or await self._empty_outbox(alarm, pending.outbox)
        if not pending.is_current:
            age = now - alarm.set_at
            may_yet_commit = pending.journal_length <= alarm.position and age < COMMIT_MS
            return now + max(age, 20) if may_yet_commit else None
        times = await self._remind_and_move(alarm, session, pending.reminded_until, now) if session else set()
        if not sent:
            times.add(now + RESEND_MS)
        if pending.snapshot and not session:  # Another replica may have that ruleset.
            times.add(now + LEASE_MS)
        if not times:
            await service.alarms.attended(alarm, finished=True)
        return min(times, default=None)

    async def _remind_and_move(
        self, alarm: Alarm, session: Stored, reminded_until: int, now: int
    ) -> set[int]:
        """Returns the times at which there is more to do."""
        service, envelope = self._service, session.snapshot.envelope
        owner, timing = envelope.owner, envelope.timing or Timing()
        times = {at for at in times_due(timing, reminds=bool(owner)) if at > now}
        if owner and not await self._remind(alarm, session.snapshot, owner, timing, reminded_until, now):
            times.add(now + RESEND_MS)
        if (pace := envelope.bots) and (bots_at := pace.next_move_at(now, service.settings)):
            if bots_at > now:
                times.add(bots_at)
            elif self._thinking >= MOST_THINKING:
                times.add(now + BUSY_MS)
            elif move := await self._think(await service.with_works(session.ruleset, session.snapshot), pace):
                await commands.play_unattended(service, *session, *move)
                times.add(now)
        return times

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

    def _if_overdue(self, snapshot: AnySnapshot, now: int, up_since: int) -> AnyCommand | None:
        timing = snapshot.envelope.timing
        if not (timing and (clock := timing.clock) and (overdue := timing.overdue(now))):
            return None
        (wait, deadline), seconds = overdue, clock.control.seconds
        late_ms = now - deadline
        if (deadline < up_since or late_ms > OUTAGE_MS) and clock.graces < MOST_GRACES:
            return GiveGrace(min(seconds, max(LEAST_GRACE_SECONDS, seconds // 10, late_ms // SECOND)))
        if clock.timeouts >= self._service.settings.max_timeouts_in_a_row:
            return AbandonTable()
        # A bot is late only when we hold it back, as after an undo, so it must not lose for that.
        is_a_bots = wait.character and snapshot.table.seat(wait.seat).bot
        return RunOut(wait.step, wait.character, OnTimeout.BOT if is_a_bots else clock.control.on_timeout)

    async def _remind(
        self, alarm: Alarm, snapshot: AnySnapshot, owner: str, timing: Timing, reminded_until: int, now: int
    ) -> bool:
        """Returns whether every reminder that is due has been sent."""
        times = ((wait, deadline - wait.warning) for wait, deadline in timing.running())
        due = [notices.reminder(snapshot, wait, at) for wait, at in times if reminded_until < at <= now]
        if due and await self._service.notices.are_wanted_by(owner):
            if not await self._send(owner, due):
                return False
            await self._service.alarms.attended(alarm, reminded_until=now)
        return True

    async def _empty_outbox(self, alarm: Alarm, outbox: bytes) -> bool:
        lines = notices.read_outbox(outbox)
        for owner in {each.owner for each in lines}:
            if not await self._send(owner, [each.notice for each in lines if each.owner == owner]):
                return False
        await self._service.alarms.attended(alarm, sent=outbox)
        return True

    async def _send(self, owner: str, told: Sequence[notices.Notice]) -> bool:
        """A log that has failed is tried by one alarm at a time, or a hung node would hold up them all."""
        if owner in self._retrying:
            return False
        if owner in self._failed:
            self._retrying.add(owner)
        try:
            encoded = [Encoded(each.id, each.type, msgspec.json.encode(each)) for each in told]
            await self._service.notices.append(owner, encoded)
        except Refused:
            self._failed.add(owner)
            return False
        finally:
            self._retrying.discard(owner)
        self._failed.discard(owner)
        return True

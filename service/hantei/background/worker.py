"""Polling for alarms that are due, and attending to their sessions."""

import asyncio
import logging
from collections.abc import Mapping
from contextlib import suppress
from typing import Final

from hantei.background.attendant import Attendant
from hantei.kernel import Grounds, Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.service import Service
from hantei.store.alarms import Alarm

log = logging.getLogger(__name__)

POLL_SECONDS: Final = 0.15
AT_ONCE: Final = 24
"""Few enough that they do not hold up requests on the event loop."""
AFTER_A_FAULT_MS: Final = 60_000
FINISHING_SECONDS: Final = 2


class Worker:
    def __init__(self, service: Service, rulesets: Mapping[str, AnyRuleset]) -> None:
        self._service = service
        self._attendant = Attendant(service, rulesets)
        self._stopping = False

    async def run(self) -> None:
        """Until it is cancelled. Each index has its own loop, so one on a dead node holds up no other."""
        await self._service.time.synchronise()
        shards = self._service.alarms.shards
        async with asyncio.TaskGroup() as tasks:
            polling = [tasks.create_task(self._poll(*shard)) for shard in shards.items()]
            try:
                await asyncio.wait(polling)
            except asyncio.CancelledError:
                # What is claimed is finished, or it would wait out its lease and be taken for an outage.
                self._stopping = True
                for hurry in shards.values():
                    hurry.set()
                await asyncio.wait(polling, timeout=FINISHING_SECONDS)
                raise

    async def _poll(self, shard: str, hurry: asyncio.Event) -> None:
        up_since = None
        ringing: set[asyncio.Task[None]] = set()
        async with asyncio.TaskGroup() as tasks:
            while not self._stopping:
                hurry.clear()
                room = AT_ONCE - len(ringing)
                try:
                    due = await self._service.alarms.claim(shard, room)
                    up_since = up_since or self._service.time.now()
                    ringing |= {tasks.create_task(self._ring(shard, alarm, up_since)) for alarm in due}
                except Refused:
                    due, up_since = [], None
                if len(due) == room:
                    await asyncio.wait(ringing, return_when=asyncio.FIRST_COMPLETED)
                else:
                    timer = asyncio.get_running_loop().call_later(POLL_SECONDS, hurry.set)
                    await hurry.wait()
                    timer.cancel()
                ringing = {task for task in ringing if not task.done()}

    async def _ring(self, shard: str, alarm: Alarm, up_since: int) -> None:
        """If Redis fails, or the session needs a newer replica, it rings again when its lease ends."""
        try:
            again = await self._attendant.attend(alarm, up_since)
        except Exception as error:
            if isinstance(error, Refused) and error.reason.grounds is Grounds.UNAVAILABLE:
                return
            cause = error.reason.code if isinstance(error, Refused) else type(error).__name__
            log.error("Session %s could not be attended to: %s.", alarm.session, cause)
            again = self._service.time.now() + AFTER_A_FAULT_MS
        with suppress(Refused):
            await self._service.alarms.reset(shard, alarm, again)

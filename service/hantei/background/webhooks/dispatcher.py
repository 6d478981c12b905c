"""Polling for webhooks with deliveries that are due, and giving each a lane of its own."""

import asyncio
import logging
from contextlib import suppress
from typing import Final

from hantei.background.webhooks.lane import Lane
from hantei.background.webhooks.sender import Sender
from hantei.kernel import Refused
from hantei.sessions.service import Service
from hantei.store.webhooks.schedule import Claim

log = logging.getLogger(__name__)

POLL_SECONDS: Final = 0.5
"""Only retries and what a dead process left wait for a poll. A new notice wakes its lane at once."""
AT_ONCE: Final = 64


class Dispatcher:
    def __init__(self, service: Service, sender: Sender) -> None:
        self._service, self._sender = service, sender
        self._lanes: dict[tuple[str, str], Lane] = {}
        self._tasks = asyncio.TaskGroup()

    async def run(self) -> None:
        """Until it is cancelled. Each shard has its own loop, so one on a dead node holds up no other."""
        schedule = self._service.schedule
        async with self._tasks:
            schedule.on_wake = self._wake
            try:
                await asyncio.gather(*map(self._poll, schedule.shards))
            finally:
                schedule.on_wake = None

    async def _poll(self, shard: str) -> None:
        while True:
            claims = []
            with suppress(Refused):
                claims = await self._service.schedule.claim(shard, self._service.time.now(), AT_ONCE)
            for claim in claims:
                self._wake(claim.owner, claim.webhook, claim)
            if len(claims) < AT_ONCE:
                await asyncio.sleep(POLL_SECONDS)

    def _wake(self, owner: str, webhook: str, claim: Claim | None = None) -> None:
        if (owner, webhook) not in self._lanes:
            self._lanes[owner, webhook] = Lane(self._service, self._sender, owner, webhook)
            self._tasks.create_task(self._run_lane(owner, webhook))
        self._lanes[owner, webhook].wake(claim)

    async def _run_lane(self, owner: str, webhook: str) -> None:
        try:
            await self._lanes[owner, webhook].run(self._tasks)
        except Exception as error:
            log.error("Webhook %s could not be attended to: %s.", webhook, type(error).__name__)
        finally:
            del self._lanes[owner, webhook]

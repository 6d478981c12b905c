"""One process's deliveries to one endpoint. No lane ever waits for another."""

import asyncio
import logging
import random
from contextlib import suppress
from http import HTTPStatus
from typing import Final

import msgspec

from hantei.background.webhooks.management import Webhooks
from hantei.background.webhooks.sender import Sender
from hantei.kernel import Refused
from hantei.sessions.service import Service
from hantei.settings import listed
from hantei.store.alarms import LEASE_MS
from hantei.store.webhooks.deliveries import Deliveries, Delivery, DeliveryError, Tried
from hantei.store.webhooks.endpoints import Endpoint
from hantei.store.webhooks.schedule import Claim

log = logging.getLogger(__name__)

LEAST_AT_ONCE: Final = 8
MOST_AT_ONCE: Final = 64
"""Each success allows one more request at once and an error takes that back, so the dead hold few sockets."""
JITTER: Final = 0.2
BUSY_MS: Final = 1000
"""How soon a webhook whose lane is full is offered to the other workers."""


class Body(msgspec.Struct):
    """A notice less its id, which goes in a header."""

    type: str
    timestamp: str
    data: msgspec.Raw


class Lane:
    def __init__(self, service: Service, sender: Sender, owner: str, webhook: str) -> None:
        self._service, self._sender, self._owner, self._webhook = service, sender, owner, webhook
        self._deliveries = Deliveries(service.redis, owner, webhook)
        self._claims: list[Claim] = []
        self._woken = asyncio.Event()
        self._at_once, self._sending, self._has_more = LEAST_AT_ONCE, 0, False

    def wake(self, claim: Claim | None = None) -> None:
        if claim:
            self._claims.append(claim)
        self._woken.set()

    async def run(self, tasks: asyncio.TaskGroup) -> None:
        """Until nothing is due or on its way. Whatever fails here is done again when its lease ends."""
        while self._woken.is_set() or self._sending:
            await self._woken.wait()
            self._woken.clear()
            with suppress(Refused):
                await self._take(tasks)

    async def _take(self, tasks: asyncio.TaskGroup) -> None:
        claims, self._claims = self._claims, []
        now = self._service.time.now()
        lease_ends = now + int(self._service.settings.webhook_timeout * 1000) + LEASE_MS
        self._has_more = True  # Until we know, so that a place which comes free meanwhile is not overlooked.
        endpoint, deliveries, next_due = await self._deliveries.claim(
            now, lease_ends, max(self._at_once - self._sending, 0)
        )
        self._has_more = next_due is not None and next_due <= now
        for delivery in deliveries:
            assert endpoint
            self._sending += 1
            tasks.create_task(self._deliver(endpoint, delivery, lease_ends))
        for claim in claims:
            await self._service.schedule.release(claim, now + BUSY_MS if self._has_more else next_due)

    async def _deliver(self, endpoint: Endpoint, delivery: Delivery, lease_ends: int) -> None:
        service = self._service
        try:
            tried, again_at = await self._try(endpoint, delivery)
            limit = service.settings.max_failed_deliveries
            await self._deliveries.settle(delivery.id, lease_ends, tried, again_at, limit)
            if again_at:
                await service.schedule.no_later_than(self._owner, self._webhook, again_at)
        except Refused:
            pass
        except Exception as error:
            log.error(
                "Webhook %s could not be sent %s: %s.", self._webhook, delivery.id, type(error).__name__
            )
        finally:
            self._sending -= 1
            if self._has_more or not self._sending:
                self._woken.set()

    async def _try(self, endpoint: Endpoint, delivery: Delivery) -> tuple[Tried, int | None]:
        """How it went, and when to try again."""
        service, tries = self._service, delivery.tried.tries if delivery.tried else 0
        if not endpoint.enabled:
            return Tried(service.time.now(), tries, error=DeliveryError.DISABLED), None
        body = msgspec.json.encode(msgspec.json.decode(delivery.notice, type=Body))
        tried = await self._sender.send(endpoint, delivery.id, body, service.time.now(), tries + 1)
        self._at_once = LEAST_AT_ONCE if tried.error else min(self._at_once + 1, MOST_AT_ONCE)
        if tried.error is None:
            return tried, None
        if tried.status == HTTPStatus.GONE:
            if await Webhooks(service, self._owner).disable(self._webhook):
                log.warning("Webhook %s of backend %s answered 410: disabled.", self._webhook, self._owner)
            return tried, None
        pauses = listed(service.settings.webhook_retry_seconds)
        if tries >= len(pauses):
            told = self._webhook, self._owner, delivery.id, tried.tries, tried.status or tried.error
            log.warning("Webhook %s of backend %s did not take %s in %d tries: %s.", *told)
            return tried, None
        pause = float(pauses[tries]) * random.uniform(1 - JITTER, 1 + JITTER)
        return tried, service.time.now() + int(pause * 1000)

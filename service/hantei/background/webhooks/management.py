"""What a backend does with its webhooks. A change that is sent again with its key happens once."""

import hmac
import os
from collections.abc import Callable, Sequence
from typing import Final, NamedTuple

import msgspec
from msgspec.structs import replace

from hantei.background import refusals
from hantei.background.webhooks import urls
from hantei.background.webhooks.sender import Sender
from hantei.background.webhooks.signing import as_secret
from hantei.sessions.access import digest
from hantei.sessions.attempts import TOKEN_RECOVERY_SECONDS, Attempt, Record
from hantei.sessions.service import Service
from hantei.store.redis_time import rfc3339
from hantei.store.refusals import STORE_UNAVAILABLE
from hantei.store.webhooks.deliveries import Deliveries, Tried
from hantei.store.webhooks.endpoints import Endpoint, Receipt, read_endpoint

TRIES: Final = 40
TEST_TYPE: Final = "webhook.test"
UNKEYED_SECONDS: Final = 60
"""With no key from the caller, only we repeat a request, after a broken connection to Redis."""


class Issued(NamedTuple):
    id: str
    secret: str
    replayed: bool


class Webhooks:
    """One backend's, for one request. `credential` and `key` are what a retry would send again."""

    def __init__(self, service: Service, owner: str, credential: str = "", key: str | None = None) -> None:
        self._service, self._owner, self._credential, self._key = service, owner, credential, key

    async def all(self) -> list[Endpoint]:
        return await self._service.endpoints.of(self._owner)

    async def get(self, webhook: str) -> Endpoint:
        if (stored := await self._service.endpoints.stored(self._owner, webhook)) is None:
            raise refusals.UNKNOWN_WEBHOOK()
        return read_endpoint(stored)

    def deliveries(self, endpoint: Endpoint) -> Deliveries:
        return Deliveries(self._service.redis, self._owner, endpoint.id)

    async def create(self, sender: Sender, typed_url: str, types: Sequence[str] | None) -> Issued:
        """Every notice that is committed after this returns is delivered to it."""
        service, url, types = self._service, urls.cleaned(typed_url), sorted(set(types)) if types else None
        if not await sender.may_reach(url):
            raise refusals.ADDRESS_NOT_ALLOWED()
        attempt = Attempt.of(self._credential, self._key, "create-webhook", url, types)
        record = attempt.record(0, [])
        secret = _secret_of(attempt, record)
        new = Endpoint(_id_of(record), url, types, service.time.now(), secret, service.settings.public)
        stored = await service.endpoints.put(
            self._owner, new.id, None, new, self._receipt(attempt, record), service.settings.max_webhooks
        )
        assert stored
        first = attempt.recognise(stored)
        await service.notices.until_all_know()
        return Issued(_id_of(first), _secret_of(attempt, first), replayed=first != record)

    async def rotate(self, webhook: str, overlap_seconds: int) -> Issued:
        attempt = Attempt.of(self._credential, self._key, "rotate-webhook", webhook, overlap_seconds)
        record, until = attempt.record(0, []), self._service.time.now() + overlap_seconds * 1000

        def rotated(old: Endpoint) -> Endpoint:
            kept = {"old_secret": old.secret, "old_secret_until": until}
            dropped = {"old_secret": "", "old_secret_until": 0}
            return replace(old, secret=_secret_of(attempt, record), **(kept if overlap_seconds else dropped))

        first = await self._change(webhook, rotated, attempt, record)
        return Issued(webhook, _secret_of(attempt, first), replayed=first != record)

    async def enable(self, webhook: str) -> None:
        attempt = Attempt.of(self._credential, self._key, "enable-webhook", webhook)
        await self._change(webhook, lambda old: replace(old, enabled=True), attempt, attempt.record(0, []))

    async def disable(self, webhook: str) -> bool:
        """Whether this call did it. If another change gets in first, the next 410 does."""
        endpoints = self._service.endpoints
        stored = await endpoints.stored(self._owner, webhook)
        if stored is None or not (old := read_endpoint(stored)).enabled:
            return False
        return await endpoints.put(self._owner, webhook, stored, replace(old, enabled=False)) is not None

    async def delete(self, webhook: str) -> bool:
        """Delete it with its deliveries, and say whether an earlier try already had."""
        attempt = Attempt.of(self._credential, self._key, "delete-webhook", webhook)
        record = attempt.record(0, [])
        return await self._change(webhook, lambda _: None, attempt, record) != record

    async def test(self, sender: Sender, webhook: str) -> Tried:
        """One try, now, which is neither recorded nor repeated."""
        endpoint, now = await self.get(webhook), self._service.time.now()
        body = {"type": TEST_TYPE, "timestamp": rfc3339(now), "data": {"webhook": endpoint.id}}
        message_id = "msg_" + digest(TEST_TYPE, endpoint.id, self._key or os.urandom(16).hex())
        return await sender.send(endpoint, message_id, msgspec.json.encode(body), now)

    async def resend(self, webhook: str, notices: Sequence[str] | None) -> int:
        endpoint, now = await self.get(webhook), self._service.time.now()
        if not endpoint.enabled:
            raise refusals.WEBHOOK_DISABLED()
        resent = await self.deliveries(endpoint).resend(notices, now)
        await self._service.schedule.wake(self._owner, endpoint.id, now)
        return resent

    async def _change(
        self, webhook: str, change: Callable[[Endpoint], Endpoint | None], attempt: Attempt, record: Record
    ) -> Record:
        """Returns the record of the try that made the change: this one's, or an earlier one's."""
        endpoints, receipt = self._service.endpoints, self._receipt(attempt, record)
        for _ in range(TRIES):
            if stored := await endpoints.stored(self._owner, webhook):
                recorded = await endpoints.put(
                    self._owner, webhook, stored, change(read_endpoint(stored)), receipt
                )
            elif not (recorded := await endpoints.recorded(self._owner, attempt.field)):
                raise refusals.UNKNOWN_WEBHOOK()
            if recorded:
                return attempt.recognise(recorded)
        raise STORE_UNAVAILABLE(cause="other changes to a webhook kept getting in first")

    def _receipt(self, attempt: Attempt, record: Record) -> Receipt:
        seconds = TOKEN_RECOVERY_SECONDS if self._key else UNKEYED_SECONDS
        return Receipt(attempt.field, msgspec.json.encode(record), seconds)


def _id_of(record: Record) -> str:
    return "wh_" + digest("webhook", record.nonce)[:24]


def _secret_of(attempt: Attempt, record: Record) -> str:
    """A retry works it out again, so it gets the secret that it was first given and never a later one."""
    return as_secret(hmac.digest(attempt.token(record, "webhook").encode(), b"secret", "sha256"))

"""A backend's notices, live. A notification only says "look again": they come from the log, by cursor."""

import asyncio
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager, suppress
from typing import Final

import msgspec

from hantei.kernel import Grounds, Model, Refused
from hantei.sessions import refusals
from hantei.sessions.notices import Notice
from hantei.sessions.service import Service
from hantei.store import keys
from hantei.store.notifier import Notifier

NOTICES_A_FRAME: Final = 200
RENEW_SECONDS: Final = 60
"""How often an open stream renews its backend's subscription."""


class NoticeFrame(Model):
    """The next of a backend's notices."""

    cursor: str
    """Send it as `after` to go on from here."""
    notices: list[Notice]
    """Oldest first. The first frame comes at once, and may have none."""


class NoticeFeeds:
    def __init__(self, service: Service, notifier: Notifier) -> None:
        self._service, self._notifier = service, notifier
        self._hints: dict[str, set[asyncio.Event]] = {}
        """By backend, one for each of its streams."""
        self._draining = False

    async def follow(self, owner: str, after: str | None) -> AsyncGenerator[NoticeFrame, None]:
        log, is_first, renew_at = self._service.notices, True, 0.0
        with self._following(owner) as hint:
            while not self._draining:
                hint.clear()
                try:
                    if time.monotonic() >= renew_at:
                        await log.subscribe(owner)
                        renew_at = time.monotonic() + RENEW_SECONDS
                    after, logged = await log.read(owner, after, NOTICES_A_FRAME)
                except Refused as refused:
                    if is_first or refused.reason.grounds is not Grounds.UNAVAILABLE:
                        raise
                    logged = []  # An open stream sits out an outage of Redis.
                if after and (logged or is_first):
                    yield NoticeFrame(after, [_decoder.decode(each.json) for each in logged])
                is_first = False
                if len(logged) < NOTICES_A_FRAME:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(self._service.settings.poll_interval):
                            await hint.wait()
        raise refusals.SHUTTING_DOWN()

    def drain(self) -> None:
        self._draining = True
        for owner in self._hints:
            self._wake(owner)

    def _wake(self, owner: str) -> None:
        for hint in self._hints[owner]:
            hint.set()

    @contextmanager
    def _following(self, owner: str) -> Iterator[asyncio.Event]:
        if owner not in self._hints:
            self._hints[owner] = set()
            self._notifier.watch(keys.notices_topic(owner), lambda: self._wake(owner))
        self._hints[owner].add(hint := asyncio.Event())
        try:
            yield hint
        finally:
            self._hints[owner].remove(hint)
            if not self._hints[owner]:
                del self._hints[owner]
                self._notifier.unwatch(keys.notices_topic(owner))


_decoder = msgspec.json.Decoder(Notice)

"""Live frames. A notification only says "look again": events always come from the journal, by cursor."""

import asyncio
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager, suppress
from dataclasses import dataclass
from types import TracebackType
from typing import Final

from hantei.engine.log import Cursor, LogEntry
from hantei.engine.refusals import FORMAT_TOO_NEW, RESYNC, RULESET_TOO_OLD
from hantei.kernel.records.reason import Grounds, Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.table import Status
from hantei.sessions import refusals
from hantei.sessions.access import Caller, require_credential, ticket_holder
from hantei.sessions.history import Page, log_entries, read_page
from hantei.sessions.notice_feeds import NoticeFeeds
from hantei.sessions.service import SeatSession, Service, Session
from hantei.settings import KB
from hantei.store.notifier import Notifier

EVENTS_A_FRAME: Final = 200
BYTES_A_FRAME: Final = 256 * KB
RECENT_ENTRIES: Final = 100


@dataclass(frozen=True, slots=True)
class Frame:
    seated: SeatSession
    page: Page


class Feed:
    """One session's latest revision, read once however many in this process are following it."""

    def __init__(self, service: Service, session: Session) -> None:
        self.session = session
        self.recent: dict[int, LogEntry] = {}
        """By position, about a frame's worth of the entries that came with the latest change."""
        self.ending: Exception | None = None
        self._origin: TracebackType | None = None
        self.followers = 0
        self.news = asyncio.Event()
        """Set, and replaced, whenever the above change."""
        self.hint = asyncio.Event()
        self._service = service
        self.reader = asyncio.create_task(self._keep_up())

    def end(self, ending: Exception) -> None:
        self.ending, self._origin = ending, ending.__traceback__
        self.news.set()

    def raise_if_ended(self) -> None:
        if self.ending:
            raise self.ending.with_traceback(self._origin)

    async def _keep_up(self) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._service.settings.poll_interval):
                    await self.hint.wait()
            hinted = self.hint.is_set()
            self.hint.clear()
            try:
                link = self.session.snapshot.envelope.link
                if hinted or await self._service.store.latest_link(self.session.id) != link:
                    await self._read()
            except Exception as error:
                if not _will_pass(error):
                    return self.end(error)

    async def _read(self) -> None:
        known = self.session
        session = await self._service.load(known.match.ruleset, known.id)
        if session.snapshot.envelope.link == known.snapshot.envelope.link:
            return
        recent = await self._read_since(known, session)
        latest = recent.get(known.length - 1)
        if latest is None or latest.link != known.snapshot.envelope.link:
            raise RESYNC()  # The journal that we followed is no longer this session's: a failover.
        self.session, self.recent = session, recent
        news, self.news = self.news, asyncio.Event()
        news.set()

    async def _read_since(self, known: Session, session: Session) -> dict[int, LogEntry]:
        recent: dict[int, LogEntry] = {}
        if session.revision <= known.revision:
            return recent
        start, size = known.length - 1, 0
        end = min(session.length, start + RECENT_ENTRIES)
        async with aclosing(log_entries(self._service, session, start, end)) as entries:
            async for entry in entries:
                recent[start + len(recent)] = entry
                if (size := size + sum(len(emitted.event) for emitted in entry.events)) > BYTES_A_FRAME:
                    break
        return recent


def _will_pass(error: Exception) -> bool:
    """Streams sit out a Redis outage. A newer format does not pass: its readers need a newer replica."""
    return (
        isinstance(error, Refused)
        and error.reason.grounds is Grounds.UNAVAILABLE
        and error.reason not in (FORMAT_TOO_NEW, RULESET_TOO_OLD)
    )


class Feeds:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._notifier = Notifier(service.redis.topology)
        self.notices = NoticeFeeds(service, self._notifier)
        self._feeds: dict[str, Feed] = {}
        self._draining = False

    @property
    def followers(self) -> int:
        return sum(feed.followers for feed in self._feeds.values())

    async def follow(
        self, ruleset: AnyRuleset, session_id: str, caller: Caller, cursor: Cursor
    ) -> AsyncGenerator[Frame, None]:
        """A seat's events from a cursor on, once each and in order, until the session closes.

        Nothing is buffered: a reader that falls behind reads the journal at its own pace.
        """
        if not caller.ticket:
            require_credential(caller)
        session = await self._service.load(ruleset, session_id)
        seat = self._seat(caller, session, fresh=True)
        with self._following(session) as feed:
            while True:
                seated = SeatSession(session, seat, caller.language)
                page = await read_page(
                    self._service, seated, cursor, EVENTS_A_FRAME, BYTES_A_FRAME, feed.recent
                )
                yield Frame(seated, page)
                cursor = page.cursor
                if not page.has_more and session.snapshot.table.status is Status.CLOSED:
                    return
                while not (page.has_more or feed.ending or feed.session.revision > session.revision):
                    await feed.news.wait()
                feed.raise_if_ended()
                session = max(session, feed.session, key=lambda each: each.revision)
                self._seat(caller, session, fresh=False)

    def drain(self) -> None:
        """End every stream, so that its reader moves to another replica."""
        if self._draining:
            return
        self._draining = True
        self.notices.drain()
        for feed in self._feeds.values():
            feed.end(refusals.SHUTTING_DOWN())

    async def close(self) -> None:
        await self._notifier.close()

    def _seat(self, caller: Caller, session: Session, *, fresh: bool) -> str:
        if caller.ticket and not caller.credential:
            holder = ticket_holder(caller.ticket, session.snapshot.envelope, fresh=fresh)
            return session.snapshot.table.seat(holder).id
        return self._service.authenticator.seat(caller, session.snapshot)

    @contextmanager
    def _following(self, session: Session) -> Iterator[Feed]:
        if self._draining:
            raise refusals.SHUTTING_DOWN()
        feed = self._feeds.get(session.id)
        if feed is None or feed.ending:
            feed = self._feeds[session.id] = Feed(self._service, session)
            self._notifier.watch(session.id, feed.hint.set)
            feed.hint.set()
        feed.followers += 1
        try:
            yield feed
        finally:
            feed.followers -= 1
            if not feed.followers:
                feed.reader.cancel()
                if self._feeds.get(session.id) is feed:
                    del self._feeds[session.id]
                    self._notifier.unwatch(session.id)

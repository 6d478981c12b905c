"""Reading a seat's share of the journal from the store, a bounded page at a time."""

from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from dataclasses import dataclass
from typing import Final

import msgspec

from hantei.engine.log import Cursor, LogEntry, Told, read_log_entry
from hantei.sessions import refusals
from hantei.sessions.service import SeatSession, Service, Session
from hantei.settings import MB

MAX_PAGE_BYTES: Final = 1 * MB
"""A page goes over only to hold its first event."""
ENTRIES_A_PAGE: Final = 2000
"""A page ends after this many entries even if the seat saw nothing of them."""


@dataclass(slots=True)
class Page:
    events: list[Told]
    cursor: Cursor
    has_more: bool


async def read_page(
    service: Service,
    seated: SeatSession,
    cursor: Cursor,
    max_events: int,
    max_bytes: int = MAX_PAGE_BYTES,
    cached: Mapping[int, LogEntry] = {},
) -> Page:
    """The seat's events from a cursor up to the session's revision. `cached` has entries by position."""
    session, log = seated.session, seated.log
    position, start = log.locate(cursor, session.revision)
    end = min(session.length, position + ENTRIES_A_PAGE)
    events: list[Told] = []
    size = 0
    async with aclosing(log_entries(service, session, position, end, cached)) as entries:
        async for entry in entries:
            for told in log.tell(entry, position, start):
                size += len(msgspec.json.encode(told))
                if events and (len(events) == max_events or size > max_bytes):
                    return Page(events, Cursor.parse(events[-1]["cursor"]), has_more=True)
                events.append(told)
            position, start = position + 1, 0
            if len(events) == max_events:
                break
    return Page(events, log.cursor(position), has_more=position < session.length)


async def log_entries(
    service: Service, session: Session, start: int, end: int, cached: Mapping[int, LogEntry] = {}
) -> AsyncGenerator[LogEntry, None]:
    while start < end and start in cached:
        yield cached[start]
        start += 1
    if start < end:
        async with aclosing(stored_entries(service, session, start, end)) as entries:
            async for stored in entries:
                yield read_log_entry(stored, session.match.ruleset)


async def stored_entries(
    service: Service, session: Session, start: int, end: int
) -> AsyncGenerator[bytes, None]:
    """The journal from one position up to another. The session must last until it has been read."""
    async with aclosing(service.store.journal(session.id, start, end)) as entries:
        async for stored in entries:
            start += 1
            yield stored
    if start < end:
        raise refusals.UNKNOWN_SESSION()

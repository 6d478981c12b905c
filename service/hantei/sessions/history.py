"""A seat's share of the journal. Answers, history, streams and exports all leave by `project`."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Final, NamedTuple, Self

import msgspec

from hantei.kernel.records.text import Text
from hantei.kernel.refusals import invalid
from hantei.kernel.state.event import Event
from hantei.kernel.state.seats import includes
from hantei.sessions import journal, refusals
from hantei.sessions.service import Service, Session, Visit

CURSOR_PATTERN: Final = r"^(0|[0-9]{1,9}\.[0-9]{1,9})$"
ENTRIES_AT_ONCE: Final = 100
ENTRIES_A_PAGE: Final = 2000
"""A page ends after this many entries even if the seat saw nothing of them."""

Told = dict[str, Any]
"""An event as a seat receives it."""


class Cursor(NamedTuple):
    """Where the next event is: a revision, and a place among those of its events that the seat may see."""

    revision: int = 0
    place: int = 0

    @classmethod
    def parse(cls, text: str | None, field: str = "after") -> Self:
        if not text:
            return cls()
        if not re.fullmatch(CURSOR_PATTERN, text):
            raise invalid(field, Text("not a cursor that we gave", "こちらが返したカーソルではありません"))
        return cls(*map(int, text.split(".")))

    @classmethod
    def after(cls, revision: int) -> Self:
        return cls(revision + 1)

    def __str__(self) -> str:
        return f"{self.revision}.{self.place}"


@dataclass(slots=True)
class Page:
    events: list[Told]
    cursor: Cursor
    has_more: bool


def project(visit: Visit, entry: journal.Entry, start: int = 0, limit: int | None = None) -> list[Told]:
    """Those of an entry's events that the seat may see, in its language."""
    kinds = visit.session.match.ruleset.events
    visible = [emitted for emitted in entry.events if includes(emitted.to, visit.seat)]
    told = []
    for place, emitted in enumerate(visible[start:][:limit], start + 1):
        event = emitted.event
        if not isinstance(event, Event):
            event = msgspec.convert(event, kinds[event["type"]])
        fields: Told = msgspec.to_builtins(event)
        fields.update(
            rule=emitted.rule,
            text=event.describe()[visit.language],
            revision=entry.revision,
            cursor=f"{entry.revision}.{place}" if place < len(visible) else f"{entry.revision + 1}.0",
            actor=entry.seat,
            at=entry.at,
        )
        told.append(fields)
    return told


async def read_page(
    service: Service, visit: Visit, cursor: Cursor, limit: int, to_hand: Mapping[int, journal.Entry] = {}
) -> Page:
    """The seat's events from a cursor up to the visit's revision. Entries not `to_hand` are fetched."""
    head = Cursor.after(visit.session.revision)
    if cursor > head:
        raise refusals.RESYNC()
    events: list[Told] = []
    end = min(head.revision, cursor.revision + ENTRIES_A_PAGE)
    while cursor.revision < end and len(events) < limit:
        if cursor.revision not in to_hand:
            to_hand = await read_entries(service, visit.session, cursor.revision)
        room = limit - len(events)
        told = project(visit, to_hand[cursor.revision], cursor.place, room)
        events += told
        cursor = Cursor.parse(told[-1]["cursor"]) if told else Cursor.after(cursor.revision)
    return Page(events, cursor, has_more=cursor < head)


async def read_all(service: Service, visit: Visit) -> list[Told]:
    page, events = Page([], Cursor(), has_more=True), []
    while page.has_more:
        page = await read_page(service, visit, page.cursor, ENTRIES_A_PAGE)
        events += page.events
    return events


async def read_entries(service: Service, session: Session, first: int) -> dict[int, journal.Entry]:
    """A batch of entries by revision, from `first` on."""
    last = min(first + ENTRIES_AT_ONCE - 1, session.revision)
    stored = await service.store.entries(session.id, first, last)
    if not stored:
        raise refusals.UNKNOWN_SESSION()
    ruleset = session.match.ruleset.id
    return {revision: journal.read_entry(each, ruleset) for revision, each in enumerate(stored, first)}

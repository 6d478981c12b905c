"""A seat's share of the journal. Answers, history, streams and exports all leave by `SeatLog`."""

import operator
import re
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from typing import Annotated, Any, Final, Self

import msgspec

from hantei.engine import formats, refusals
from hantei.engine.journal import Entry
from hantei.kernel.records.text import Language, Text
from hantei.kernel.refusals import invalid
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.event import Emitted, Event
from hantei.kernel.state.seats import includes

CURSOR_PATTERN: Final = r"^(0|[0-9]{1,9}\.[0-9]{1,9})$"
EVENTS_AN_INHERITED_ENTRY: Final = 100
"""At most. All of a copy's inherited log is revision 0, and each entry has this many places in it."""

Told = dict[str, Any]
"""An event as a seat receives it."""


class LogEntry(msgspec.Struct, rename="camel", omit_defaults=True, dict=True):
    """What a reader needs of a journal entry, with its events still encoded. A copy inherits no more."""

    format: int
    at: str
    seat: str
    events: list[Emitted[msgspec.Raw]]
    state_version: int = 0
    link: str = ""
    revision: Annotated[int, msgspec.Meta(ge=0, lt=2**32)] | None = None
    """In the session where it was played, as an undo there names it. Format 1's copies did not keep it."""

    def __post_init__(self) -> None:
        self.worded: dict[tuple[int, Language], Told] = {}
        """By index and language, so that all who follow a session share the work."""


_decoder = msgspec.json.Decoder(LogEntry)


def read_log_entry(stored: bytes, ruleset: AnyRuleset) -> LogEntry:
    return formats.read(stored, _decoder, "entry", ruleset)


@cache
def event_decoder(ruleset: AnyRuleset) -> msgspec.json.Decoder[Event]:
    return msgspec.json.Decoder(reduce(operator.or_, ruleset.events.values()))


def events_seen(ruleset: AnyRuleset, entries: Iterable[LogEntry], seat: str) -> list[Event]:
    decode = event_decoder(ruleset).decode
    return [decode(each.event) for entry in entries for each in entry.events if includes(each.to, seat)]


class Cursor(msgspec.Struct, frozen=True, order=True, gc=False):
    """Where the next event is: a revision, and a place among those of its events that the seat may see."""

    revision: int = 0
    place: int = 0

    @classmethod
    def parse(cls, text: str | None, field: str = "after") -> Self:
        if not text:
            return cls()
        if not (isinstance(text, str) and re.fullmatch(CURSOR_PATTERN, text)):
            raise invalid(field, Text("not a cursor that we gave", "こちらが返したカーソルではありません"))
        return cls(*map(int, text.split(".")))

    @classmethod
    def after(cls, revision: int) -> Self:
        return cls(revision + 1)

    def __str__(self) -> str:
        return f"{self.revision}.{self.place}"


class SeatLog(msgspec.Struct):
    """Tells one seat of the events that it may see.

    An entry's position counts from the start of the log: first what a copy inherited, then revision 0.
    """

    ruleset: AnyRuleset
    seat: str
    language: Language
    inherited: int
    """How many entries come before revision 0's own."""

    def locate(self, cursor: Cursor, latest_revision: int) -> tuple[int, int]:
        """The position of a cursor's entry, and how many of that entry's events the seat has had."""
        if cursor > Cursor.after(latest_revision):
            raise refusals.RESYNC()
        if cursor.revision:
            return self.inherited + cursor.revision, cursor.place
        position = min(cursor.place // EVENTS_AN_INHERITED_ENTRY, self.inherited)
        return position, cursor.place - position * EVENTS_AN_INHERITED_ENTRY

    def cursor(self, position: int, place: int = 0) -> Cursor:
        if position > self.inherited:
            return Cursor(position - self.inherited, place)
        return Cursor(0, position * EVENTS_AN_INHERITED_ENTRY + place)

    def tell(self, entry: Entry | LogEntry, position: int, start: int = 0) -> Iterator[Told]:
        """Those of an entry's events that the seat may see, in its language, less the first `start`."""
        visible = [index for index, emitted in enumerate(entry.events) if includes(emitted.to, self.seat)]
        worded = entry.worded if isinstance(entry, LogEntry) else {}
        for place, index in enumerate(visible[start:], start + 1):
            if (told := worded.get((index, self.language))) is None:
                told = worded[index, self.language] = self._worded(entry, entry.events[index], position)
            cursor = self.cursor(position, place) if place < len(visible) else self.cursor(position + 1)
            yield told | {"cursor": str(cursor)}

    def _worded(self, entry: Entry | LogEntry, emitted: Emitted[Any], position: int) -> Told:
        """An event as every seat in its audience is told it, but for the cursor."""
        event = emitted.event
        if not isinstance(event, Event):
            event = event_decoder(self.ruleset).decode(msgspec.json.encode(event))
        told: Told = msgspec.to_builtins(event)
        told.update(
            rule=emitted.rule,
            text=self.ruleset.sentence_of(event, self.language),
            revision=max(position - self.inherited, 0),
            cursor="",
            actor=entry.seat,
            at=entry.at,
            figureChanges=msgspec.to_builtins(emitted.figure_changes) if emitted.figure_changes else [],
        )
        return told

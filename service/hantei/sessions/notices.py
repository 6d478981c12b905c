"""What a backend is told of its sessions, by webhook or stream. A notice holds no seat's secret."""

from collections.abc import Iterable, Iterator
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import UNSET, UnsetType

from hantei.engine import journal
from hantei.kernel.common_commands.joining import SeatTakenOver
from hantei.kernel.common_commands.seating import SeatAdded, SessionClosed
from hantei.kernel.records.model import CharacterId, Model, SeatId, StepId
from hantei.kernel.state.game import GameOutcome
from hantei.sessions.access import digest
from hantei.sessions.clock import Waiting, key_of
from hantei.sessions.snapshot import AnySnapshot
from hantei.store.redis_time import rfc3339


class NoticeType(StrEnum):
    """What a notice is about. Later releases add types."""

    SEAT_AWAITED = "seat.awaited"
    SEAT_REMINDED = "seat.reminded"
    SEAT_JOINED = "seat.joined"
    SESSION_DECIDED = "session.decided"
    SESSION_CLOSED = "session.closed"
    SESSION_DELETED = "session.deleted"


class NoticeData(Model):
    """Which session a notice is about, and what its type adds."""

    ruleset: str
    """The ruleset's id."""
    session: str
    """The session's id."""
    revision: int
    """The session's revision at the time. Notices may arrive out of order, and this orders them."""
    seat: SeatId | UnsetType | None = UNSET
    """In `seat.*`: the seat."""
    external_id: str | UnsetType | None = UNSET
    """In `seat.*`: the backend's id for that seat's user, if it has one."""
    step: StepId | UnsetType | None = UNSET
    """For a wait: its step."""
    kind: str | UnsetType | None = UNSET
    """For a wait: what is awaited."""
    character: CharacterId | UnsetType | None = UNSET
    """For a wait: the character that is to move, if any."""
    optional: bool | UnsetType | None = UNSET
    """For a wait: whether the game can go on without it."""
    deadline: str | UnsetType | None = UNSET
    """For a wait: when it times out, in RFC 3339; null without a running clock."""
    outcome: GameOutcome | UnsetType | None = UNSET
    """In `session.decided`: who won and who lost."""


class Notice(Model):
    """Something that happened in one of a backend's sessions."""

    id: str
    """The same however often the notice is delivered."""
    type: NoticeType
    """What it is about."""
    timestamp: str
    """When it happened, in RFC 3339."""
    data: NoticeData
    """The particulars."""


def of_commit(
    snapshot: AnySnapshot,
    entry: journal.Entry,
    begun: Iterable[Waiting],
    decided: GameOutcome | None,
    now: int,
) -> Iterator[Notice]:
    def notice(type_: NoticeType, which: object = "", **data: Any) -> Notice:
        return _notice(snapshot, type_, (entry.link, which), now, **data)

    for emitted in entry.events:
        match emitted.event:
            case SeatAdded(seat=seat) | SeatTakenOver(seat=seat):
                yield notice(NoticeType.SEAT_JOINED, seat, **_about_seat(snapshot, seat))
            case SessionClosed():
                yield notice(NoticeType.SESSION_CLOSED)
    if decided:
        yield notice(NoticeType.SESSION_DECIDED, outcome=decided)
    for wait in begun:
        if not (wait.character and snapshot.table.seat(wait.seat).bot):
            yield notice(NoticeType.SEAT_AWAITED, key_of(wait), **_about_wait(snapshot, wait))


def reminder(snapshot: AnySnapshot, wait: Waiting, at: int) -> Notice:
    return _notice(snapshot, NoticeType.SEAT_REMINDED, (key_of(wait), at), at, **_about_wait(snapshot, wait))


def of_deletion(snapshot: AnySnapshot, now: int) -> Notice:
    return _notice(snapshot, NoticeType.SESSION_DELETED, snapshot.envelope.created_at, now)


class Addressed(Model):
    """A line of a session's outbox. It names the backend, since it can outlive the snapshot."""

    owner: str
    notice: Notice


def as_outbox(owner: str, notices: Iterable[Notice]) -> bytes:
    return _encoder.encode_lines([Addressed(owner, notice) for notice in notices])


def read_outbox(outbox: bytes) -> list[Addressed]:
    return _decoder.decode_lines(outbox)


_encoder = msgspec.json.Encoder()
_decoder = msgspec.json.Decoder(Addressed)


def _notice(snapshot: AnySnapshot, type_: NoticeType, which: object, at: int, **data: Any) -> Notice:
    session, table = snapshot.envelope.id, snapshot.table
    notice_id = "msg_" + digest(session, type_, msgspec.json.encode(which).decode())
    return Notice(notice_id, type_, rfc3339(at), NoticeData(table.ruleset, session, table.revision, **data))


def _about_seat(snapshot: AnySnapshot, seat: str) -> dict[str, Any]:
    return {"seat": seat, "external_id": snapshot.envelope.external_ids.get(seat)}


def _about_wait(snapshot: AnySnapshot, wait: Waiting) -> dict[str, Any]:
    assert snapshot.envelope.timing
    deadline = next((at for each, at in snapshot.envelope.timing.running() if each is wait), None)
    return _about_seat(snapshot, wait.seat) | {
        "step": wait.step,
        "kind": wait.kind,
        "character": wait.character,
        "optional": wait.optional,
        "deadline": rfc3339(deadline) if deadline else None,
    }

"""Exports, written as they are read from the store, so that none is ever held whole in memory."""

from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from dataclasses import dataclass
from typing import Any, Final

import msgspec

from hantei.engine.export import Export, works_named_in
from hantei.engine.match import AnyMatch
from hantei.engine.replay import Replay
from hantei.kernel.records.model import Model
from hantei.kernel.records.text import Text
from hantei.kernel.refusals import invalid
from hantei.kernel.state.seats import GM_SEAT
from hantei.kernel.state.table import Status
from hantei.sessions import refusals
from hantei.sessions.access import digest
from hantei.sessions.history import log_entries, stored_entries
from hantei.sessions.service import SeatSession, Service, Session
from hantei.settings import KB

CHUNK_BYTES: Final = 64 * KB
REPLAY_BATCH_BYTES: Final = 256 * KB

Chunks = AsyncGenerator[bytes, None]


@dataclass(frozen=True, slots=True)
class Download:
    """An export's JSON or a transcript, which is yet to be read."""

    whole: bool
    version: str
    """Changes whenever the content would."""
    chunks: Callable[[], Chunks]
    """Each is whole UTF-8."""
    media_type: str = "application/json"
    file_name: str = ""
    """To save it under, if it is for people to read."""


def may_export_whole(seated: SeatSession) -> bool:
    table = seated.session.snapshot.table
    return table.status is Status.CLOSED or (table.test and seated.seat == GM_SEAT)


async def whole(service: Service, seated: SeatSession, revision: int | None = None) -> Download:
    """The session with all its secrets, up to a revision."""
    if not may_export_whole(seated):
        raise refusals.STILL_SECRET()
    session = seated.session
    match = await match_at(service, session, revision)
    inherited = session.snapshot.envelope.inherited

    def chunks() -> Chunks:
        used = set(match.works)

        async def entries() -> Chunks:
            async for stored in stored_entries(
                service, session, inherited, inherited + match.state.revision + 1
            ):
                if match.ruleset.shelf:
                    used.update(works_named_in(stored))
                yield stored

        return _encoded(
            Export.of(
                session.id,
                match,
                entries=entries(),
                inherited=stored_entries(service, session, 0, inherited),
                works=lambda: service.library.fetch(match.ruleset, sorted(used)),
            )
        )

    return Download(True, digest(session.id, session.snapshot.envelope.link, str(revision)), chunks)


def as_seen(service: Service, seated: SeatSession, around: Callable[[Any], Model]) -> Download:
    """All the events that one seat has seen, in the record that `around` makes of them."""
    session = seated.session

    async def events() -> Chunks:
        position = 0
        async for entry in log_entries(service, session, 0, session.length):
            for told in seated.log.tell(entry, position):
                yield msgspec.json.encode(told)
            position += 1

    version = digest(session.id, session.snapshot.envelope.link, seated.seat, seated.language)
    return Download(False, version, lambda: _encoded(around(events())))


async def match_at(service: Service, session: Session, revision: int | None) -> AnyMatch:
    """The table as it stood at a revision. Only a test session goes back, by being played again."""
    if revision is None or revision == session.revision:
        return session.match
    if revision > session.revision:
        raise invalid(
            "revision", Text(f"the latest is {session.revision}", f"最新は {session.revision} です")
        )
    if not session.snapshot.table.test:
        raise invalid("revision", Text("only a test session exports in part", "テストセッション専用です"))

    ruleset, start = session.match.ruleset, session.snapshot.envelope.inherited
    works: dict[str, Model] = {}
    replay = Replay(ruleset, works)

    def follow(batch: list[bytes]) -> None:
        for stored in batch:
            replay.follow_stored(stored)

    async for batch in _batched(
        stored_entries(service, session, start, start + revision + 1), REPLAY_BATCH_BYTES
    ):
        if ruleset.shelf:
            works |= await service.library.fetch(ruleset, works_named_in(b"".join(batch)) - works.keys())
        await service.worker_pool.run(session.id, follow, batch)
    return replay.reached()


async def in_chunks(pieces: Chunks) -> Chunks:
    async with aclosing(_batched(pieces, CHUNK_BYTES)) as batches:
        async for batch in batches:
            yield b"".join(batch)


def _encoded(record: Model) -> Chunks:
    return in_chunks(_pieces(record))


async def _pieces(record: Model) -> Chunks:
    """A record's JSON. A field may be an iterator of encoded items, or a function to await in its turn."""
    values: tuple[Any, ...] = msgspec.structs.astuple(record)
    for place, (name, value) in enumerate(zip(record.__struct_encode_fields__, values, strict=True)):
        yield b'%b"%b":' % (b"," if place else b"{", name.encode())
        if isinstance(value, AsyncIterator):
            separator = b""
            yield b"["
            async for item in value:
                yield separator + item
                separator = b","
            yield b"]"
        else:
            yield msgspec.json.encode(await value() if callable(value) else value)
    yield b"}"


async def _batched(pieces: Chunks, least_bytes: int) -> AsyncGenerator[list[bytes], None]:
    batch, size = [], 0
    async with aclosing(pieces):
        async for piece in pieces:
            batch.append(piece)
            size += len(piece)
            if size >= least_bytes:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch

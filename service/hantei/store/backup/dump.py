"""Reading everything out of a Redis that may be serving. Each session is copied as of one moment."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass, field
from typing import Final

import msgspec

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.backup import archive
from hantei.store.backup.archive import to_blob
from hantei.store.backup.backends import BackendCopier
from hantei.store.connection.client import RedisClient, Script
from hantei.store.refusals import DATA_CORRUPT

CAPTURE = Script(__package__, "capture.lua")

SESSIONS_AT_ONCE: Final = 16
CHUNK_ITEMS: Final = 500
"""How many items one command reads or writes, so that Redis goes on serving in between."""
BACKGROUND_FIELDS: Final = ("alarm", "outbox", "reminded")
"""In the order that the capture gives them."""


@dataclass
class Copied:
    sessions: int = 0
    works: set[str] = field(default_factory=set)
    unreadable: list[str] = field(default_factory=list)
    """Sessions with a key of the wrong Redis type."""


async def back_up(redis: RedisClient, out: archive.Writer, on_progress: Callable[[int, int], None]) -> Copied:
    """`on_progress` is told how many sessions are done, and of how many."""
    copied, backends = Copied(), BackendCopier(redis)

    async def copy_new_works() -> None:
        for key in sorted(await _keys(redis, keys.work("*", "*")) - copied.works):
            if (content := await redis.call("GET", key)) is not None:
                out.add(archive.Work(*keys.parts(key), to_blob(content)))
                copied.works.add(key)

    async def copy(records: AsyncIterator[archive.Record]) -> None:
        async for record in records:
            out.add(record)

    async def readable(session: str) -> archive.Session | archive.Outbox | None:
        try:
            return await _capture(redis, session)
        except Refused as refused:
            if refused.reason is not DATA_CORRUPT:
                raise
            copied.unreadable.append(session)
            return None

    # Works go first, so that a session can be played once it is restored, and again last, for any new ones.
    await copy_new_works()
    await copy(backends.subscriptions())
    sessions = sorted(map(keys.session_of, await _keys(redis, keys.session("*").state)))
    for first in range(0, len(sessions), SESSIONS_AT_ONCE):
        captured = await asyncio.gather(*map(readable, sessions[first : first + SESSIONS_AT_ONCE]))
        for session in filter(None, captured):
            out.add(session)
            copied.sessions += isinstance(session, archive.Session)
        on_progress(min(first + SESSIONS_AT_ONCE, len(sessions)), len(sessions))
    await copy_new_works()
    await copy(_indexes(redis))
    await copy(backends.subscriptions())
    await copy(backends.deliveries())
    return copied


async def _capture(redis: RedisClient, session: str) -> archive.Session | archive.Outbox | None:
    """A session as it is now; or if it has gone, any notices that it has left."""
    where = keys.session(session)
    while True:
        snapshot, latest, ttl, undo, length, last_entry, *rest = await redis.run(CAPTURE, where)
        background = {name: to_blob(each) for name, each in zip(BACKGROUND_FIELDS, rest, strict=True) if each}
        if snapshot is None:
            alarm, outbox = background.get("alarm"), background.get("outbox")
            return archive.Outbox(session, alarm, outbox) if alarm and outbox else None
        expires_at = time.time_ns() // 1_000_000 + ttl if ttl >= 0 else None
        journal, revisions = [], length - _inherited_by(snapshot)
        for first in range(0, length, CHUNK_ITEMS):
            journal += await redis.call("LRANGE", where.journal, first, min(first + CHUNK_ITEMS, length) - 1)
        attempts = {
            name.decode(): to_blob(record)
            async for flat in redis.scan("HSCAN", where.state)
            for name, record in zip(flat[::2], flat[1::2], strict=True)
            if name.decode() not in ("snapshot", "link", *BACKGROUND_FIELDS)
            and _revision_of(record) < revisions
        }
        # If that entry is still there, the session has not been deleted or replaced meanwhile.
        if not length or await redis.call("LINDEX", where.journal, length - 1) == last_entry:
            return archive.Session(
                id=session,
                expires_at=expires_at,
                snapshot=to_blob(snapshot),
                link=to_blob(latest or b""),
                attempts=attempts,
                journal=list(map(to_blob, journal)),
                undo=list(map(to_blob, undo)),
                background=background,
            )


class _Attempt(msgspec.Struct):
    revision: int


class _Snapshot(msgspec.Struct):
    class Envelope(msgspec.Struct):
        inherited: int = 0

    envelope: Envelope


def _inherited_by(snapshot: bytes) -> int:
    try:
        return msgspec.json.decode(snapshot, type=_Snapshot).envelope.inherited
    except ValueError:
        return 0


def _revision_of(attempt: bytes) -> int:
    try:
        return msgspec.json.decode(attempt, type=_Attempt).revision
    except ValueError:
        return -1


async def _indexes(redis: RedisClient) -> AsyncIterator[archive.Record]:
    for key in sorted(await _keys(redis, keys.owned("*"))):
        async for flat in redis.scan("ZSCAN", key):
            times = {each.decode(): int(float(at)) for each, at in zip(flat[::2], flat[1::2], strict=True)}
            yield archive.Owner(key.removeprefix(keys.owned("")), times)
    for key in sorted(await _keys(redis, keys.joined("*", "*"))):
        async for sessions in redis.scan("SSCAN", key):
            yield archive.User(*keys.parts(key), [each.decode() for each in sessions])


async def _keys(redis: RedisClient, pattern: str) -> set[str]:
    return {key async for some in redis.scan_keys(pattern) for key in some}

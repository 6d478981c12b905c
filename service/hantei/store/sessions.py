"""A session's snapshot, journal and undo list, which change together or not at all."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, AsyncIterable
from typing import Final

from msgspec import Struct

from hantei.kernel import Refused
from hantei.kernel.state.table import UNDO_DEPTH
from hantei.settings import KB
from hantei.store import keys
from hantei.store.compression import compress, decompress
from hantei.store.connection.client import RedisClient, Script
from hantei.store.refusals import DATA_CORRUPT, STORE_UNAVAILABLE

COMMIT = Script(__package__, "commit.lua", optional_keys=True)
CONFIRM = Script(__package__, "confirm.lua")
DELETE = Script(__package__, "delete.lua", optional_keys=True)
READ_JOURNAL = Script(__package__, "read_journal.lua")
STAGE_JOURNAL = Script(__package__, "stage_journal.lua")

BATCH_ENTRIES: Final = 100
BATCH_BYTES: Final = 64 * KB
SLICE_BYTES: Final = 32 * KB
"""How much of a journal is worked through before the event loop serves someone else."""


class Staged(Struct):
    """The log that a copy inherits, written aside until the copy is committed."""

    key: str
    entries: int = 0
    size: int = 0
    """In bytes, before compression."""


class Commit(Struct):
    session: str
    position: int
    """The entry's place in the journal."""
    attempt: str
    record: bytes
    expected_link: str
    """The link of the entry that this one follows; empty for a new session."""
    link: str
    snapshot: bytes
    entry: bytes
    outgoing: bytes
    """The snapshot that this one replaces."""
    undo_change: int
    """1 keeps the outgoing snapshot for undo; -n forgets the n latest that were kept."""
    ttl: int | None
    inherited: Staged | None = None
    even_if_full: bool = False
    """Whether it is written even though Redis is at its `maxmemory`."""
    alarm: str = ""
    """An alarm that has been set for this commit, and becomes the session's current one."""
    outbox: bytes = b""
    """Notices to add to those that are yet to be sent."""


class SessionStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis
        self._bulk_work = asyncio.Lock()

    async def load(self, session: str, attempt: str = "") -> tuple[bytes | None, bytes | None]:
        """The snapshot and an attempt's record, as of one moment."""
        snapshot, record = await self._redis.call("HMGET", keys.session(session).state, "snapshot", attempt)
        if record:
            await self._confirm(session, attempt, record)
        return snapshot, record

    async def latest_link(self, session: str) -> str | None:
        link: bytes | None = await self._redis.call("HGET", keys.session(session).state, "link")
        return link.decode() if link else None

    async def commit(self, commit: Commit) -> bool:
        """Whether this commit is the one that landed, now or on a try whose reply was lost."""
        where = keys.session(commit.session)
        outcome = await self._redis.run(
            COMMIT,
            (*where, commit.inherited.key) if commit.inherited else where,
            commit.attempt,
            commit.record,
            commit.expected_link,
            commit.link,
            commit.snapshot,
            compress(commit.entry, tightly=not commit.expected_link),
            commit.undo_change,
            UNDO_DEPTH,
            commit.ttl or 0,
            keys.channel(commit.session),
            commit.position,
            compress(commit.outgoing) if commit.undo_change > 0 else b"",
            int(commit.even_if_full),
            commit.alarm,
            commit.outbox,
            replicated=True,
        )
        if outcome == -1:
            raise DATA_CORRUPT()
        if outcome == -2:
            raise STORE_UNAVAILABLE()
        if outcome == commit.record:
            await self._confirm(commit.session, commit.attempt, commit.record)
        return outcome in (1, commit.record)

    async def entry(self, session: str, position: int) -> bytes | None:
        stored: bytes | None = await self._redis.call("LINDEX", keys.session(session).journal, position)
        return decompress(stored) if stored else None

    async def journal(self, session: str, start: int, end: int) -> AsyncGenerator[bytes, None]:
        """The entries from one position up to another, of which only a small batch is in memory."""
        key, worked = keys.session(session).journal, 0
        while start < end:
            last = min(start + BATCH_ENTRIES, end) - 1
            if last - start < 2:  # What a live stream asks for.
                batch = await self._redis.call("LRANGE", key, start, last)
            else:
                batch = await self._redis.run(READ_JOURNAL, [key], start, last, BATCH_BYTES)
            if not batch:
                return
            start += len(batch)
            for entry in map(decompress, batch):
                worked += len(entry)
                if worked >= SLICE_BYTES:
                    worked = 0
                    await self._give_way()
                yield entry

    async def stage(self, session: str, entries: AsyncIterable[bytes]) -> Staged:
        staged = Staged(keys.inherited(session, secrets.token_hex(8)))
        batch: list[bytes] = []

        async def write() -> None:
            await self._redis.run(STAGE_JOURNAL, [staged.key], staged.entries, *map(compress, batch))
            staged.entries += len(batch)
            staged.size += sum(map(len, batch))
            batch.clear()

        async for entry in entries:
            batch.append(entry)
            if len(batch) == BATCH_ENTRIES or sum(map(len, batch)) >= BATCH_BYTES:
                await write()
        if batch:
            await write()
        return staged

    async def past(self, session: str, count: int) -> list[bytes]:
        snapshots: list[bytes] = await self._redis.call("LRANGE", keys.session(session).undo, 0, count - 1)
        return [decompress(snapshot) for snapshot in snapshots if snapshot]

    async def delete(
        self,
        session: str,
        attempt: str,
        record: bytes,
        remember_for: int,
        alarm: str = "",
        outbox: bytes = b"",
    ) -> None:
        await self._redis.run(
            DELETE,
            keys.session(session),
            attempt,
            record,
            remember_for,
            keys.channel(session),
            alarm,
            outbox,
            replicated=True,
        )

    async def _give_way(self) -> None:
        """However many long reads there are, only one goes on in each turn of the event loop."""
        async with self._bulk_work:
            await asyncio.sleep(0)

    async def _confirm(self, session: str, attempt: str, record: bytes) -> None:
        """A retry is acknowledged no sooner than its first try would have been: once the replicas have it."""
        if not self._redis.replicas:
            return
        state = keys.session(session).state
        try:
            is_there = await self._redis.run(CONFIRM, [state], attempt, record, replicated=True)
        except Refused as refused:
            raise STORE_UNAVAILABLE() from refused  # Never STORE_FULL, which says that nothing was written.
        if not is_there:
            raise STORE_UNAVAILABLE()  # A failover has just lost it, so the next try will be a first.

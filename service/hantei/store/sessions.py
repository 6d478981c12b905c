"""A session's snapshot, journal and undo list, which change together or not at all."""

from dataclasses import dataclass

from hantei.kernel import Refused
from hantei.kernel.state.table import UNDO_DEPTH
from hantei.store import keys
from hantei.store.compression import compress, decompress
from hantei.store.connection.client import RedisClient, Script
from hantei.store.refusals import DATA_CORRUPT, STORE_UNAVAILABLE

COMMIT = Script(__package__, "commit.lua", optional_keys=True)
CONFIRM = Script(__package__, "confirm.lua")
DELETE = Script(__package__, "delete.lua", optional_keys=True)


@dataclass(slots=True)
class Commit:
    session: str
    revision: int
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


class SessionStore:
    def __init__(self, redis: RedisClient) -> None:
        self._redis = redis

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
        outcome = await self._redis.run(
            COMMIT,
            keys.session(commit.session),
            commit.attempt,
            commit.record,
            commit.expected_link,
            commit.link,
            commit.snapshot,
            compress(commit.entry),
            commit.undo_change,
            UNDO_DEPTH,
            commit.ttl or 0,
            keys.channel(commit.session),
            commit.revision,
            compress(commit.outgoing) if commit.undo_change > 0 else b"",
            replicated=True,
        )
        if outcome == -1:
            raise DATA_CORRUPT()
        if outcome == commit.record:
            await self._confirm(commit.session, commit.attempt, commit.record)
        return outcome in (1, commit.record)

    async def entries(self, session: str, first: int, last: int) -> list[bytes]:
        entries: list[bytes] = await self._redis.call("LRANGE", keys.session(session).journal, first, last)
        return [decompress(entry) for entry in entries]

    async def past(self, session: str, count: int) -> list[bytes]:
        snapshots: list[bytes] = await self._redis.call("LRANGE", keys.session(session).undo, 0, count - 1)
        return [decompress(snapshot) for snapshot in snapshots if snapshot]

    async def delete(self, session: str, attempt: str, record: bytes, remember_for: int) -> None:
        await self._redis.run(
            DELETE,
            keys.session(session),
            attempt,
            record,
            remember_for,
            keys.channel(session),
            replicated=True,
        )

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

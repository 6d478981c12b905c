"""Writing a backup into a Redis that may be serving. Each session appears whole, or not at all."""

import asyncio
import os
import time
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.alarms import Alarms
from hantei.store.backup import archive, backends
from hantei.store.backup.archive import from_blob
from hantei.store.backup.dump import CAPTURE, CHUNK_ITEMS, SESSIONS_AT_ONCE
from hantei.store.connection.batching import Argument, flattened
from hantei.store.connection.client import RedisClient, Script
from hantei.store.join_codes import JoinCodes
from hantei.store.redis_time import RedisTime
from hantei.store.refusals import DATA_CORRUPT, STORE_UNAVAILABLE
from hantei.store.works import WorkStore

STAGE = Script(__package__, "stage.lua")
INSTALL = Script(__package__, "install.lua")
RESTORE_OUTBOX = Script(__package__, "restore_outbox.lua")

TRIES: Final = 3


class Outcome(StrEnum):
    RESTORED = "restored"
    PRESENT = "already there"
    EXPIRED = "expired since the backup"
    KEPT = "different here, and left alone"


@dataclass
class Restore:
    redis: RedisClient
    replace: bool = False
    """Whether the backup overwrites what is stored."""
    only: Collection[str] = ()
    """The sessions to restore, if not all."""

    sessions: dict[str, Outcome] = field(default_factory=dict, init=False)
    works: Counter[Outcome] = field(default_factory=Counter, init=False)

    def __post_init__(self) -> None:
        self._time = RedisTime(self.redis)
        self._alarms = Alarms(self.redis, self._time)

    async def run(self, records: Iterable[archive.Record], on_progress: Callable[[int], None]) -> None:
        """`on_progress` is told how many sessions are done."""
        await self._time.synchronise()
        batch: list[archive.Session] = []

        async def flush() -> None:
            sessions, batch[:] = batch[:], []
            for outcome in await asyncio.gather(
                *map(self._restore_session, sessions), return_exceptions=True
            ):
                if outcome:
                    raise outcome
            if sessions:
                on_progress(len(self.sessions))

        try:
            for record in records:
                if not isinstance(record, archive.Session):
                    await flush()  # An index entry that came before its session would be dropped as stale.
                    await self._restore_other(record)
                elif self._wanted(record.id):
                    batch.append(record)
                if len(batch) == SESSIONS_AT_ONCE:
                    await flush()
        finally:
            await flush()  # Whole sessions are restored even from a truncated file.

    def _wanted(self, session: str) -> bool:
        return not self.only or session in self.only

    async def _restore_other(self, record: archive.Record) -> None:
        match record:
            case archive.Work():
                self.works[await self._restore_work(record)] += 1
            case archive.Owner():
                if times := flattened(
                    (at, each) for each, at in record.sessions.items() if self._wanted(each)
                ):
                    await self.redis.call("ZADD", keys.owned(record.owner), "GT", *times)
            case archive.User():
                if sessions := list(filter(self._wanted, record.sessions)):
                    await self.redis.call("SADD", keys.joined(record.owner, record.user), *sessions)
            case archive.Outbox() if self._wanted(record.session):
                state = keys.session(record.session).state
                await self.redis.run(RESTORE_OUTBOX, [state], *map(from_blob, (record.alarm, record.outbox)))
                await self._alarms.restore(record.session)
            case archive.Backend() if not self.only:
                await backends.restore_backend(self.redis, record, replace=self.replace)
            case archive.Notices() if not self.only:
                await backends.restore_notices(self.redis, record)
            case archive.Deliveries() if not self.only:
                await backends.restore_deliveries(self.redis, record)

    async def _restore_work(self, work: archive.Work) -> Outcome:
        store, content = WorkStore(self.redis), from_blob(work.content)
        stored = await store.get(work.ruleset, work.id)
        if stored == content:
            return Outcome.PRESENT
        if stored is not None and not self.replace:
            return Outcome.KEPT
        await self.redis.call("SET", keys.work(work.ruleset, work.id), content)
        return Outcome.RESTORED

    async def _restore_session(self, session: archive.Session) -> None:
        self.sessions[session.id] = await self._install_if_due(session)
        if "alarm" in session.background and self.sessions[session.id] is Outcome.RESTORED:
            await self._alarms.restore(session.id)

    async def _install_if_due(self, session: archive.Session) -> Outcome:
        if session.expires_at and session.expires_at <= time.time() * 1000:
            return Outcome.EXPIRED
        await JoinCodes(self.redis).restore(session.id, from_blob(session.snapshot))
        for _ in range(TRIES):
            if not self.replace and await self.redis.call("EXISTS", keys.session(session.id).state):
                return Outcome.PRESENT if await self._matches_stored(session) else Outcome.KEPT
            if await self._install(session) == b"restored":
                return Outcome.RESTORED
        raise STORE_UNAVAILABLE(cause="its connection kept breaking")

    async def _matches_stored(self, session: archive.Session) -> bool:
        try:
            snapshot, _, _, _, length, *_ = await self.redis.run(CAPTURE, keys.session(session.id))
        except Refused as refused:
            if refused.reason is not DATA_CORRUPT:
                raise
            return False
        return (snapshot, length) == (from_blob(session.snapshot), len(session.journal))

    async def _install(self, session: archive.Session) -> object:
        where, suffix = keys.session(session.id), os.urandom(8).hex()
        staged = keys.SessionKeys(*(f"{key}:restoring:{suffix}" for key in where))
        fields = session.attempts | session.background | {"snapshot": session.snapshot, "link": session.link}
        await self._stage("HSET", staged.state, flattened((name, from_blob(fields[name])) for name in fields))
        await self._stage("RPUSH", staged.journal, list(map(from_blob, session.journal)))
        await self._stage("RPUSH", staged.undo, list(map(from_blob, session.undo)))
        return await self.redis.run(
            INSTALL,
            [*where, *staged],
            "replace" if self.replace else "keep",
            session.expires_at or 0,
            keys.channel(session.id),
            *map(len, (fields, session.journal, session.undo)),
        )

    async def _stage(self, command: str, key: str, items: Sequence[Argument]) -> None:
        for first in range(0, len(items), CHUNK_ITEMS):
            await self.redis.run(STAGE, [key], command, *items[first : first + CHUNK_ITEMS])

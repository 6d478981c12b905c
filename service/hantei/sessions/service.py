"""The connections and caches that sessions are served with, and loading one for a seat."""

import asyncio
from collections.abc import Iterable
from typing import Any
from weakref import WeakValueDictionary

from msgspec import Struct

from hantei.engine.journal import read_entry
from hantei.engine.log import SeatLog
from hantei.engine.match import AnyMatch, Match
from hantei.kernel.records.text import Language
from hantei.kernel.requests.actions import Action
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.seats import GM_SEAT
from hantei.sessions.access import Authenticator, Caller, require_credential
from hantei.sessions.clock import Timing
from hantei.sessions.library import Library
from hantei.sessions.snapshot import AnySnapshot, read_snapshot
from hantei.sessions.studies import Studies
from hantei.sessions.worker_pool import WorkerPool
from hantei.settings import Settings
from hantei.store.alarms import Alarms
from hantei.store.connection.client import RedisClient
from hantei.store.join_codes import JoinCodes
from hantei.store.notices import NoticeLog
from hantei.store.owners import OwnerIndex
from hantei.store.redis_time import RedisTime, from_rfc3339
from hantei.store.sessions import SessionStore
from hantei.store.webhooks.endpoints import Endpoints
from hantei.store.webhooks.schedule import Schedule
from hantei.store.works import WorkStore


class Session(Struct):
    """A session at one revision, with the works that its game uses."""

    snapshot: AnySnapshot
    match: AnyMatch

    @property
    def id(self) -> str:
        return self.snapshot.envelope.id

    @property
    def revision(self) -> int:
        return self.snapshot.table.revision

    @property
    def length(self) -> int:
        """How many entries its journal has."""
        return self.snapshot.envelope.inherited + self.revision + 1

    @property
    def timing(self) -> Timing:
        assert self.snapshot.envelope.timing is not None
        return self.snapshot.envelope.timing


class SeatSession(Struct):
    """A session as a seat has opened it. Everything that is read, is read through one."""

    session: Session
    seat: str
    language: Language

    @property
    def log(self) -> SeatLog:
        session = self.session
        return SeatLog(session.match.ruleset, self.seat, self.language, session.snapshot.envelope.inherited)

    def view(self) -> Any:
        return self.session.match.view(self.seat)

    def actions(self, *, allowed: bool | None = None) -> list[Action]:
        return self.session.match.actions(self.seat, self.language, allowed=allowed)


class Service:
    """One process's connections and caches. It keeps nothing that matters."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.authenticator = Authenticator(settings)
        self.redis = RedisClient(settings)
        self.store = SessionStore(self.redis)
        self.owners = OwnerIndex(self.redis)
        self.join_codes = JoinCodes(self.redis)
        self.time = RedisTime(self.redis)
        self.alarms = Alarms(self.redis, self.time)
        self.studies = Studies(self.redis, settings)
        self.endpoints = Endpoints(self.redis)
        self.schedule = Schedule(self.redis)
        self.notices = NoticeLog(self.redis, self.time, settings, self.schedule)
        self.library = Library(WorkStore(self.redis))
        self.worker_pool = WorkerPool(settings)
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def lock(self, session_id: str) -> asyncio.Lock:
        """Within a process, a session's commands queue rather than race."""
        return self._locks.setdefault(session_id, asyncio.Lock())

    async def load(self, ruleset: AnyRuleset, session_id: str) -> Session:
        stored, _ = await self.store.load(session_id)
        return await self.with_works(ruleset, read_snapshot(stored, ruleset))

    async def with_works(
        self, ruleset: AnyRuleset, snapshot: AnySnapshot, needs: Iterable[str] = ()
    ) -> Session:
        match = Match(ruleset, snapshot.table, snapshot.game)
        if ruleset.shelf:
            match.works = await self.library.fetch(ruleset, {*ruleset.works_used_by(snapshot.game), *needs})
        session = Session(snapshot, match)
        if snapshot.envelope.timing is None:
            await self._date_waits(session)
        return session

    async def open_seat(self, ruleset: AnyRuleset, session_id: str, caller: Caller) -> SeatSession:
        require_credential(caller)
        session = await self.load(ruleset, session_id)
        return SeatSession(session, self.authenticator.seat(caller, session.snapshot), caller.language)

    async def _date_waits(self, session: Session) -> None:
        """Format 1 kept no times, so its waits are dated from its last command."""
        envelope, match = session.snapshot.envelope, session.match
        envelope.timing, envelope.decided = Timing(), match.ruleset.outcome(match.game) is not None
        if (waits := match.waiting_for()) and (
            last := await self.store.entry(session.id, session.length - 1)
        ):
            envelope.timing.advance(waits, GM_SEAT, None, from_rfc3339(read_entry(last, match.ruleset).at))

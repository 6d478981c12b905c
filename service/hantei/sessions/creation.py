"""New sessions: opened from nothing or from a state, imported from an export, or forked."""

import hashlib
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass, field

from hantei.engine import copies, fixtures, formats, journal
from hantei.engine.export import read_export
from hantei.engine.match import AnyMatch
from hantei.engine.opening import Seed
from hantei.kernel.common_commands.timeouts import OnTimeout
from hantei.kernel.refusals import NO_FORFEIT
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import Script
from hantei.sessions import commits, export, refusals
from hantei.sessions.access import Caller, digest
from hantei.sessions.attempts import Attempt, require_long_key
from hantei.sessions.clock import Timing
from hantei.sessions.commands import CommandRequest
from hantei.sessions.history import log_entries
from hantei.sessions.hosting import Hosting, check_metadata, content_of
from hantei.sessions.service import Service, Session
from hantei.sessions.snapshot import Envelope, Lineage, Snapshot, read_snapshot
from hantei.store.sessions import Staged


@dataclass(frozen=True, slots=True)
class Created:
    session: Session
    tokens: dict[str, str]
    """By seat."""
    replayed: bool


@dataclass(frozen=True, slots=True)
class Beginning:
    match: AnyMatch
    first_entry: journal.Entry
    lineage: Lineage
    hosting: Hosting = field(default_factory=Hosting)
    inherited: Staged | None = None


Begin = Callable[[str], Awaitable[Beginning]]
"""Makes the session that is to have this id."""


async def create(
    service: Service, ruleset: AnyRuleset, caller: Caller, key: str | None, opening: Hosting
) -> Created:
    async def begin(_: str) -> Beginning:
        if opening.state is None:
            return Beginning(*journal.opened(ruleset, opening), Lineage.CREATED, opening)
        match = await service.worker_pool.run(caller.address, fixtures.read_state, ruleset, opening)
        match.works = await service.library.fetch(ruleset, ruleset.works_used_by(match.game))
        entry = await service.worker_pool.run(caller.address, fixtures.first_entry, match)
        return Beginning(match, entry, Lineage.CREATED, opening)

    owner = service.authenticator.creator(caller)
    if opening.metadata is not None and owner is None:
        raise refusals.API_KEY_REQUIRED().at(("metadata", "only a backend can keep any"))
    check_metadata(opening.metadata)
    if opening.clock and opening.clock.on_timeout is OnTimeout.FORFEIT and not ruleset.forfeit:
        raise NO_FORFEIT()
    attempt = _attempt(caller.api_key, key, ruleset.id, content_of(opening))
    return await _create_once(service, ruleset, owner, attempt, begin)


async def import_session(
    service: Service,
    ruleset: AnyRuleset,
    caller: Caller,
    key: str | None,
    file: bytes | bytearray,
    seed: Seed | None = None,
    script: Script | None = None,
    charset: str | None = None,
) -> Created:
    def read() -> copies.Imported:
        return copies.imported(ruleset, read_export(file, charset), seed, script)

    async def begin(session_id: str) -> Beginning:
        copy = await service.worker_pool.run(caller.address, read)
        for work_id, work in copy.match.works.items():
            await service.library.shelve(ruleset, work, under=work_id)

        async def inherited() -> AsyncIterator[bytes]:
            for stored in copy.inherited:
                yield stored

        staged = await service.store.stage(session_id, inherited())
        return Beginning(copy.match, copy.first_entry, Lineage.IMPORTED, inherited=staged)

    owner = service.authenticator.creator(caller)
    content = await service.worker_pool.run(caller.address, hashlib.sha256, file)
    attempt = _attempt(caller.api_key, key, ruleset.id, content.hexdigest(), seed, script)
    return await _create_once(service, ruleset, owner, attempt, begin)


async def fork(service: Service, request: CommandRequest, revision: int | None) -> Created:
    """Copy a test session as it stood at a revision, with the chance that it had ahead of it."""
    caller = request.caller
    seated = await service.open_seat(request.ruleset, request.session_id, caller)
    original = seated.session
    fixtures.require_tester(original.match, seated.seat)

    async def begin(session_id: str) -> Beginning:
        request.expect(original.snapshot)
        match = await export.match_at(service, original, revision)
        end = original.snapshot.envelope.inherited + match.state.revision + 1
        inheritance = copies.Inheritance()
        log = log_entries(service, original, 0, end)
        staged = await service.store.stage(
            session_id, (stored async for entry in log for stored in inheritance.take(entry))
        )
        return Beginning(match, inheritance.first_entry(match, original.id), Lineage.FORKED, inherited=staged)

    attempt = _attempt(caller.credential, request.idempotency_key, request.session_id, revision)
    return await _create_once(service, request.ruleset, original.snapshot.envelope.owner, attempt, begin)


def _attempt(credential: str, key: str | None, *content: object) -> Attempt:
    if not credential:
        require_long_key(key)
    return Attempt.of(credential, key, *content)


async def _create_once(
    service: Service, ruleset: AnyRuleset, owner: str | None, attempt: Attempt, begin: Begin
) -> Created:
    # The id follows from the attempt, so that a retry finds the first try's session, on any replica.
    session_id = digest("session", attempt.scope, attempt.key)[:24]
    stored, recorded = await service.store.load(session_id, attempt.field)
    if not stored:
        beginning = await begin(session_id)
        match, entry = beginning.match, beginning.first_entry
        hosting = beginning.hosting
        envelope = Envelope(
            session_id, beginning.lineage, owner, entry.at, hosting.ttl_seconds, os.urandom(16)
        )
        envelope.title, envelope.metadata = hosting.title, hosting.metadata
        envelope.timing = Timing.under(hosting.clock, service.time.now())
        session = await service.with_works(
            ruleset, Snapshot(formats.FORMAT, envelope, match.state, match.game)
        )
        record = attempt.record(0, [seat.id for seat in match.state.seats])
        draft = await commits.draft(service, session, entry, attempt, record, inherited=beginning.inherited)
        if await commits.land(service, draft):
            return Created(session, attempt.tokens(record), replayed=False)
        stored, recorded = await service.store.load(session_id, attempt.field)
    if not recorded:
        raise refusals.SESSION_BUSY()
    record = attempt.recognise(recorded)
    session = await service.with_works(ruleset, read_snapshot(stored, ruleset))
    return Created(session, attempt.tokens(record), replayed=True)

"""New sessions: opened from nothing, imported from an export, or forked from a test session."""

import os
from collections.abc import Awaitable, Callable
from dataclasses import dataclass

import msgspec

from hantei.engine.match import AnyMatch, Match, Move
from hantei.engine.opening import Opening
from hantei.kernel import refusals as table_refusals
from hantei.kernel.common_commands.seating import SessionCopied
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import secret_from
from hantei.kernel.state.event import Emitted
from hantei.kernel.state.seats import EVERYONE, GM_SEAT, Custody
from hantei.kernel.state.table import Status
from hantei.sessions import export, formats, journal, refusals, verification
from hantei.sessions.access import Caller, digest
from hantei.sessions.attempts import Attempt, require_long_key
from hantei.sessions.commands import Order, commit
from hantei.sessions.service import Service, Session
from hantei.sessions.snapshot import Envelope, Lineage, Snapshot, read_snapshot


@dataclass(frozen=True, slots=True)
class Created:
    session: Session
    tokens: dict[str, str]
    """By seat."""
    replayed: bool


@dataclass(frozen=True, slots=True)
class Beginning:
    match: AnyMatch
    move: Move
    lineage: Lineage
    sent: object
    ttl_seconds: int | None = None


async def create(
    service: Service, ruleset: AnyRuleset, caller: Caller, key: str | None, opening: Opening
) -> Created:
    async def begin() -> Beginning:
        secret = os.urandom(32) if opening.seed is None else secret_from(opening.seed)
        match, move = Match.open(ruleset, opening, secret)
        return Beginning(match, move, Lineage.CREATED, opening, opening.ttl_seconds)

    owner = service.gate.creator(caller)
    return await _found(service, ruleset, owner, _attempt(caller.api_key, key, ruleset.id, opening), begin)


async def import_session(
    service: Service, ruleset: AnyRuleset, caller: Caller, key: str | None, document: verification.Export
) -> Created:
    async def begin() -> Beginning:
        match = await service.labour.run(caller.address, verification.trusted_match, ruleset, document)
        for work_id, work in match.works.items():
            await service.library.shelve(ruleset, work, under=work_id)
        match.state.chance.secret = os.urandom(32)
        return _copied(match, document, Lineage.IMPORTED)

    owner = service.gate.creator(caller)
    return await _found(service, ruleset, owner, _attempt(caller.api_key, key, ruleset.id, document), begin)


async def fork(service: Service, order: Order, revision: int | None) -> Created:
    """Copy a test session as it stood at a revision, with the chance that it had ahead of it."""
    caller = order.caller
    visit = await service.visit(order.ruleset, order.session_id, caller)
    table = visit.session.snapshot.table
    if visit.seat != GM_SEAT:
        raise table_refusals.ROLE_NOT_ALLOWED(role=table.seat(visit.seat).role)
    if not table.test:
        raise table_refusals.NOT_A_TEST_SESSION()

    async def begin() -> Beginning:
        order.expect(visit.session.snapshot)
        document = await export.whole(service, visit, revision)
        return _copied(verification.final_match(order.ruleset, document), document, Lineage.FORKED)

    attempt = _attempt(caller.credential, order.idempotency_key, order.session_id, revision)
    return await _found(service, order.ruleset, visit.session.snapshot.envelope.owner, attempt, begin)


def _attempt(credential: str, key: str | None, *request: object) -> Attempt:
    if not credential:
        require_long_key(key)
    return Attempt.of(credential, key, *request)


def _copied(match: AnyMatch, document: verification.Export, lineage: Lineage) -> Beginning:
    state = match.state
    state.revision, state.status, state.undo_depth, state.may_take_back = 0, Status.OPEN, 0, None
    state.reissued_at.clear()
    for seat in state.seats:
        seat.custody = Custody.ISSUED
    entries = verification.entries_of(document)
    log = [told for entry in entries for told in entry.events]
    move = Move([], [*log, Emitted(None, EVERYONE, SessionCopied(document.session))])
    return Beginning(match, move, lineage, {"original": document.session})


async def _found(
    service: Service,
    ruleset: AnyRuleset,
    owner: str | None,
    attempt: Attempt,
    begin: Callable[[], Awaitable[Beginning]],
) -> Created:
    # The id follows from the attempt, so that a retry finds the first try's session, on any replica.
    session_id = digest("session", attempt.scope, attempt.key)[:24]
    stored, recorded = await service.store.load(session_id, attempt.field)
    if not stored:
        beginning = await begin()
        match = beginning.match
        envelope = Envelope(
            session_id, beginning.lineage, owner, journal.now(), beginning.ttl_seconds, os.urandom(16)
        )
        session = await service.lay_out(ruleset, Snapshot(formats.FORMAT, envelope, match.state, match.game))
        command = journal.OPEN if beginning.lineage is Lineage.CREATED else journal.COPY
        entry = journal.record(
            match, "", GM_SEAT, command, msgspec.to_builtins(beginning.sent), beginning.move
        )
        record = attempt.record(0, [seat.id for seat in match.state.seats])
        if await commit(service, session, entry, attempt, record):
            return Created(
                session, {seat: attempt.token(record, seat) for seat in record.seats}, replayed=False
            )
        stored, recorded = await service.store.load(session_id, attempt.field)
    if not recorded:
        raise refusals.SESSION_BUSY()
    record = attempt.recognise(recorded)
    session = await service.lay_out(ruleset, read_snapshot(stored, ruleset))
    return Created(session, {seat: attempt.token(record, seat) for seat in record.seats}, replayed=True)

"""The one path that every command takes: load, authenticate, recognise a retry, check, apply, commit."""

import asyncio
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import Final

import msgspec

from hantei.kernel.common_commands.seating import Close
from hantei.kernel.records.model import kebab
from hantei.kernel.records.reason import Refused
from hantei.kernel.requests.actions import AnyCommand, as_input
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.table import Past
from hantei.sessions import journal, refusals
from hantei.sessions.access import Caller, digest, require_credential
from hantei.sessions.attempts import Attempt, Record
from hantei.sessions.service import Service, Session, Visit
from hantei.sessions.snapshot import AnySnapshot, read_snapshot
from hantei.store.sessions import Commit

TRIES: Final = 40

_name_of = cache(lambda command_type: kebab(command_type.__name__))


@dataclass(slots=True)
class Order:
    """A caller's request to change one session."""

    ruleset: AnyRuleset
    session_id: str
    caller: Caller
    idempotency_key: str | None = None
    expected_revision: int | None = None

    def expect(self, snapshot: AnySnapshot) -> None:
        if self.expected_revision not in (None, snapshot.table.revision):
            raise refusals.STALE_REVISION(expected=self.expected_revision, actual=snapshot.table.revision)


@dataclass(slots=True)
class Done:
    """A command that has been committed, by this request or by an earlier try."""

    visit: Visit
    """The session now."""
    entry: journal.Entry
    attempt: Attempt
    record: Record
    replayed: bool


Compose = Callable[[AnySnapshot, str], AnyCommand]
"""Makes the command, once it is known which seat is sending it."""
Amend = Callable[[AnySnapshot], list[str]]
"""Changes the envelope along with the command, and names the seats that get a new token."""


async def play(service: Service, order: Order, command: AnyCommand) -> Done:
    """Carry out a command as the caller's seat."""
    require_credential(order.caller)
    attempt: Attempt | None = None
    async with service.turn(order.session_id):
        for lost in range(TRIES):
            # Whose key it is becomes known with the first load, so a retry is found out on the second:
            # by the commit, which checks for one, or after a refusal, which the first try may have caused.
            looked = attempt is not None
            stored, recorded = await service.store.load(order.session_id, attempt.field if attempt else "")
            snapshot = read_snapshot(stored, order.ruleset)
            seat = service.gate.seat(order.caller, snapshot)
            attempt = attempt or Attempt.of(seat, order.idempotency_key, _name_of(type(command)), command)
            if recorded:
                return await _replay(service, order, snapshot, attempt, recorded)
            try:
                if done := await _try(service, order, stored, snapshot, seat, command, attempt):
                    return done
            except Refused:
                if looked or order.idempotency_key is None:
                    raise
            await _back_off(lost)
    raise refusals.SESSION_BUSY()


async def reseat(
    service: Service,
    order: Order,
    request: object,
    compose: Compose,
    amend: Amend,
    *,
    ends_token: bool = False,
) -> Done:
    """Carry out a change of seating. With `ends_token`, a retry may come with the token that it ended."""
    caller = order.caller
    require_credential(caller)
    attempt = Attempt.of(caller.credential, order.idempotency_key, request)
    async with service.turn(order.session_id):
        for lost in range(TRIES):
            stored, recorded = await service.store.load(order.session_id, attempt.field)
            snapshot = read_snapshot(stored, order.ruleset)
            if recorded and ends_token:
                return await _replay(service, order, snapshot, attempt, recorded)
            seat = service.gate.seat(caller, snapshot)
            if recorded:
                return await _replay(service, order, snapshot, attempt, recorded)
            if done := await _try(
                service, order, stored, snapshot, seat, compose(snapshot, seat), attempt, amend
            ):
                return done
            await _back_off(lost)
    raise refusals.SESSION_BUSY()


async def commit(
    service: Service,
    session: Session,
    entry: journal.Entry,
    attempt: Attempt,
    record: Record,
    undo_change: int = 0,
    outgoing: bytes | None = None,
    new_users: Iterable[str] = (),
) -> bool:
    """Write a new revision, unless another got in first."""
    envelope = session.snapshot.envelope
    for seat in record.seats:
        envelope.token_hashes[seat] = digest(attempt.token(record, seat))
    expected_link, envelope.link = envelope.link, entry.link
    snapshot = msgspec.json.encode(session.snapshot)
    if entry.command != _name_of(Close):
        _keep_within_limits(service, session, len(snapshot))
    change = Commit(
        session=envelope.id,
        revision=entry.revision,
        attempt=attempt.field,
        record=msgspec.json.encode(record),
        expected_link=expected_link,
        link=entry.link,
        snapshot=snapshot,
        entry=msgspec.json.encode(entry),
        outgoing=outgoing or b"",
        undo_change=undo_change,
        ttl=envelope.ttl_seconds,
    )
    if envelope.owner is None:
        return await service.store.commit(change)
    async with service.owners.changing(envelope.owner, envelope.id, new_users):
        return await service.store.commit(change)


async def _try(
    service: Service,
    order: Order,
    stored: bytes | None,
    snapshot: AnySnapshot,
    seat: str,
    command: AnyCommand,
    attempt: Attempt,
    amend: Amend | None = None,
) -> Done | None:
    order.expect(snapshot)
    ruleset, needs, past = order.ruleset, list(command.needs()), []
    if steps_back := command.steps_back():
        older = [
            read_snapshot(each, ruleset) for each in await service.store.past(order.session_id, steps_back)
        ]
        if len(older) < steps_back <= snapshot.table.undo_depth:
            return None  # Another undo came between our two reads.
        past = [Past(each.table.revision, each.game) for each in older]
        needs += [work for each in older for work in ruleset.works_used_by(each.game)]
    session = await service.lay_out(ruleset, snapshot, needs)
    move = session.match.play(seat, command, past)
    name = _name_of(type(command))
    entry = journal.record(session.match, snapshot.envelope.link, seat, name, as_input(command), move)
    users = set(snapshot.envelope.external_ids.values())
    record = attempt.record(session.revision, amend(snapshot) if amend else [])
    new_users = set(snapshot.envelope.external_ids.values()) - users
    if await commit(
        service, session, entry, attempt, record, command.undoable - steps_back, stored, new_users
    ):
        return Done(Visit(session, seat, order.caller.language), entry, attempt, record, replayed=False)
    return None


async def _replay(
    service: Service, order: Order, snapshot: AnySnapshot, attempt: Attempt, recorded: bytes
) -> Done:
    record = attempt.recognise(recorded)
    stored = await service.store.entries(order.session_id, record.revision, record.revision)
    if not stored:
        raise refusals.UNKNOWN_SESSION()
    entry = journal.read_entry(stored[0], order.ruleset.id)
    visit = Visit(await service.lay_out(order.ruleset, snapshot), entry.seat, order.caller.language)
    return Done(visit, entry, attempt, record, replayed=True)


async def _back_off(races_lost: int) -> None:
    await asyncio.sleep(random.random() * races_lost / 500)


def _keep_within_limits(service: Service, session: Session, snapshot_bytes: int) -> None:
    settings, snapshot = service.settings, session.snapshot
    for setting, size, limit in (
        ("max-seats", len(snapshot.table.seats), settings.max_seats),
        ("max-characters", len(snapshot.game.cast()), settings.max_characters),
        ("max-snapshot-bytes", snapshot_bytes, settings.max_snapshot_bytes),
        ("max-revisions", snapshot.table.revision, settings.max_revisions),
    ):
        if size > limit:
            raise refusals.SESSION_FULL(setting=setting, limit=limit)

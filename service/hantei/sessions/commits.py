"""Writing a revision: it is drafted from the decoded session, which is then no longer needed, and landed."""

from collections.abc import Iterable

import msgspec

from hantei.engine import journal
from hantei.sessions import limits
from hantei.sessions.access import digest
from hantei.sessions.attempts import Attempt, Record
from hantei.sessions.follow_up import follow_up
from hantei.sessions.service import Service, Session
from hantei.store.sessions import Commit, Staged


class Draft(msgspec.Struct):
    """A commit, and what goes with it into the indexes that lie outside the session's slot."""

    commit: Commit
    due_at: int | None
    """When the session next needs attention, if that has changed."""
    owner: str | None
    new_users: Iterable[str]


async def draft(
    service: Service,
    session: Session,
    entry: journal.Entry,
    attempt: Attempt,
    record: Record,
    *,
    change: limits.Change | None = None,
    undo_change: int = 0,
    new_users: Iterable[str] = (),
    inherited: Staged | None = None,
    even_if_full: bool = False,
) -> Draft:
    """Bring the envelope up to a new revision, and encode it all. Only revision 0 has no `change`."""
    envelope = session.snapshot.envelope
    for seat in record.seats:
        envelope.token_hashes[seat] = digest(attempt.token(record, seat))
    expected_link, envelope.link = envelope.link, entry.link
    if inherited:
        envelope.inherited = inherited.entries
    due = await follow_up(service, session, entry, change)
    encoded_entry = msgspec.json.encode(entry)
    limits.count(session.snapshot, change, len(encoded_entry) + (inherited.size if inherited else 0))
    snapshot = msgspec.json.encode(session.snapshot)
    limits.check(service.settings, session.snapshot, len(snapshot), change)
    commit = Commit(
        session=envelope.id,
        position=session.length - 1,
        attempt=attempt.field,
        record=msgspec.json.encode(record),
        expected_link=expected_link,
        link=entry.link,
        snapshot=snapshot,
        entry=encoded_entry,
        outgoing=change.replaces if change else b"",
        undo_change=undo_change,
        ttl=envelope.ttl_seconds,
        inherited=inherited,
        even_if_full=even_if_full,
        outbox=due.outbox,
    )
    return Draft(commit, due.at, envelope.owner, new_users)


async def land(service: Service, draft: Draft) -> bool:
    """Write a revision, unless another got in first."""
    commit, due_at = draft.commit, draft.due_at
    session, best_effort = commit.session, commit.even_if_full
    if due_at is not None:
        alarm = await service.alarms.set(session, commit.position, due_at, best_effort=best_effort)
        commit.alarm = str(alarm)
    if draft.owner is None:
        landed = await service.store.commit(commit)
    else:
        async with service.owners.changing(draft.owner, session, draft.new_users, best_effort=best_effort):
            landed = await service.store.commit(commit)
    if due_at is not None and due_at <= service.time.now():
        await service.alarms.hurry(session)
    return landed

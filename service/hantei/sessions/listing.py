"""A backend's sessions in the order of their last change, for push notifications and a user's games."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from hantei.kernel.records.reason import Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.table import Status
from hantei.sessions.service import Service, Session
from hantei.sessions.snapshot import outline_of, read_snapshot
from hantei.settings import MB
from hantei.store.owners import Change, Span
from hantei.store.refusals import STORE_FULL, STORE_UNAVAILABLE

MAX_EXAMINED: Final = 1000
MAX_EXAMINED_BYTES: Final = 32 * MB
"""A filtered page ends after this many sessions or bytes of them, however few have matched."""
BATCH: Final = 50


@dataclass(frozen=True, slots=True)
class Filter:
    """A session must match all that is given."""

    user: str | None = None
    awaited_user: str | None = None
    ruleset: str | None = None
    status: Status | None = None

    def admits_users_of(self, session: Session) -> bool:
        labels, table = session.snapshot.envelope.external_ids, session.snapshot.table
        if self.user is not None and self.user not in labels.values():
            return False
        return self.awaited_user is None or (
            table.status is Status.OPEN
            and any(
                labels.get(wait.seat) == self.awaited_user
                and not wait.optional
                and not (wait.character and table.seat(wait.seat).bot)
                for wait in session.match.waiting_for()
            )
        )


@dataclass(frozen=True, slots=True)
class Listing:
    sessions: list[tuple[Change, Session]]
    cursor: Change
    has_more: bool


async def list_sessions(
    service: Service, rulesets: Mapping[str, AnyRuleset], owner: str, wanted: Filter, span: Span, limit: int
) -> Listing:
    """Filters have no index of their own, which every commit would pay for. They are tried on snapshots."""
    user = wanted.awaited_user or wanted.user
    most, batch_size = (limit, limit) if wanted == Filter() else (MAX_EXAMINED, BATCH)
    changes = await service.owners.changes(owner, user, span, most + 1)
    found: list[tuple[Change, Session]] = []
    gone: list[Change] = []
    examined = size = 0
    while examined < min(len(changes), most) and len(found) < limit and size < MAX_EXAMINED_BYTES:
        batch = changes[examined : min(examined + batch_size, most)]
        snapshots = await asyncio.gather(*(_stored(service, change) for change in batch))
        for change, stored in zip(batch, snapshots, strict=True):
            examined, size = examined + 1, size + len(stored or b"")
            if stored is None:
                gone.append(change)
            elif session := await _matching(service, rulesets, wanted, stored):
                found.append((change, session))
                if len(found) == limit:
                    break
    await service.owners.prune(owner, user, gone)
    return Listing(found, changes[examined - 1] if examined else span.start, len(changes) > examined)


async def _stored(service: Service, change: Change) -> bytes | None:
    try:
        return (await service.store.load(change.session))[0]
    except Refused as refused:
        _raise_if_passing(refused)
        return None


async def _matching(
    service: Service, rulesets: Mapping[str, AnyRuleset], wanted: Filter, stored: bytes
) -> Session | None:
    outline = outline_of(stored)
    if not outline or outline.ruleset not in rulesets:
        return None
    if wanted.ruleset not in (None, outline.ruleset) or wanted.status not in (None, outline.status):
        return None
    ruleset = rulesets[outline.ruleset]
    try:
        session = await service.with_works(ruleset, read_snapshot(stored, ruleset))
    except Refused as refused:
        _raise_if_passing(refused)
        return None
    return session if wanted.admits_users_of(session) else None


def _raise_if_passing(refused: Refused) -> None:
    """One unreadable session must not hide the others, but an outage must not move a cursor past a change."""
    if refused.reason in (STORE_UNAVAILABLE, STORE_FULL):
        raise refused

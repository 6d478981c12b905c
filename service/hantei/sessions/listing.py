"""A backend's sessions in the order of their last change, from which it can send push notifications."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from hantei.kernel.refusal import Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.service import Service, Session
from hantei.sessions.snapshot import read_snapshot, ruleset_of
from hantei.store.owners import Change

STALE_MICROSECONDS = 60_000_000
"""An indexed session that does not exist may be one whose creation is under way, for this long."""


@dataclass(frozen=True, slots=True)
class Listing:
    sessions: list[tuple[Change, Session]]
    cursor: Change
    has_more: bool


async def list_sessions(
    service: Service,
    rulesets: Mapping[str, AnyRuleset],
    owner: str,
    user: str | None,
    after: Change,
    limit: int,
) -> Listing:
    changes = await service.owners.changes(owner, user, after, limit + 1)
    page = changes[:limit]
    loaded = await asyncio.gather(*(service.store.load(change.session) for change in page))
    sessions = []
    for change, (stored, _) in zip(page, loaded, strict=True):
        if stored is None:
            if change.age > STALE_MICROSECONDS:
                await service.owners.forget(owner, change.session, [user] if user else [])
            continue
        session = await _readable(service, stored, rulesets)
        if session and (user is None or user in session.snapshot.envelope.external_ids.values()):
            sessions.append((change, session))
    return Listing(sessions, page[-1] if page else after, has_more=len(changes) > limit)


async def _readable(service: Service, stored: bytes, rulesets: Mapping[str, AnyRuleset]) -> Session | None:
    """One session that cannot be read must not hide the others."""
    if not (ruleset := rulesets.get(ruleset_of(stored) or "")):
        return None
    try:
        snapshot = read_snapshot(stored, ruleset)
    except Refused:
        return None
    return await service.lay_out(ruleset, snapshot)

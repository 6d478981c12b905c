"""A backend's sessions in the order of their last change, from which it can send push notifications."""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass

from hantei.kernel.records.reason import Refused
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.service import Service, Session
from hantei.sessions.snapshot import read_snapshot, ruleset_of
from hantei.store.owners import Change
from hantei.store.refusals import STORE_FULL, STORE_UNAVAILABLE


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
    loaded = await asyncio.gather(*(_readable(service, rulesets, change) for change in page))
    unread = [change for change, session in zip(page, loaded, strict=True) if not session]
    await service.owners.prune(owner, user, unread)
    sessions = [
        (change, session)
        for change, session in zip(page, loaded, strict=True)
        if session and (user is None or user in session.snapshot.envelope.external_ids.values())
    ]
    return Listing(sessions, page[-1] if page else after, has_more=len(changes) > limit)


async def _readable(service: Service, rulesets: Mapping[str, AnyRuleset], change: Change) -> Session | None:
    """One session that cannot be read must not hide the others."""
    try:
        stored, _ = await service.store.load(change.session)
        if stored and (ruleset := rulesets.get(ruleset_of(stored) or "")):
            return await service.with_works(ruleset, read_snapshot(stored, ruleset))
    except Refused as refused:
        if refused.reason in (STORE_UNAVAILABLE, STORE_FULL):
            raise  # Skipping it would move the caller's cursor past a change.
    return None

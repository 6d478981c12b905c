"""A whole session as a document that can be verified and imported."""

from typing import Any

import msgspec

from hantei.kernel.records.text import Text
from hantei.kernel.refusals import invalid
from hantei.kernel.state.chance import fingerprint
from hantei.kernel.state.seats import GM_SEAT
from hantei.kernel.state.table import Status
from hantei.sessions import formats, journal, refusals, verification
from hantei.sessions.history import ENTRIES_AT_ONCE
from hantei.sessions.service import Service, Visit
from hantei.sessions.verification import Export


def may_export_whole(visit: Visit) -> bool:
    table = visit.session.snapshot.table
    return table.status is Status.CLOSED or (table.test and visit.seat == GM_SEAT)


async def whole(service: Service, visit: Visit, revision: int | None = None) -> Export:
    """The session with all its secrets, up to a revision."""
    if not may_export_whole(visit):
        raise refusals.STILL_SECRET()
    session = visit.session
    ruleset, table = session.match.ruleset, session.snapshot.table
    last = session.revision if revision is None else revision
    if last > session.revision:
        latest = Text(f"the latest is {session.revision}", f"最新は {session.revision} です")
        raise invalid("revision", latest)
    if last < session.revision and not table.test:
        raise invalid("revision", Text("only a test session exports in part", "テストセッション専用です"))

    entries: list[Any] = []
    for first in range(0, last + 1, ENTRIES_AT_ONCE):
        stored = await service.store.entries(session.id, first, min(first + ENTRIES_AT_ONCE - 1, last))
        entries += map(msgspec.Raw, stored)
    if len(entries) <= last:
        raise refusals.UNKNOWN_SESSION()
    document = Export(
        format=formats.FORMAT,
        whole=True,
        ruleset=ruleset.id,
        session=session.id,
        revision=last,
        secret_hash=fingerprint(table.chance.secret),
        secret=table.chance.secret.hex(),
        entries=entries,
        final=journal.State(table, session.snapshot.game),
        works={},
    )
    if ruleset.shelf:
        used = await service.labour.run(session.id, verification.works_named_in, document)
        document.works = await service.library.fetch(ruleset, {*used, *session.match.works})
    if last < session.revision:
        match = await service.labour.run(session.id, verification.replayed_match, ruleset, document)
        document.final = journal.State(match.state, match.game)
    return document

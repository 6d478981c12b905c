"""A backend's list of its sessions."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from hantei.api import answers
from hantei.api.operation import Access, Call, Operation
from hantei.api.operations.clock import timed_waits
from hantei.api.operations.seats import labelled_seats
from hantei.kernel import GM_SEAT, Model, Text, invalid
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.listing import list_sessions
from hantei.sessions.service import Session
from hantei.store.owners import Change

EPOCH = datetime.fromtimestamp(0, UTC)
MICROSECOND = timedelta(microseconds=1)
AFTER_ANY_ID = "z"


class ListRequest(Model):
    external_id: answers.ExternalId | None = None
    changed_since: Annotated[str, Meta(max_length=40, extra_json_schema={"format": "date-time"})] | None = (
        None
    )
    """Only sessions that changed after this time, in RFC 3339."""
    after: Annotated[str, Meta(pattern=r"^[0-9]{1,18}\.[0-9a-z]{0,24}$")] | None = None
    """A cursor from an earlier page."""
    limit: Annotated[int, Meta(ge=1, le=200)] = 50
    """The most sessions to return."""


def shared(rulesets: Mapping[str, AnyRuleset]) -> Iterator[Operation]:
    yield Operation(
        name="sessions",
        description="The calling backend's sessions, with whom each is waiting for.",
        run=partial(_list, rulesets),
        result=answers.SessionPage,
        access=Access.BACKEND,
        path="/api/v1/sessions",
        parameters=ListRequest,
        cost=50,
    )


async def _list(rulesets: Mapping[str, AnyRuleset], call: Call) -> answers.SessionPage:
    owner = call.service.authenticator.backend(call.caller)
    wanted: ListRequest = call.input
    found = await list_sessions(
        call.service, rulesets, owner, wanted.external_id, _start(wanted), wanted.limit
    )
    cursor = f"{found.cursor.at}.{found.cursor.session}"
    return answers.SessionPage([_summary(*each) for each in found.sessions], cursor, found.has_more)


def _start(wanted: ListRequest) -> Change:
    at, _, session = (wanted.after or "0.").partition(".")
    start = Change(int(at), session)
    if wanted.changed_since is None:
        return start
    try:
        # A "+" that was not escaped arrives in a query string as a space.
        since = datetime.fromisoformat(wanted.changed_since.upper().replace(" ", "+")) - EPOCH
    except (ValueError, TypeError):
        example = "2026-01-31T09:00:00Z"
        raise invalid(
            "changedSince", Text(f"write it like {example}", f"{example} の形で指定してください")
        ) from None
    return max(start, Change(since // MICROSECOND, AFTER_ANY_ID))


def _summary(change: Change, session: Session) -> answers.SessionSummary:
    snapshot = session.snapshot
    labels = snapshot.envelope.external_ids
    return answers.SessionSummary(
        id=session.id,
        ruleset=snapshot.table.ruleset,
        revision=session.revision,
        status=snapshot.table.status,
        changed_at=(EPOCH + change.at * MICROSECOND).strftime("%Y-%m-%dT%H:%M:%S.%fZ"),
        seats=labelled_seats(snapshot, GM_SEAT),
        waiting_for=[
            answers.LabelledWait(**asdict(wait), external_id=labels.get(wait.seat))
            for wait in timed_waits(session)
        ],
    )

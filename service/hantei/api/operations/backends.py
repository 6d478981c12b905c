"""A backend's list of its sessions."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime, timedelta
from enum import auto
from functools import partial
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict

from hantei.api import answers
from hantei.api.operation import Access, Call, Operation
from hantei.api.operations.clock import timed_waits
from hantei.api.operations.seats import labelled_seats
from hantei.engine.refusals import UNKNOWN_RULESET
from hantei.kernel import GM_SEAT, Model, Term, Text, invalid
from hantei.kernel.records.model import Id
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.table import Status
from hantei.sessions.listing import Filter, list_sessions
from hantei.sessions.service import Session
from hantei.store.owners import Change, Span

EPOCH = datetime.fromtimestamp(0, UTC)
MICROSECOND = timedelta(microseconds=1)
AFTER_ANY_ID = "z"


class SessionOrder(Term):
    """Which sessions come first, by the time of their last change."""

    OLDEST_FIRST = auto()
    NEWEST_FIRST = auto()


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
    ruleset: Id | None = None
    """Only sessions of the ruleset with this id."""
    status: Status | None = None
    """Only open sessions, or only closed ones."""
    waiting_for: answers.ExternalId | None = None
    """Only open sessions that cannot go on without the user who has this `externalId`."""
    order: SessionOrder = SessionOrder.OLDEST_FIRST
    """By the time of the last change. Keep it the same from page to page."""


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
    if wanted.ruleset is not None and wanted.ruleset not in rulesets:
        raise UNKNOWN_RULESET(id=wanted.ruleset, known=", ".join(rulesets))
    only = Filter(wanted.external_id, wanted.waiting_for, wanted.ruleset, wanted.status)
    found = await list_sessions(call.service, rulesets, owner, only, _span(wanted), wanted.limit)
    cursor = f"{found.cursor.at}.{found.cursor.session}"
    return answers.SessionPage([_summary(*each) for each in found.sessions], cursor, found.has_more)


def _span(wanted: ListRequest) -> Span:
    span = Span(newest_first=wanted.order is SessionOrder.NEWEST_FIRST)
    if wanted.changed_since is not None:
        span = span._replace(after=max(span.after, _change_at(wanted.changed_since)))
    if wanted.after is None:
        return span
    at, _, session = wanted.after.partition(".")
    cursor = Change(int(at), session)
    return span._replace(before=cursor) if span.newest_first else span._replace(after=max(span.after, cursor))


def _change_at(time: str) -> Change:
    try:
        # A "+" that was not escaped arrives in a query string as a space.
        since = datetime.fromisoformat(time.upper().replace(" ", "+")) - EPOCH
    except (ValueError, TypeError):
        example = "2026-01-31T09:00:00Z"
        raise invalid(
            "changedSince", Text(f"write it like {example}", f"{example} の形で指定してください")
        ) from None
    return Change(since // MICROSECOND, AFTER_ANY_ID)


def _summary(change: Change, session: Session) -> answers.SessionSummary:
    snapshot = session.snapshot
    labels = snapshot.envelope.external_ids
    outcome = session.match.ruleset.outcome(snapshot.game)
    winners = {each.seat for each in snapshot.game.cast() if each.id in outcome.winners} if outcome else ()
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
        title=snapshot.envelope.title,
        metadata=snapshot.envelope.metadata,
        outcome=outcome,
        winning_seats=[seat.id for seat in snapshot.table.seats if seat.id in winners],
    )

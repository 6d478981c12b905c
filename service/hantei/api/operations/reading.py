"""What a seat reads: the session and its history."""

from collections.abc import Iterator
from functools import partial
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import astuple

from hantei.api import answers
from hantei.api.answers import for_ruleset, later
from hantei.api.graphql.examples import in_graphql_shape
from hantei.api.operation import Call, Operation, session_path
from hantei.api.operations.clock import clock_of, timed_waits
from hantei.api.operations.seats import labelled_seats
from hantei.engine.log import CURSOR_PATTERN, Cursor
from hantei.kernel import Model
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import fingerprint
from hantei.sessions.history import read_page
from hantei.sessions.labels import metadata_for

After = Annotated[
    str, Meta(pattern=CURSOR_PATTERN, description="A cursor that we gave. Without one, from the beginning.")
]


class PageRequest(Model):
    after: After | None = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 200
    """The most events to return. A page also ends at 1 MB."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    operation = partial(Operation, ruleset=ruleset)
    prefix = ruleset.prefix
    history = operation(
        name=f"{prefix}History",
        description="The events that the seat may see, from a cursor on.",
        run=_events,
        result=for_ruleset(answers.EventPage, ruleset),
        path=session_path(ruleset, "/events"),
        parameters=PageRequest,
        in_graphql=False,
        cost=50,
    )
    session: dict[str, Any] = {
        "name": f"{prefix}Session",
        "description": "The session as the caller's seat sees it.",
        "path": session_path(ruleset),
    }
    yield operation(
        **session, run=_state, result=for_ruleset(answers.SessionState, ruleset), in_graphql=False
    )
    yield operation(
        **session,
        run=_session,
        result=for_ruleset(answers.Session, ruleset),
        branches={"events": history},
        in_rest=False,
        cost=10,
        field_costs={"actions": 50, "allowedActions": 50},
    )
    yield history


async def _state(call: Call) -> answers.SessionState:
    seated = await call.open_seat()
    snapshot = seated.session.snapshot
    envelope, table = snapshot.envelope, snapshot.table
    return answers.SessionState(
        id=envelope.id,
        revision=table.revision,
        cursor=str(Cursor.after(table.revision)),
        status=table.status,
        test=table.test,
        lineage=envelope.lineage,
        real_dice=table.chance.real_dice,
        secret_hash=fingerprint(table.chance.secret),
        created_at=envelope.created_at,
        ttl_seconds=envelope.ttl_seconds,
        me=table.seat(seated.seat),
        view=later(seated.view),
        waiting_for=later(lambda: timed_waits(seated.session)),
        clock=clock_of(call.service, seated.session),
        title=envelope.title,
        metadata=metadata_for(call.caller, snapshot),
    )


async def _session(call: Call) -> answers.Session:
    seated = await call.open_seat()
    more = (
        later(lambda: [in_graphql_shape(action, call.ruleset) for action in seated.actions()]),
        later(lambda: [in_graphql_shape(action, call.ruleset) for action in seated.actions(allowed=True)]),
        later(lambda: labelled_seats(seated.session.snapshot, seated.seat)),
    )
    return answers.Session(*astuple(await _state(call)), *more)  # type: ignore[call-arg]


async def _events(call: Call) -> answers.EventPage:
    page = await read_page(
        call.service, await call.open_seat(), Cursor.parse(call.input.after), call.input.limit
    )
    return answers.EventPage(page.events, str(page.cursor), page.has_more)

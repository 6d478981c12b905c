"""What a seat reads: the session, its actions, its history and its stream."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from functools import partial
from typing import Annotated, Any

from msgspec import Meta
from msgspec.structs import astuple

from hantei.api import answers
from hantei.api.answers import for_ruleset, later
from hantei.api.graphql.examples import in_graphql_shape
from hantei.api.operation import Call, Operation, session_path
from hantei.api.operations.seats import labelled_seats
from hantei.engine.log import CURSOR_PATTERN, Cursor
from hantei.kernel import Model
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import fingerprint
from hantei.sessions.access import TICKET_SECONDS, issue_ticket
from hantei.sessions.history import read_page

After = Annotated[
    str, Meta(pattern=CURSOR_PATTERN, description="A cursor that we gave. Without one, from the beginning.")
]


class PageRequest(Model):
    after: After | None = None
    limit: Annotated[int, Meta(ge=1, le=1000)] = 200
    """The most events to return. A page also ends at 1 MB."""


class StreamRequest(Model):
    after: After | None = None
    ticket: Annotated[str, Meta(max_length=200)] | None = None
    """A stream ticket, in place of a token."""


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
        field_costs={"actions": 50},
    )
    yield operation(
        name=f"{prefix}Actions",
        description="What the seat can do now, with its choices, and why not the rest.",
        run=_actions,
        result=answers.Actions,
        path=session_path(ruleset, "/actions"),
        in_graphql=False,
    )
    yield history
    yield operation(
        name=f"{prefix}Events",
        description="The seat's events, once each and in order, with its view once caught up.",
        run=_stream,
        result=for_ruleset(answers.Frame, ruleset),
        path=session_path(ruleset, "/stream"),
        parameters=StreamRequest,
        streams=True,
    )
    yield operation(
        name=f"{prefix}CreateStreamTicket",
        description="A short-lived ticket with which a browser's EventSource can open the seat's stream.",
        run=_ticket,
        result=answers.StreamTicket,
        method="POST",
        path=session_path(ruleset, "/stream-tickets"),
        status=201,
        mutates=True,
    )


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
        waiting_for=later(seated.session.match.waiting_for),
    )


async def _session(call: Call) -> answers.Session:
    seated = await call.open_seat()
    more = (
        later(lambda: [in_graphql_shape(action, call.ruleset) for action in seated.actions()]),
        later(lambda: labelled_seats(seated.session.snapshot, seated.seat)),
    )
    return answers.Session(*astuple(await _state(call)), *more)  # type: ignore[call-arg]


async def _actions(call: Call) -> answers.Actions:
    return answers.Actions((await call.open_seat()).actions())


async def _events(call: Call) -> answers.EventPage:
    page = await read_page(
        call.service, await call.open_seat(), Cursor.parse(call.input.after), call.input.limit
    )
    return answers.EventPage(page.events, str(page.cursor), page.has_more)


async def _stream(call: Call) -> AsyncGenerator[answers.Frame, None]:
    caller = call.caller.with_ticket(call.input.ticket)
    frames = call.runtime.feeds.follow(call.ruleset, call.path["id"], caller, Cursor.parse(call.input.after))
    with call.runtime.quotas.stream(caller):
        async with aclosing(frames):
            async for frame in frames:
                seated, page = frame.seated, frame.page
                view = None if page.has_more else later(seated.view)
                yield answers.Frame(seated.session.revision, str(page.cursor), page.events, view)


async def _ticket(call: Call) -> answers.StreamTicket:
    seated = await call.open_seat()
    return answers.StreamTicket(issue_ticket(seated.session.snapshot.envelope, seated.seat), TICKET_SECONDS)

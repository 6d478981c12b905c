"""What a seat reads: the session, its actions, its history and its stream."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from functools import partial
from typing import Annotated, Any

from msgspec import Meta, to_builtins
from msgspec.structs import astuple

from hantei.api import answers
from hantei.api.answers import for_ruleset, later
from hantei.api.graphql.examples import as_graphql_input, in_graphql_shape
from hantei.api.operation import Call, Operation, session_path
from hantei.api.operations.seats import labelled_seats
from hantei.api.patches import ViewMode, patch_between
from hantei.engine.log import CURSOR_PATTERN, Cursor
from hantei.engine.refusals import request_named
from hantei.kernel import Model, Text, invalid, read_as
from hantei.kernel.records.shapes import struct_shape
from hantei.kernel.requests import dry_run
from hantei.kernel.requests.actions import Action, AnyCommand, as_input
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.chance import fingerprint
from hantei.kernel.state.shelf import at_hand
from hantei.sessions.access import TICKET_SECONDS, issue_ticket
from hantei.sessions.history import read_page
from hantei.sessions.service import SeatSession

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
    view: ViewMode | None = None
    """With `changes`, each frame after the first that has a view has a `patch` in its place."""


class ActionsRequest(Model):
    allowed: bool | None = None
    """Only the actions that are allowed, or only those that are not."""


class DryRun(Model):
    """A command that is not to be played, with the fields that have been filled in so far."""

    command: Annotated[str, Meta(max_length=64)]
    """Its name, as the action list gives it."""
    input: Any = None
    """Some or all of its fields. The rest are taken from the action's example."""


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
    yield operation(
        name=f"{prefix}Actions",
        description="What the seat can do now, with its choices, and why not the rest.",
        run=_actions,
        result=answers.Actions,
        path=session_path(ruleset, "/actions"),
        parameters=ActionsRequest,
        in_graphql=False,
    )
    yield operation(
        name=f"{prefix}DryRun",
        description="Whether a command would be accepted, and its choices, given some of its fields.",
        run=_dry_run,
        result=Action,
        method="POST",
        path=session_path(ruleset, "/dry-runs"),
        body=DryRun,
        cost=30,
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
        later(lambda: [in_graphql_shape(action, call.ruleset) for action in seated.actions(allowed=True)]),
        later(lambda: labelled_seats(seated.session.snapshot, seated.seat)),
    )
    return answers.Session(*astuple(await _state(call)), *more)  # type: ignore[call-arg]


async def _actions(call: Call) -> answers.Actions:
    return answers.Actions((await call.open_seat()).actions(allowed=call.input.allowed))


async def _dry_run(call: Call) -> Action:
    seated, ruleset = await call.open_seat(), call.ruleset
    command = request_named(ruleset, ruleset.commands, call.input.command)
    given = {} if call.input.input is None else call.input.input
    if not isinstance(given, dict):
        raise invalid("input", Text("it must be an object", "オブジェクトで指定してください"))

    def complete(example: AnyCommand | None) -> AnyCommand:
        fields = as_input(example) if example else {}
        if call.graphql:
            fields = as_graphql_input(fields, struct_shape(command))
        return read_as(command, fields | given, graphql=call.graphql)

    view = seated.view()
    with at_hand(seated.session.match.works):
        offer = dry_run.completed(command, view, given.get("character"), given.get("step"), complete)
    needs = offer.example.needs() if offer.example else ()
    with at_hand((await call.service.with_works(ruleset, seated.session.snapshot, needs)).match.works):
        action = dry_run.judged(offer, given, view, ruleset.prefix, seated.language)
    return in_graphql_shape(action, ruleset) if call.graphql else action


async def _events(call: Call) -> answers.EventPage:
    page = await read_page(
        call.service, await call.open_seat(), Cursor.parse(call.input.after), call.input.limit
    )
    return answers.EventPage(page.events, str(page.cursor), page.has_more)


async def _stream(call: Call) -> AsyncGenerator[answers.Frame, None]:
    caller = call.caller.with_ticket(call.input.ticket)
    frames = call.runtime.feeds.follow(call.ruleset, call.path["id"], caller, Cursor.parse(call.input.after))
    views = StreamedViews(call.input.view or ViewMode.WHOLE)
    with call.runtime.quotas.stream(caller):
        async with aclosing(frames):
            async for frame in frames:
                call.seated, page = frame.seated, frame.page
                answer = answers.Frame(frame.seated.session.revision, str(page.cursor), page.events, None)
                if not page.has_more:
                    views.add_to(answer, frame.seated)
                yield answer


class StreamedViews:
    """Gives each frame that has caught up as much of the view as its reader asked for."""

    def __init__(self, mode: ViewMode) -> None:
        self._mode = mode
        self._latest: tuple[int, Any] | None = None
        """The revision and the view that the reader has."""

    def add_to(self, frame: answers.Frame, seated: SeatSession) -> None:
        if self._mode is ViewMode.WHOLE:
            frame.view = later(seated.view)
        elif self._mode is ViewMode.CHANGES:
            view = seated.view()
            plain = to_builtins(view)
            if self._latest:
                frame.base_revision, frame.patch = self._latest[0], patch_between(self._latest[1], plain)
            else:
                frame.view = view
            self._latest = frame.revision, plain


async def _ticket(call: Call) -> answers.StreamTicket:
    seated = await call.open_seat()
    return answers.StreamTicket(issue_ticket(seated.session.snapshot.envelope, seated.seat), TICKET_SECONDS)

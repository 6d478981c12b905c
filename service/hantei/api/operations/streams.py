"""A seat's live stream, and the tickets that open one."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from functools import partial
from typing import Annotated, Any

from msgspec import UNSET, Meta, to_builtins

from hantei.api import answers
from hantei.api.answers import for_ruleset, later
from hantei.api.operation import Call, Operation, session_path
from hantei.api.operations.clock import clock_of
from hantei.api.operations.reading import After
from hantei.api.patches import ViewMode, patch_between
from hantei.engine.log import Cursor
from hantei.kernel import Model
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.access import TICKET_SECONDS, issue_ticket
from hantei.sessions.service import SeatSession


class StreamRequest(Model):
    after: After | None = None
    ticket: Annotated[str, Meta(max_length=200)] | None = None
    """A stream ticket, in place of a token."""
    view: ViewMode | None = None
    """With `changes`, each frame after the first that has a view has a `patch` in its place."""


def operations(ruleset: AnyRuleset) -> Iterator[Operation]:
    operation = partial(Operation, ruleset=ruleset)
    prefix = ruleset.prefix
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
                    answer.clock = clock_of(call.service, frame.seated.session) or UNSET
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

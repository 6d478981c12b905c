"""One seat of a session."""

from collections.abc import AsyncGenerator, Callable, Mapping
from typing import Any, Generic, TypeVar, Unpack

from hantei_client._async.live import follow
from hantei_client._async.transport import FILE_TIMEOUT, AsyncResource, AsyncTransport
from hantei_client._errors import HanteiError
from hantei_client._following import LiveStatus, Update
from hantei_client._requests import Options, PlayOptions, segment, with_query
from hantei_client.types import (
    Action,
    Actions,
    ActionsParameters,
    AddSeatInput,
    ClockResult,
    CommandResult,
    EditableState,
    EventPage,
    ExportParameters,
    ExtendClockInput,
    ForkSessionInput,
    HistoryParameters,
    LabelSeatInput,
    NewSession,
    NewToken,
    Receipt,
    Seats,
    SessionState,
    SetBotInput,
    SetClockInput,
    SetSuggestionsInput,
    StreamTicket,
    Suggestions,
    SuggestionsParameters,
)

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")


class AsyncSeat(AsyncResource, Generic[ViewT, EventT]):
    """All that one seat can read and do. It keeps no state, so it can be shared or made afresh."""

    def __init__(self, transport: AsyncTransport, ruleset: str, session: str) -> None:
        super().__init__(transport, f"/{segment(ruleset)}/sessions/{segment(session)}")
        self.ruleset, self.session_id = ruleset, session

    async def session(self, **options: Unpack[Options]) -> SessionState[ViewT]:
        """The session as the seat sees it: its view, revision and cursor, and who is awaited."""
        return await self.request("GET", "", **options)

    async def view(self, **options: Unpack[Options]) -> ViewT:
        """What the seat may know of the table."""
        return (await self.session(**options))["view"]

    async def actions(
        self, parameters: ActionsParameters | None = None, **options: Unpack[Options]
    ) -> Actions:
        """What the seat can do now, with its choices, and why not the rest."""
        return await self.request("GET", "/actions", parameters, **options)

    async def dry_run(
        self, command: str, input: Mapping[str, Any] | None = None, **options: Unpack[Options]
    ) -> Action:
        """Whether a command would be accepted, and its choices, given the fields filled in so far."""
        return await self.request(
            "POST", "/dry-runs", {"command": command, "input": input}, reads=True, **options
        )

    async def play(
        self, command: str, input: Mapping[str, Any] | None = None, **options: Unpack[PlayOptions]
    ) -> CommandResult[ViewT, EventT]:
        """Send a command."""
        path = with_query(f"/commands/{segment(command)}", {"view": options.pop("view", None)})
        return await self.request("POST", path, input or {}, **options)  # type: ignore[misc]

    async def act(
        self, action: Action, fields: Mapping[str, Any] | None = None, **options: Unpack[PlayOptions]
    ) -> CommandResult[ViewT, EventT]:
        """Play an action of the list: its example, with these fields in place of the example's."""
        return await self.play(action["command"], {**(action["example"] or {}), **(fields or {})}, **options)

    async def query(
        self, name: str, input: Mapping[str, Any] | None = None, **options: Unpack[Options]
    ) -> Any:
        """Ask about the table, as for the odds."""
        return await self.request("POST", f"/queries/{segment(name)}", input or {}, reads=True, **options)

    async def events(
        self, parameters: HistoryParameters | None = None, **options: Unpack[Options]
    ) -> EventPage[EventT]:
        """A page of the seat's history."""
        return await self.request("GET", "/events", parameters, **options)

    async def history(
        self, parameters: HistoryParameters | None = None, **options: Unpack[Options]
    ) -> AsyncGenerator[EventT, None]:
        """The seat's events so far, over as many pages as it takes."""
        wanted = (parameters or HistoryParameters()).copy()
        while True:
            page = await self.events(wanted, **options)
            for event in page["events"]:
                yield event
            if not page["hasMore"]:
                return
            wanted["after"] = page["cursor"]

    def live(
        self,
        *,
        after: str | None = None,
        language: str | None = None,
        silence: float = 45,
        on_status: Callable[[LiveStatus, HanteiError | None], object] = lambda status, error: None,
    ) -> AsyncGenerator[Update[ViewT, EventT], None]:
        """Each event once and in order, with the view, until the session closes.

        It reconnects for as long as it takes, also after `silence` seconds without even a keep-alive.
        """
        options = Options() if language is None else Options(language=language)
        return follow(self._transport, self._path, after, options, silence, on_status)

    async def create_stream_ticket(self, **options: Unpack[Options]) -> StreamTicket:
        """A short-lived ticket, with which a browser's EventSource can open the seat's stream."""
        return await self.request("POST", "/stream-tickets", reads=True, **options)

    async def seats(self, **options: Unpack[Options]) -> Seats:
        """The table's seats."""
        return await self.request("GET", "/seats", **options)

    async def add_seat(self, input: AddSeatInput, **options: Unpack[Options]) -> NewToken:
        """The GM adds a player or a spectator."""
        return await self.request("POST", "/seats", input, **options)

    async def label_seat(self, seat: str, input: LabelSeatInput, **options: Unpack[Options]) -> Receipt:
        """The GM or a backend sets the user id that goes with a seat."""
        return await self.request("PUT", f"/seats/{segment(seat)}/label", input, **options)

    async def issue_token(self, seat: str, **options: Unpack[Options]) -> NewToken:
        """Replace a seat's token: one's own, or as the GM anyone's. The old one stops working."""
        return await self.request("POST", f"/seats/{segment(seat)}/token", **options)

    async def revoke_token(self, seat: str, **options: Unpack[Options]) -> None:
        """Leave a seat with no token."""
        await self.request("DELETE", f"/seats/{segment(seat)}/token", **options)

    async def set_bot(self, seat: str, input: SetBotInput, **options: Unpack[Options]) -> Receipt:
        """Hand a seat to the computer, or with no level take it back."""
        return await self.request("PUT", f"/seats/{segment(seat)}/bot", input, **options)

    async def suggestions(
        self, parameters: SuggestionsParameters | None = None, **options: Unpack[Options]
    ) -> Suggestions:
        """The moves that the computer would consider for this seat."""
        return await self.request("GET", "/suggestions", parameters, **options)

    async def set_suggestions(self, input: SetSuggestionsInput, **options: Unpack[Options]) -> Receipt:
        """The GM allows or forbids suggestions."""
        return await self.request("PUT", "/suggestions", input, **options)

    async def set_clock(self, input: SetClockInput, **options: Unpack[Options]) -> ClockResult:
        """The GM starts, changes, pauses or resumes the clock."""
        return await self.request("PUT", "/clock", input, **options)

    async def extend_clock(self, input: ExtendClockInput, **options: Unpack[Options]) -> ClockResult:
        """The GM gives more time for the moves that are awaited now."""
        return await self.request("POST", "/clock/extensions", input, **options)

    async def remove_clock(self, **options: Unpack[Options]) -> None:
        """The GM takes the clock away."""
        await self.request("DELETE", "/clock", **options)

    async def export(self, parameters: ExportParameters | None = None, **options: Unpack[Options]) -> str:
        """The text of an export's file: what the seat has seen, or the whole session if it may."""
        options.setdefault("timeout", FILE_TIMEOUT)
        return await self.request("GET", "/export", parameters, as_text=True, **options)

    async def state(self, **options: Unpack[Options]) -> EditableState:
        """A test session's state, for its GM to edit and create a session from."""
        return await self.request("GET", "/state", **options)

    async def fork_session(
        self, input: ForkSessionInput | None = None, **options: Unpack[Options]
    ) -> NewSession:
        """The GM copies a test session as it stood at a revision."""
        options.setdefault("timeout", FILE_TIMEOUT)
        return await self.request("POST", "/forks", input or {}, **options)

    async def close_session(self, **options: Unpack[Options]) -> CommandResult[ViewT, EventT]:
        """The GM ends the session for good."""
        return await self.request("POST", "/close", **options)

    async def delete_session(self, **options: Unpack[Options]) -> None:
        """The GM or a backend deletes the session and its history."""
        await self.request("DELETE", "", **options)

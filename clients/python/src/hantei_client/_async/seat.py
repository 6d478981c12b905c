"""One seat of a session."""

from collections.abc import AsyncGenerator, Mapping
from typing import Any, Generic, TypeVar, Unpack

from hantei_client._async.live import follow
from hantei_client._async.table_management import AsyncTableManagement
from hantei_client._async.transport import LONG_TIMEOUT, AsyncTransport
from hantei_client._following import SILENCE, OnStatus, SeatFollower, Update
from hantei_client._requests import Options, PlayOptions, segment, with_query
from hantei_client.types import (
    Action,
    Actions,
    ActionsParameters,
    CommandResult,
    EditableState,
    EventPage,
    ExportParameters,
    ForkSessionInput,
    HistoryParameters,
    NewSession,
    SessionState,
    StreamTicket,
    Suggestions,
    SuggestionsParameters,
    TableFileParameters,
    TranscriptParameters,
)

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")


class AsyncSeat(AsyncTableManagement, Generic[ViewT, EventT]):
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
        silence: float = SILENCE,
        on_status: OnStatus = lambda status, error: None,
    ) -> AsyncGenerator[Update[ViewT, EventT], None]:
        """Each event once and in order, with the view and any clock, until the session closes.

        It reconnects for as long as it takes, also after `silence` seconds without even a keep-alive.
        """
        return follow(self._transport, SeatFollower(self._path, after), language, silence, on_status)

    async def create_stream_ticket(self, **options: Unpack[Options]) -> StreamTicket:
        """A short-lived ticket, with which a browser's EventSource can open the seat's stream."""
        return await self.request("POST", "/stream-tickets", reads=True, **options)

    async def suggestions(
        self, parameters: SuggestionsParameters | None = None, **options: Unpack[Options]
    ) -> Suggestions:
        """The moves that the computer would consider for this seat."""
        return await self.request("GET", "/suggestions", parameters, **options)

    async def export(self, parameters: ExportParameters | None = None, **options: Unpack[Options]) -> str:
        """The text of an export's file: what the seat has seen, or the whole session if it may."""
        options.setdefault("timeout", LONG_TIMEOUT)
        return await self.request("GET", "/export", parameters, as_text=True, **options)

    async def transcript(
        self, parameters: TranscriptParameters | None = None, **options: Unpack[Options]
    ) -> str:
        """The log for people to read: by default in plain text, and only what a spectator is told."""
        options.setdefault("timeout", LONG_TIMEOUT)
        return await self.request("GET", "/transcript", parameters, as_text=True, **options)

    async def character_file(self, character: str, **options: Unpack[Options]) -> Any:
        """One character as a file, which `import-character` takes at another table."""
        return await self.request("GET", f"/characters/{segment(character)}", **options)

    async def table_file(
        self, parameters: TableFileParameters | None = None, **options: Unpack[Options]
    ) -> Any:
        """The table's own data and every character that the seat can have, or one `seat`'s, as one file."""
        return await self.request("GET", "/characters", parameters, **options)

    async def state(self, **options: Unpack[Options]) -> EditableState:
        """A test session's state, for its GM to edit and create a session from."""
        return await self.request("GET", "/state", **options)

    async def fork_session(
        self, input: ForkSessionInput | None = None, **options: Unpack[Options]
    ) -> NewSession:
        """The GM copies a test session as it stood at a revision."""
        options.setdefault("timeout", LONG_TIMEOUT)
        return await self.request("POST", "/forks", input or {}, **options)

    async def close_session(self, **options: Unpack[Options]) -> CommandResult[ViewT, EventT]:
        """The GM ends the session for good."""
        return await self.request("POST", "/close", **options)

    async def delete_session(self, **options: Unpack[Options]) -> None:
        """The GM or a backend deletes the session and its history."""
        await self.request("DELETE", "", **options)

"""One game on a server."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar, Unpack, cast

from hantei_client._async.seat import AsyncSeat
from hantei_client._async.transport import LONG_TIMEOUT, AsyncResource, AsyncTransport
from hantei_client._requests import Options, segment
from hantei_client.types import Forms, NewSession, Rules

if TYPE_CHECKING:
    from hantei_client.types import lost_worlds

SeatT = TypeVar("SeatT", covariant=True)


class AsyncGame(AsyncResource, Generic[SeatT]):
    """What needs no seat, and the way to one."""

    def __init__(self, transport: AsyncTransport, ruleset: str) -> None:
        super().__init__(transport, f"/{segment(ruleset)}")
        self.ruleset = ruleset

    def seat(self, session: str, token: str) -> SeatT:
        """The seat that a token opens."""
        if not token:  # The API key would be sent instead, and the seat would be the GM's.
            raise ValueError("A seat needs its token. A backend can use act_as instead.")
        return cast("SeatT", AsyncSeat(replace(self._transport, token=token), self.ruleset, session))

    def act_as(self, session: str, seat: str) -> SeatT:
        """A seat of one of the backend's sessions, by the API key alone. The GM's is `gm`."""
        if not seat:
            raise ValueError("Name the seat to act as, such as gm or seat-1.")
        return cast("SeatT", AsyncSeat(replace(self._transport, seat=seat), self.ruleset, session))

    async def create_session(
        self, input: Mapping[str, Any] | None = None, **options: Unpack[Options]
    ) -> NewSession:
        """Open a table: empty, or with `{"demo": True}` ready to play."""
        return await self.request("POST", "/sessions", input or {}, **options)

    async def import_session(self, export: str | Mapping[str, Any], **options: Unpack[Options]) -> NewSession:
        """Go on from a whole export, given as its text or decoded."""
        options.setdefault("timeout", LONG_TIMEOUT)
        return await self.request("POST", "/imports", export, **options)

    async def rules(self, **options: Unpack[Options]) -> Rules:
        """Every rule that is enforced, and whose rule it is."""
        return await self.request("GET", "/rules", **options)

    async def forms(self, **options: Unpack[Options]) -> Forms:
        """The game's inputs and view as JSON Schemas, with labels in the caller's language."""
        return await self.request("GET", "/forms", **options)

    async def query(
        self, name: str, input: Mapping[str, Any] | None = None, **options: Unpack[Options]
    ) -> Any:
        """Ask about the rules, with no session."""
        return await self.request("POST", f"/queries/{segment(name)}", input or {}, reads=True, **options)

    async def books(self, **options: Unpack[Options]) -> lost_worlds.LostWorldsBooks:
        """The Lost Worlds books that ship with the server."""
        return await self.request("GET", "/books", **options)

    async def book(self, id: str, **options: Unpack[Options]) -> lost_worlds.LostWorldsBook:
        """A whole book, shipped or uploaded."""
        return await self.request("GET", f"/books/{segment(id)}", **options)

    async def book_xlsx(self, id: str = "blank", **options: Unpack[Options]) -> bytes:
        """A book as a workbook to edit and upload; by default, an empty one."""
        return await self.request("GET", f"/books/{segment(id)}/xlsx", as_bytes=True, **options)

    async def upload_book(
        self, input: Mapping[str, Any], **options: Unpack[Options]
    ) -> lost_worlds.LostWorldsBookSummary:
        """Check and store `{"xlsx": FILE}` or `{"book": ..., "matrixCsv": FILE}`, each as bytes or Base64."""
        files = {name: b64encode(each).decode() for name, each in input.items() if isinstance(each, bytes)}
        return await self.request("POST", "/books", {**input, **files}, **options)

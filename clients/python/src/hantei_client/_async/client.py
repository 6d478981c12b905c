"""A server."""

from functools import partial
from typing import Any, Self, Unpack, cast

import httpx

from hantei_client._async.backend import AsyncBackend
from hantei_client._async.game import AsyncGame
from hantei_client._async.transport import AsyncTransport
from hantei_client._requests import Options
from hantei_client.types import JoinedSession, JoinSessionInput, RollDiceInput, RollResult, Rulesets
from hantei_client.types._lookup import AsyncGameLookup


class AsyncHantei(AsyncBackend):
    """A Hantei server. Times are in seconds. An `http` client that you pass is yours to close."""

    game: AsyncGameLookup
    """`game("lost-worlds")` gives a game: typed if it is built in, and untyped if it is a plug-in's."""

    def __init__(
        self,
        url: str,
        *,
        api_key: str | None = None,
        language: str | None = None,
        timeout: float = 15,
        retries: int = 5,
        retry_delay: float = 0.25,
        http: httpx.AsyncClient | None = None,
    ) -> None:
        if httpx.URL(url).scheme not in ("http", "https"):
            raise ValueError("The server's URL must begin with http:// or https://.")
        self._owns_http = http is None
        # Each live seat holds a connection, so a bounded pool would leave none for commands.
        http = http or httpx.AsyncClient(limits=httpx.Limits(max_keepalive_connections=20))
        super().__init__(
            AsyncTransport(http, url.rstrip("/"), language, timeout, retries, retry_delay, api_key), ""
        )
        self.game = cast("Any", partial(AsyncGame, self._transport))

    async def rulesets(self, **options: Unpack[Options]) -> Rulesets:
        """The games that the server referees."""
        return await self.request("GET", "/rulesets", **options)

    async def roll_dice(self, input: RollDiceInput, **options: Unpack[Options]) -> RollResult:
        """Roll a line of chat dice, outside any session."""
        return await self.request("POST", "/dice/roll", input, reads=True, **options)

    async def join_session(self, input: JoinSessionInput, **options: Unpack[Options]) -> JoinedSession:
        """Take a seat with a join code. A retry with the same key gets the same seat and token."""
        return await self.request("POST", "/joins", input, **options)

    async def aclose(self) -> None:
        if self._owns_http:
            await self._transport.http.aclose()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

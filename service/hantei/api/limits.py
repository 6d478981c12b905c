"""The limits that hold for every route: how often a client calls, and how large a body is."""

import asyncio
from collections.abc import Callable
from contextlib import AsyncExitStack

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hantei.api import health, http, refusals
from hantei.api.graphql.over_http import refusal_response
from hantei.api.operation import Runtime
from hantei.api.quotas import RateKind
from hantei.kernel import Refused
from hantei.sessions.access import Caller
from hantei.settings import Settings


class Limits:
    def __init__(self, app: ASGIApp, settings: Settings, cors: Callable[[ASGIApp], ASGIApp]) -> None:
        """`cors` gives a refusal the headers without which a page could not read it."""
        self._app = app
        self._settings = settings
        self._cors = cors
        self._rate_limited = RateKind.REQUESTS.rate(settings) is not None
        self._large_import = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = http.path_of(scope)
        try:
            if self._rate_limited and path not in health.PATHS and scope.get("method") != "OPTIONS":
                runtime: Runtime = scope["state"]["runtime"]
                await runtime.quotas.spend(RateKind.REQUESTS, _caller(scope))
            if scope["type"] == "websocket" or scope["method"] == "GET":  # Neither has a body that we read.
                await self._app(scope, receive, send)
            elif path.rstrip("/").endswith("/imports"):
                await self._import(scope, receive, send)
            else:
                limit = self._settings.max_body_bytes
                await self._app(scope, _within("max-body-bytes", limit, scope, receive), send)
            if surcharge := scope.get("surcharge"):
                scope["state"]["runtime"].quotas.owe(RateKind.REQUESTS, _caller(scope), surcharge)
        except Refused as refused:
            language, refused = _caller(scope).language, refusals.refusal_for(refused)
            if path == "/graphql":
                response = refusal_response(refused, http.headers_of(scope), language)
            else:
                response = http.problem(refused, language)
            await self._cors(response)(scope, receive, send)

    async def _import(self, scope: Scope, receive: Receive, send: Send) -> None:
        """An export is held in memory while it is checked, so large ones go one at a time."""
        limited = _within("max-import-bytes", self._settings.max_import_bytes, scope, receive)
        room: float = self._settings.max_body_bytes

        async def receive_or_queue() -> Message:
            nonlocal room
            message = await limited()
            room -= len(message.get("body", b""))
            if room < 0:
                await held.enter_async_context(self._large_import)
                room = float("inf")
            return message

        async with AsyncExitStack() as held:
            await self._app(scope, receive_or_queue, send)


def _caller(scope: Scope) -> Caller:
    return http.caller_of(http.headers_of(scope), scope)


def _within(setting: str, limit: int, scope: Scope, receive: Receive) -> Receive:
    """Refuses a body that declares too great a length before reading it, and one in chunks as it grows."""
    headers, received = http.headers_of(scope), 0
    declared = int(headers.get("content-length", 0))
    if 0 < declared <= limit and "transfer-encoding" not in headers:
        return receive  # The server reads no more than was declared.

    async def receive_within_limit() -> Message:
        nonlocal received
        if declared > limit:
            raise refusals.OVER_LIMIT(setting=setting, limit=limit)
        message = await receive()
        received += len(message.get("body", b""))
        if received > limit:
            raise refusals.OVER_LIMIT(setting=setting, limit=limit)
        return message

    return receive_within_limit

"""A WebSocket's operations, whichever subprotocol carries them: credentials, limits and endings."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import Any, Final

from starlette.websockets import WebSocket
from strawberry.http.async_base_view import AsyncWebSocketAdapter
from strawberry.http.exceptions import WebSocketDisconnected

from hantei.api import http
from hantei.api.graphql.documents import Invalid
from hantei.api.graphql.executor import Executor, Result, failure, is_shutdown
from hantei.api.graphql.requests import GraphQLRequest
from hantei.api.graphql.roots import Context
from hantei.api.quotas import RateKind
from hantei.api.refusals import OVER_LIMIT, refusal_for
from hantei.kernel.inputs import read_as
from hantei.sessions.access import Caller
from hantei.settings import Settings

SERVICE_RESTART: Final = 1012
TRY_AGAIN_LATER: Final = 1013

Errors = list[dict[str, Any]]


@dataclass(slots=True)
class Connection:
    socket: WebSocket
    executor: Executor
    settings: Settings
    connection_params: Mapping[str, Any] | None = None
    """The payload of `connection_init`, which Strawberry puts here."""
    _known: tuple[object, Caller] | None = None
    """That payload, and the caller that it names."""

    def errors_if_full(self, running: int) -> Errors | None:
        limit = self.settings.max_subscriptions
        if running < limit:
            return None
        refused = OVER_LIMIT(setting="max-subscriptions", limit=limit)
        return list(failure(refused, self._context().caller.language)["errors"])

    async def run(
        self,
        websocket: AsyncWebSocketAdapter,
        request: Mapping[str, Any],
        send_result: Callable[[Result], Awaitable[None]],
        send_ending: Callable[[Errors | None], Awaitable[None]],
    ) -> None:
        try:
            errors = await self._send_results(request, send_result)
            if errors and is_shutdown({"errors": errors}):
                # Clients take an `error` as final, and reconnect only after a close.
                await websocket.close(SERVICE_RESTART, "This server is stopping")
                return
            async with asyncio.timeout(self.settings.send_timeout):
                await send_ending(errors)
        except TimeoutError:
            with suppress(RuntimeError):
                await websocket.close(TRY_AGAIN_LATER, "Too slow a reader; resume from your cursor")
        except (WebSocketDisconnected, RuntimeError):
            pass  # The socket closed under us.

    async def _send_results(
        self, request: Mapping[str, Any], send: Callable[[Result], Awaitable[None]]
    ) -> Errors | None:
        """Returns the errors that the operation ends with, if any."""
        context = self._context()
        quotas = context.runtime.quotas
        try:
            sent = read_as(GraphQLRequest, request)
            await quotas.spend(RateKind.REQUESTS, context.caller)
            prepared = await self.executor.documents.prepare(sent.query or "", sent.operation_name, context)
            await quotas.spend(RateKind.REQUESTS, context.caller, prepared.weight - 1)
        except Exception as error:
            cause = error.errors if isinstance(error, Invalid) else refusal_for(error)
            return list(failure(cause, context.caller.language)["errors"])
        async with aclosing(self.executor.stream(prepared, sent.variables or {}, context)) as results:
            async for result in results:
                if result.get("data") is None:
                    return list(result["errors"])
                async with asyncio.timeout(self.settings.send_timeout):
                    await send(result)
        return None

    def _context(self) -> Context:
        scope = self.socket.scope
        if self._known is None or self._known[0] is not self.connection_params:
            self._known = self.connection_params, self._caller()
        return Context(scope["state"]["runtime"], self._known[1])

    def _caller(self) -> Caller:
        """A browser cannot set a socket's headers, so `connection_init` may carry any of ours."""
        scope = self.socket.scope
        headers = dict(http.headers_of(scope))
        sent = self.connection_params or {}
        for source in (sent, sent.get("headers")):
            if isinstance(source, Mapping):
                headers |= {name.lower(): value for name, value in source.items() if isinstance(value, str)}
        return http.caller_of(headers, scope)

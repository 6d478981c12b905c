"""GraphQL over graphql-transport-ws. Strawberry speaks the protocol, and our executor runs the operations."""

import asyncio
from collections.abc import Mapping
from contextlib import aclosing, suppress
from datetime import timedelta
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket
from strawberry.asgi import ASGIWebSocketAdapter, GraphQL
from strawberry.http.exceptions import NonJsonMessageReceived, WebSocketDisconnected
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL
from strawberry.subscriptions.protocols.graphql_transport_ws.handlers import (
    BaseGraphQLTransportWSHandler,
    Operation,
)

from hantei.api import http
from hantei.api.graphql.documents import Invalid
from hantei.api.graphql.executor import Executor, Result, failure, is_shutdown
from hantei.api.graphql.over_http import GraphQLRequest
from hantei.api.graphql.roots import Context
from hantei.api.quotas import RateKind
from hantei.api.refusals import OVER_LIMIT, refusal_for
from hantei.kernel import Refused
from hantei.kernel.inputs import read_as, read_json
from hantei.settings import Settings, listed

SERVICE_RESTART, TRY_AGAIN_LATER = 1012, 1013
LONGEST_REASON = 123
"""In bytes: all that a close frame has room for."""

Connection = dict[str, Any]


class Socket(ASGIWebSocketAdapter):
    async def close(self, code: int, reason: str) -> None:
        """A reason may quote the client, at any length."""
        await super().close(code, reason.encode()[:LONGEST_REASON].decode(errors="ignore"))


class Handler(BaseGraphQLTransportWSHandler[Connection, None]):
    view: "GraphQLOverWebSocket"

    async def handle_connection_init(self, message: Any) -> None:
        if message.get("payload") is None:  # The protocol allows a null, and Strawberry does not.
            message["payload"] = {}
        await super().handle_connection_init(message)

    async def handle_message(self, message: Any) -> None:
        try:
            await super().handle_message(message)
        except (TypeError, AttributeError):
            await self.handle_invalid_message("Failed to parse message")

    async def handle_subscribe(self, message: Any) -> None:
        limit = self.view.settings.max_subscriptions
        if len(self.operations) < limit or message["id"] in self.operations:
            await super().handle_subscribe(message)
            return
        refused = OVER_LIMIT(setting="max-subscriptions", limit=limit)
        errors = failure(refused, self._context().caller.language)["errors"]
        await self.send_message({"id": message["id"], "type": "error", "payload": errors})

    async def run_operation(self, operation: Operation[Connection, None]) -> None:
        try:
            errors = await self._run(operation)
            if errors and is_shutdown({"errors": errors}):
                # graphql-ws takes an `error` as final, and reconnects only after a close.
                await self.websocket.close(SERVICE_RESTART, "This server is stopping")
                return
            await self._send(
                operation, {"type": "error", "payload": errors} if errors else {"type": "complete"}
            )
        except TimeoutError:
            with suppress(RuntimeError):
                await self.websocket.close(TRY_AGAIN_LATER, "Too slow a reader; resume from your cursor")
        except (WebSocketDisconnected, RuntimeError):
            pass  # The socket closed under us.

    async def _run(self, operation: Operation[Connection, None]) -> list[Result] | None:
        """Send an operation's results, and return the errors that it ends with, if any."""
        executor, context = self.view.executor, self._context()
        quotas = context.runtime.quotas
        try:
            fields = {
                "query": operation.query,
                "variables": operation.variables,
                "operationName": operation.operation_name,
            }
            sent = read_as(GraphQLRequest, fields)
            await quotas.spend(RateKind.REQUESTS, context.caller)
            prepared = await executor.documents.prepare(sent.query or "", sent.operation_name, context)
            await quotas.spend(RateKind.REQUESTS, context.caller, prepared.weight - 1)
        except Exception as error:
            cause = error.errors if isinstance(error, Invalid) else refusal_for(error)
            return list(failure(cause, context.caller.language)["errors"])
        async with aclosing(executor.stream(prepared, sent.variables or {}, context)) as results:
            async for result in results:
                if result.get("data") is None:
                    return list(result["errors"])
                await self._send(operation, {"type": "next", "payload": result})
        return None

    async def _send(self, operation: Operation[Connection, None], message: Any) -> None:
        async with asyncio.timeout(self.view.settings.send_timeout):
            await operation.send_operation_message(message | {"id": operation.id})

    def _context(self) -> Context:
        """A browser cannot set a socket's headers, so `connection_init` may carry any of ours."""
        scope = self.context["socket"].scope
        headers = http.headers_of(scope)
        sent = self.context.get("connection_params", {})
        for source in (sent, sent.get("headers")):
            if isinstance(source, Mapping):
                headers |= {name.lower(): value for name, value in source.items() if isinstance(value, str)}
        return Context(scope["state"]["runtime"], http.caller_of(headers, scope))


class GraphQLOverWebSocket(GraphQL[Connection, None]):
    graphql_transport_ws_handler_class = Handler
    websocket_adapter_class = Socket

    def __init__(self, executor: Executor, settings: Settings) -> None:
        super().__init__(
            executor.schema,
            subscription_protocols=[GRAPHQL_TRANSPORT_WS_PROTOCOL],
            connection_init_wait_timeout=timedelta(seconds=10),
            max_subscriptions_per_connection=None,
            allowed_origins=listed(settings.cors_origins),
        )
        self.executor = executor
        self.settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with scope["state"]["runtime"].quotas.stream(http.caller_of(http.headers_of(scope), scope)):
            await super().__call__(scope, receive, send)

    async def get_context(self, request: Request | WebSocket, response: Response | WebSocket) -> Connection:
        return {"socket": request}

    def decode_json(self, data: str | bytes) -> object:
        try:
            return read_json(data, self.settings.max_json_depth)
        except Refused:
            raise NonJsonMessageReceived from None

    def encode_json(self, data: object) -> str:
        return http.encode(data).decode()

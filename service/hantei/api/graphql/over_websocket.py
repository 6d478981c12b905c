"""GraphQL over a WebSocket. Strawberry speaks the two subprotocols, and our executor runs the operations."""

import asyncio
from datetime import timedelta
from typing import Any, Final

from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket
from strawberry.asgi import ASGIWebSocketAdapter, GraphQL
from strawberry.http.exceptions import NonJsonMessageReceived
from strawberry.subscriptions import GRAPHQL_TRANSPORT_WS_PROTOCOL, GRAPHQL_WS_PROTOCOL
from strawberry.subscriptions.protocols.graphql_transport_ws.handlers import (
    BaseGraphQLTransportWSHandler,
    Operation,
)
from strawberry.subscriptions.protocols.graphql_ws.handlers import BaseGraphQLWSHandler

from hantei.api import http
from hantei.api.graphql.connections import Connection, Errors
from hantei.api.graphql.executor import Executor, Result
from hantei.kernel import Refused
from hantei.kernel.inputs import read_json
from hantei.settings import Settings, listed

SUBPROTOCOLS: Final = (GRAPHQL_TRANSPORT_WS_PROTOCOL, GRAPHQL_WS_PROTOCOL)
"""In the order of our preference."""
BAD_MESSAGE: Final = 4400
LONGEST_REASON: Final = 123
"""In bytes: all that a close frame has room for."""
LONGEST_LEGACY_SILENCE: Final = 15
"""In seconds. subscriptions-transport-ws hangs up 30 seconds after a `ka`, unless another has come."""


class Socket(ASGIWebSocketAdapter):
    async def close(self, code: int, reason: str) -> None:
        """A reason may quote the client, at any length."""
        await super().close(code, reason.encode()[:LONGEST_REASON].decode(errors="ignore"))


class Handler(BaseGraphQLTransportWSHandler[Connection, None]):
    """The subprotocol `graphql-transport-ws`, of the library graphql-ws."""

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
        errors = self.context.errors_if_full(len(self.operations))
        if errors and message["id"] not in self.operations:
            refusal: Any = {"id": message["id"], "type": "error", "payload": errors}
            await self.send_message(refusal)
        else:
            await super().handle_subscribe(message)

    async def run_operation(self, operation: Operation[Connection, None]) -> None:
        async def send(message: Any) -> None:
            await operation.send_operation_message(message | {"id": operation.id})

        await self.context.run(
            self.websocket,
            _request(operation.query, operation.operation_name, operation.variables),
            lambda result: send({"type": "next", "payload": result}),
            lambda errors: send({"type": "error", "payload": errors} if errors else {"type": "complete"}),
        )


class LegacyHandler(BaseGraphQLWSHandler[Connection, None]):
    """The subprotocol `graphql-ws`, of the library subscriptions-transport-ws."""

    async def handle(self) -> None:
        try:
            await super().handle()
        except NonJsonMessageReceived:
            await self.websocket.close(BAD_MESSAGE, "WebSocket message must be valid JSON")

    async def handle_message(self, message: Any) -> None:
        try:
            await super().handle_message(message)
        except (KeyError, TypeError, AttributeError):
            await self.websocket.close(BAD_MESSAGE, "Failed to parse message")

    async def handle_start(self, message: Any) -> None:
        """A `start` with an id that is in use replaces that operation."""
        errors = self.context.errors_if_full(len(self.tasks))
        if errors and message["id"] not in self.tasks:
            await self._send_ending(message["id"], errors)
        else:
            await super().handle_start(message)

    async def handle_async_results(
        self, operation_id: str, query: str, operation_name: str | None, variables: dict[str, object] | None
    ) -> None:
        async def send_result(result: Result) -> None:
            await self.websocket.send_json({"type": "data", "id": operation_id, "payload": result})

        async def send_ending(errors: Errors | None) -> None:
            release()  # The client may use the id again as soon as it hears.
            await self._send_ending(operation_id, errors)

        def release() -> None:
            if self.tasks.get(operation_id) is asyncio.current_task():
                del self.tasks[operation_id]

        try:
            request = _request(query, operation_name, variables)
            await self.context.run(self.websocket, request, send_result, send_ending)
        finally:
            release()

    async def _send_ending(self, operation_id: str, errors: Errors | None) -> None:
        """This protocol's `error` has room for one: Apollo Kotlin takes its payload for an object."""
        ending = {"type": "error", "payload": errors[0]} if errors else {"type": "complete"}
        await self.websocket.send_json({"id": operation_id, **ending})


class GraphQLOverWebSocket(GraphQL[Connection, None]):
    graphql_transport_ws_handler_class = Handler
    graphql_ws_handler_class = LegacyHandler
    websocket_adapter_class = Socket

    def __init__(self, executor: Executor, settings: Settings) -> None:
        super().__init__(
            executor.schema,
            subscription_protocols=SUBPROTOCOLS,
            connection_init_wait_timeout=timedelta(seconds=10),
            keep_alive=True,
            keep_alive_interval=min(settings.keep_alive, LONGEST_LEGACY_SILENCE),
            max_subscriptions_per_connection=None,
            allowed_origins=listed(settings.cors_origins),
        )
        self.executor = executor
        self.settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        with scope["state"]["runtime"].quotas.stream(http.caller_of(http.headers_of(scope), scope)):
            await super().__call__(scope, receive, send)

    async def pick_websocket_subprotocol(self, request: WebSocket) -> str | None:
        return next((each for each in SUBPROTOCOLS if each in request["subprotocols"]), None)

    async def get_context(self, request: Request | WebSocket, response: Response | WebSocket) -> Connection:
        assert isinstance(request, WebSocket)
        return Connection(request, self.executor, self.settings)

    def decode_json(self, data: str | bytes) -> object:
        try:
            return read_json(data, self.settings.max_json_depth)
        except Refused:
            raise NonJsonMessageReceived from None

    def encode_json(self, data: object) -> str:
        return http.encode(data).decode()


def _request(query: object, operation_name: object, variables: object) -> dict[str, object]:
    return {"query": query, "operationName": operation_name, "variables": variables}

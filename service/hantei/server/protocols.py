"""uvicorn's protocols, with the limits that only the holder of the socket can keep."""

import asyncio
from typing import Any, Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol, RequestResponseCycle
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from hantei.api import http, refusals
from hantei.server.coalescing import CoalescingTransport
from hantei.server.one_write import OneWrite
from hantei.server.stall_timeout import StallTimeout
from hantei.settings import KB

LONGEST_HEAD: Final = 64 * KB


class WebSocketProtocol(StallTimeout, WebSocketsSansIOProtocol):
    """Takes over the transport that `HttpProtocol` set up."""

    def connection_made(self, transport: Any) -> None:
        coalescing: Any = CoalescingTransport(transport, self.loop)
        super().connection_made(coalescing)


class HttpProtocol(StallTimeout, HttpToolsProtocol):
    """Also refuses a head without end, and hangs up on a request that does not finish arriving."""

    _head_bytes_left = LONGEST_HEAD
    """How many more bytes may come before the head ends, or some of the body arrives."""
    _between_requests = False
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        transport.set_write_buffer_limits(high=1, low=0)  # So that any backlog at all is watched.
        self._start_deadline()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._cancel_deadline()

    def data_received(self, data: bytes) -> None:
        self._between_requests = False
        while len(data) > self._head_bytes_left:
            piece, data, self._head_bytes_left = (
                data[: self._head_bytes_left],
                data[self._head_bytes_left :],
                0,
            )
            super().data_received(piece)
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            if not self._head_bytes_left:
                self._refuse_long_head()
                return
        self._head_bytes_left -= len(data)
        super().data_received(data)
        if not (self._between_requests or self._deadline):
            self._start_deadline()

    def on_headers_complete(self) -> None:
        self._head_bytes_left = LONGEST_HEAD
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes_left = LONGEST_HEAD
        super().on_body(body)

    def on_message_begin(self) -> None:
        self._between_requests = False
        super().on_message_begin()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        # After an early refusal uvicorn sets no idle timer, so the deadline must stand in for it.
        self._between_requests = not (self.cycle and self.cycle.response_complete)
        self._cancel_deadline()

    def handle_websocket_upgrade(self) -> None:
        self._between_requests = True
        self._cancel_deadline()
        super().handle_websocket_upgrade()

    def shutdown(self) -> None:
        """uvicorn has stopped listening, and now waits for open responses. An event stream must be ended."""
        self.app_state["runtime"].feeds.drain()
        super().shutdown()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        super()._start_asgi_task(cycle, lambda scope, receive, _: app(scope, receive, OneWrite(cycle).send))

    def _start_deadline(self) -> None:
        self._deadline = self.loop.call_later(self.settings.receive_timeout, self.transport.abort)

    def _cancel_deadline(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _refuse_long_head(self) -> None:
        body = http.as_problem(refusals.refusal_for(refusals.HEAD_TOO_LARGE(limit=LONGEST_HEAD)), "en")
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\ncontent-type: application/problem+json\r\n"
            b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()

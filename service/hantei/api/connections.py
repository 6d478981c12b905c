"""uvicorn's protocols, with the limits that only the holder of the socket can keep."""

import asyncio
from typing import Any, Final

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from hantei.api import http, refusals
from hantei.settings import KB, Settings

LONGEST_HEAD: Final = 64 * KB


class Watchful(asyncio.Protocol):
    """Cuts off a reader that has stalled. Merely closing would wait, for ever, to send what is buffered."""

    app_state: dict[str, Any]
    loop: asyncio.AbstractEventLoop
    transport: asyncio.Transport
    _stall: asyncio.TimerHandle | None = None

    @property
    def settings(self) -> Settings:
        settings: Settings = self.app_state["runtime"].service.settings
        return settings

    def pause_writing(self) -> None:
        super().pause_writing()
        self._expect_less_than(self.transport.get_write_buffer_size())

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._stall:
            self._stall.cancel()

    def _expect_less_than(self, unsent: int) -> None:
        def look_again() -> None:
            if (left := self.transport.get_write_buffer_size()) >= unsent:
                self.transport.abort()
            elif left:
                self._expect_less_than(left)

        self._stall = self.loop.call_later(self.settings.send_timeout, look_again)


class WebSocket(Watchful, WebSocketsSansIOProtocol):
    """Takes over the transport that `Http` set up."""


class Pairing:
    """Joins a write to the next, if that comes at once: a head and its body then cost one system call."""

    def __init__(self, transport: asyncio.Transport, loop: asyncio.AbstractEventLoop) -> None:
        self._transport = transport
        self._loop = loop
        self._held: bytes | None = None

    def write(self, data: bytes) -> None:
        if self._held is None:
            self._held = data
            self._loop.call_soon(self._flush)
        else:
            held, self._held = self._held, None
            self._transport.write(held + data)

    def close(self) -> None:
        self._flush()
        self._transport.close()

    def __getattr__(self, name: str) -> Any:
        return getattr(self._transport, name)

    def _flush(self) -> None:
        if self._held is not None and not self._transport.is_closing():
            self.write(b"")


class Http(Watchful, HttpToolsProtocol):
    """Also refuses a head without end, and hangs up on a request that does not finish arriving."""

    _room = LONGEST_HEAD
    """How many more bytes may come before the head ends, or some of the body arrives."""
    _between_requests = False
    _deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        transport.set_write_buffer_limits(high=1, low=0)  # So that any backlog at all is watched.
        self._pairing: Any = Pairing(transport, self.loop)
        self._await_the_rest()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._stop_waiting()

    def data_received(self, data: bytes) -> None:
        self._between_requests = False
        while len(data) > self._room:
            piece, data, self._room = data[: self._room], data[self._room :], 0
            super().data_received(piece)
            if self.transport.is_closing() or self.transport.get_protocol() is not self:
                return
            if not self._room:
                self._refuse_the_head()
                return
        self._room -= len(data)
        super().data_received(data)
        if not (self._between_requests or self._deadline):
            self._await_the_rest()

    def on_headers_complete(self) -> None:
        self._room = LONGEST_HEAD
        super().on_headers_complete()
        if self.cycle:
            self.cycle.transport = self._pairing

    def on_body(self, body: bytes) -> None:
        self._room = LONGEST_HEAD
        super().on_body(body)

    def on_message_begin(self) -> None:
        self._between_requests = False
        super().on_message_begin()

    def on_message_complete(self) -> None:
        super().on_message_complete()
        # After an early refusal uvicorn sets no idle timer, so the deadline must stand in for it.
        self._between_requests = not (self.cycle and self.cycle.response_complete)
        self._stop_waiting()

    def handle_websocket_upgrade(self) -> None:
        self._between_requests = True
        self._stop_waiting()
        super().handle_websocket_upgrade()

    def _await_the_rest(self) -> None:
        self._deadline = self.loop.call_later(self.settings.receive_timeout, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._deadline:
            self._deadline.cancel()
            self._deadline = None

    def _refuse_the_head(self) -> None:
        body = http.as_problem(refusals.refusal_for(refusals.HEAD_TOO_LARGE(limit=LONGEST_HEAD)), "en")
        self.transport.write(
            b"HTTP/1.1 413 Content Too Large\r\ncontent-type: application/problem+json\r\n"
            b"content-length: %d\r\nconnection: close\r\n\r\n%b" % (len(body), body)
        )
        self.transport.close()

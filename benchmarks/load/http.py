"""HTTP/1.1 over kept-alive sockets. A general client would cost more per request than the servers do."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from typing import Any, Final, cast

import msgspec
from httptools import HttpResponseParser

from .trial import Failed

HOST: Final = "127.0.0.1"


def get(path: str, token: str = "") -> bytes:
    authorization = f"Authorization: Bearer {token}\r\n" if token else ""
    return f"GET {path} HTTP/1.1\r\nHost: {HOST}\r\n{authorization}\r\n".encode()


def post(
    path: str, body: object, token: str = "", key: str = "", *, api_key: str = "", gzip: bool = False
) -> bytes:
    content = msgspec.json.encode(body)
    head = f"POST {path} HTTP/1.1\r\nHost: {HOST}\r\nContent-Type: application/json\r\n"
    if token:
        head += f"Authorization: Bearer {token}\r\n"
    if api_key:
        head += f"X-API-Key: {api_key}\r\n"
    if gzip:
        head += "Accept-Encoding: gzip\r\n"
    if key:
        head += f"Idempotency-Key: {key}\r\n"
    return f"{head}Content-Length: {len(content)}\r\n\r\n".encode() + content


class Connection(asyncio.Protocol):
    """One request at a time."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._parser = HttpResponseParser(self)
        self._chunks: list[bytes] = []
        self._answer: asyncio.Future[bytes] = self._loop.create_future()
        self._answer.cancel()

    def ask(self, request: bytes) -> asyncio.Future[bytes]:
        """The body of the answer, whose status must be a success."""
        if self._transport.is_closing():
            raise Failed("the server closed a connection")
        self._chunks, self._answer = [], self._loop.create_future()
        self._transport.write(request)
        return self._answer

    async def json(self, request: bytes) -> Any:
        return msgspec.json.decode(await self.ask(request))

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, error: Exception | None) -> None:
        self._fail("the server closed a connection without answering")

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, chunk: bytes) -> None:
        self._chunks.append(chunk)

    def on_message_complete(self) -> None:
        body = b"".join(self._chunks)
        if (status := self._parser.get_status_code()) >= 300:
            self._fail(f"the server answered {status}: {body.decode()}")
        elif not self._answer.done():
            self._answer.set_result(body)

    def _fail(self, why: str) -> None:
        if not self._answer.done():
            self._answer.set_exception(Failed(why))


@asynccontextmanager
async def connections(port: int, count: int) -> AsyncIterator[list[Connection]]:
    with ExitStack() as stack:
        opened = []
        for _ in range(count):
            transport, connection = await asyncio.get_running_loop().create_connection(Connection, HOST, port)
            stack.callback(transport.close)
            opened.append(connection)
        yield opened

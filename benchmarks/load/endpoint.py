"""A backend's webhook endpoint, which notes how long after its commit each notice came."""

import asyncio
import time
from collections.abc import Callable
from typing import cast

from httptools import HttpRequestParser

from hantei.store.redis_time import from_rfc3339

from .rating import Checked, decoded


class About(Checked):
    session: str
    revision: int


class Notice(Checked):
    type: str
    timestamp: str
    data: About


class Endpoint(asyncio.Protocol):
    def __init__(self, on_notice: Callable[[Notice, float], None]) -> None:
        """`on_notice` is also given the delay, in milliseconds."""
        self._on_notice = on_notice
        self._parser = HttpRequestParser(self)
        self._body = b""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def on_body(self, chunk: bytes) -> None:
        self._body += chunk

    def on_message_complete(self) -> None:
        notice, self._body = decoded(self._body, Notice), b""
        self._on_notice(notice, 1000 * time.time() - from_rfc3339(notice.timestamp))
        self._transport.write(b"HTTP/1.1 204 No Content\r\n\r\n")

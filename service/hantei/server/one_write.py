"""A response whose body comes whole costs one system call, and little else."""

from itertools import chain
from typing import Any, Final

from starlette.types import Message
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, RequestResponseCycle

from hantei.settings import KB

LONGEST_COPIED: Final = 64 * KB
"""Joining a longer body to its head costs more than the system call that it saves."""


class OneWrite:
    """An ASGI `send`. It leaves to uvicorn's own a stream, and whatever else is out of the ordinary."""

    __slots__ = ("_cycle", "_start")

    def __init__(self, cycle: RequestResponseCycle) -> None:
        self._cycle = cycle
        self._start: Any = None
        """The head, while it waits for its body."""

    async def send(self, message: Any) -> None:
        if message["type"] == "http.response.start" and b"content-length" in dict(message["headers"]):
            self._start = message
            return
        start, self._start = self._start, None
        if start and self._wrote(start, message):
            return
        if start:
            await self._cycle.send(start)
        await self._cycle.send(message)

    def _wrote(self, start: Message, end: Message) -> bool:
        cycle, body = self._cycle, end.get("body", b"")
        if not cycle.keep_alive or cycle.disconnected or cycle.flow.write_paused or cycle.response_started:
            return False
        headers = [*cycle.default_headers, *start["headers"]]
        if (
            cycle.scope["method"] == "HEAD"
            or end.get("more_body")
            or len(body) > LONGEST_COPIED
            or (b"content-length", b"%d" % len(body)) not in headers
            or not b"".join(chain.from_iterable(headers)).decode("latin-1").isprintable()
        ):
            return False
        lines = b"\r\n".join(map(b": ".join, headers))
        cycle.transport.write(b"%b%b\r\n\r\n%b" % (STATUS_LINE[start["status"]], lines, body))
        cycle.response_started = cycle.response_complete = True
        cycle.waiting_for_100_continue = False
        cycle.message_event.set()
        cycle.on_response()
        return True

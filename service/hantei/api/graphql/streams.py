"""An operation's results as one HTTP response: server-sent events, or Apollo's multipart protocol."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Final

from starlette.responses import Response

from hantei.api import http
from hantei.api.graphql.executor import Result, is_shutdown
from hantei.api.graphql.roots import Position
from hantei.settings import Settings

_COMPLETE: Final = http.sse(b"", event="complete")
_BOUNDARY: Final = b"\r\n--graphql"


def as_one_event(result: Result) -> Response:
    return http.written(_next(result) + _COMPLETE, media_type=http.EventStream.media_type)


def as_events(results: AsyncGenerator[Result, None], position: Position, settings: Settings) -> Response:
    async def events() -> AsyncGenerator[bytes, None]:
        async with aclosing(results):
            async for result in results:
                yield _next(result, position.sent if result.get("data") else "")
                if is_shutdown(result):
                    return  # graphql-sse reconnects only if the stream ends without `complete`.
        yield _COMPLETE

    return http.EventStream(events(), settings)


def _next(result: Result, cursor: str = "") -> bytes:
    return http.sse(http.encode(result), event="next", event_id=cursor)


def as_parts(results: AsyncGenerator[Result, None], settings: Settings) -> Response:
    async def parts() -> AsyncGenerator[bytes, None]:
        async with aclosing(results):
            yield _BOUNDARY
            async for result in results:
                # Errors beside the payload are the transport's, after which Apollo's RetryLink tries again.
                yield _part({"payload": None, **result} if is_shutdown(result) else {"payload": result})
        yield b"--\r\n"

    return Multipart(parts(), settings)


def _part(content: Result) -> bytes:
    """It ends with the next boundary, since a client hands a part over only when it has seen that."""
    return b"\r\ncontent-type: application/json\r\n\r\n%b%b" % (http.encode(content), _BOUNDARY)


class Multipart(http.EventStream):
    media_type = 'multipart/mixed;boundary="graphql";subscriptionSpec="1.0"'
    heartbeat = _part({})

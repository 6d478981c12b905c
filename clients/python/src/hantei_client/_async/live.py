"""A seat's or a backend's stream, over as many connections as it takes."""

from asyncio import sleep
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Any

import httpx

from hantei_client._async.transport import AsyncTransport
from hantei_client._errors import HanteiError, Refused, Unreachable
from hantei_client._following import NoticeFollower, OnStatus, SeatFollower
from hantei_client._requests import Options, new_attempt
from hantei_client._retries import LONGEST_RETRY_AFTER, backoff, error_in, is_transient, retry_after
from hantei_client._sse import EventParser


async def follow(
    transport: AsyncTransport,
    follower: SeatFollower | NoticeFollower,
    language: str | None,
    silence: float,
    on_status: OnStatus,
) -> AsyncGenerator[Any, None]:
    options = Options() if language is None else Options(language=language)
    failures, ahead = 0, False
    on_status("connecting", None)
    while True:
        asked, live = 0.0, False
        try:
            if ahead and isinstance(follower, SeatFollower):
                reading = new_attempt("GET", follower.session, None, options, reads=True, seat=transport.seat)
                follower.resync((await transport.send(reading, options))["cursor"])
                ahead = False
            response = await _connect(transport, follower.path, options, silence)
            asked = min(retry_after(response), LONGEST_RETRY_AFTER)
            async with aclosing(response), aclosing(_frames(response)) as frames:
                async for frame in frames:
                    update, caught_up = follower.read(frame)
                    failures = 0
                    if caught_up and not live:
                        live = True
                        on_status("live", None)
                    yield update
            return
        except HanteiError as error:
            if isinstance(error, Refused) and error.code == "RESYNC":
                ahead = True
            elif not is_transient(error):
                raise
            on_status("reconnecting", error)
        failures += 1
        await sleep(asked + backoff(transport.retry_delay, failures))


async def _connect(transport: AsyncTransport, path: str, options: Options, silence: float) -> httpx.Response:
    attempt = new_attempt("GET", path, None, options, reads=True, seat=transport.seat)
    request = transport.build(attempt, options)
    request.extensions["timeout"]["read"] = silence
    try:
        return await transport.http.send(request, stream=True, follow_redirects=False)
    except httpx.RequestError as error:
        raise Unreachable(f"The stream could not be opened: {type(error).__name__}.") from error


async def _frames(response: httpx.Response) -> AsyncGenerator[bytes, None]:
    """Returns only when the server says that the stream is over, as when a session has closed."""
    parser = EventParser()
    try:
        if not response.is_success:
            raise error_in(await response.aread(), response.status_code)
        async for chunk in response.aiter_bytes():
            for event, data in parser.feed(chunk):
                if event == b"end":
                    return
                if event == b"error":
                    raise error_in(data, httpx.codes.BAD_GATEWAY)
                if not event:
                    yield data
    except httpx.RequestError as error:
        raise Unreachable(f"The stream broke or fell silent: {type(error).__name__}.") from error
    raise Unreachable("The stream was cut off.")

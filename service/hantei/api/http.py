"""What REST and GraphQL share over HTTP: the caller, JSON answers with ETags, and event streams."""

import asyncio
import hashlib
from collections.abc import AsyncGenerator, Callable, Iterable, Mapping
from contextlib import aclosing, suppress
from functools import lru_cache
from http import HTTPStatus
from ipaddress import IPv6Address, IPv6Network
from operator import itemgetter

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hantei.api import refusals
from hantei.api.answers import work_out
from hantei.kernel.records.reason import Grounds, Refusal, Refused
from hantei.kernel.records.text import Language
from hantei.sessions.access import Caller
from hantei.settings import Settings

Headers = Mapping[str, str]
"""By lower-case name."""

VARY = "Accept, Accept-Encoding, Accept-Language, Authorization, Origin, X-API-Key, X-Seat"

_RENAMED_IN_3_13 = {413: "Request Entity Too Large", 422: "Unprocessable Entity"}
"""A problem's title does not change with the version of Python."""

encode = msgspec.json.Encoder(enc_hook=work_out).encode


class Problem(Refusal):
    """A refusal as an RFC 9457 problem."""

    type: str
    """Always `about:blank`: `code` tells problems apart."""
    title: str
    """The HTTP status in words."""


def read_head(scope: Scope) -> None:
    """Note in a scope what every layer asks of it, for `headers_of` and `path_of`."""
    scope["named_headers"] = {
        name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]
    }
    path, mount = scope["path"], scope.get("root_path")
    scope["own_path"] = path[len(mount) :] if mount and path.startswith(f"{mount}/") else path


headers_of: Callable[[Scope], Headers] = itemgetter("named_headers")
path_of: Callable[[Scope], str] = itemgetter("own_path")
"""Without the prefix under which the application is mounted."""


async def read_body(receive: Receive) -> bytes:
    """As Starlette's `Request.body`, without the asynchronous generator that it sets up for each request."""
    chunks = []
    while (message := await receive())["type"] == "http.request":
        chunks.append(message.get("body", b""))
        if not message.get("more_body"):
            return b"".join(chunks)
    raise ClientDisconnect


def host_of(scope: Scope) -> str:
    return client[0][:64] if (client := scope.get("client")) else ""


def caller_of(headers: Headers, scope: Scope) -> Caller:
    scheme, _, token = headers.get("authorization", "").partition(" ")
    return Caller(
        token=token.strip() if scheme.lower() == "bearer" else "",
        api_key=headers.get("x-api-key", ""),
        acting_as=headers.get("x-seat", ""),
        language=language_of(headers.get("accept-language", "")[:200]),
        address=_client_address(host_of(scope)),
    )


@lru_cache(maxsize=4096)
def _client_address(host: str) -> str:
    """With IPv6, one subscriber has a whole /64 to send from."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


@lru_cache(maxsize=256)
def language_of(accept_language: str) -> Language:
    """Whichever of Japanese and English the caller prefers; English if neither."""
    best: tuple[float, Language] = (0, "en")
    for item in accept_language.lower().split(","):
        tag, _, weight = item.partition(";")
        language = tag.strip().replace("_", "-").partition("-")[0]
        with suppress(ValueError):
            quality = float(weight.strip().removeprefix("q=") or 1)
            if language in ("en", "ja") and quality > best[0]:
                best = (quality, "ja" if language == "ja" else "en")
    return best[1]


class Bytes(Response):
    """A response whose headers, but for its length, were encoded beforehand."""

    background = None

    def __init__(self, body: bytes, status: int, headers: Iterable[tuple[bytes, bytes]]) -> None:
        self.body, self.status_code = body, status
        self.raw_headers = [*headers, (b"content-length", b"%d" % len(body))]


def written(body: bytes, status: int = 200, media_type: str = "application/json") -> Response:
    """An answer that no cache may keep."""
    return Bytes(
        body, status, ((b"cache-control", b"private, no-store"), (b"content-type", media_type.encode()))
    )


def cacheable(body: bytes, request: Headers, media_type: str = "application/json") -> Response:
    """A read. Its ETag hashes what the seat is shown, so it cannot tell of anything else."""
    version = hashlib.sha256(body).hexdigest()[:32]
    if is_fresh(version, request):
        return Response(status_code=304, headers=validators(version))
    return Response(body, headers=validators(version), media_type=media_type)


def validators(version: str) -> dict[str, str]:
    return {"etag": f'W/"{version}"', "cache-control": "private, no-cache", "vary": VARY}


def is_fresh(version: str, request: Headers) -> bool:
    return f'"{version}"' in request.get("if-none-match", "")


async def until_gone(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


def as_problem(refused: Refused, language: Language) -> bytes:
    refusal = refused.told(language)
    title = _RENAMED_IN_3_13.get(refusal.status) or HTTPStatus(refusal.status).phrase
    return encode(Problem(**msgspec.structs.asdict(refusal), type="about:blank", title=title))


def problem(refused: Refused, language: Language) -> Response:
    response = written(as_problem(refused, language), refused.reason.grounds, "application/problem+json")
    return with_advice(response, refused)


def unrouted(request: Request, error: Exception) -> Response:
    """Starlette's own 404 and 405, as problems."""
    allowed = (getattr(error, "headers", None) or {}).get("Allow")
    refused = refusals.WRONG_METHOD(allowed=allowed) if allowed else refusals.NO_SUCH_ROUTE()
    return problem(refused, caller_of(request.headers, request.scope).language)


def with_advice(response: Response, refused: Refused) -> Response:
    """Add the header that HTTP pairs with a refusal's status."""
    match refused.reason.grounds:
        case Grounds.UNIDENTIFIED:
            response.headers["www-authenticate"] = "Bearer"
        case Grounds.WRONG_METHOD:
            response.headers["allow"] = str(refused.values["allowed"])
        case Grounds.TOO_OFTEN | Grounds.UNAVAILABLE:
            response.headers["retry-after"] = str(refused.values.get("seconds", 1))
    return response


def sse(data: bytes, *, event: str = "", event_id: str = "") -> bytes:
    fields = (f"event: {event}\n" if event else "") + (f"id: {event_id}\n" if event_id else "")
    return b"%bdata: %b\n\n" % (fields.encode(), data)


class EventStream(Response):
    """Server-sent events, with keep-alives. A reader that stalls is dropped, and can resume by cursor."""

    media_type = "text/event-stream"
    heartbeat = b": keep-alive\n\n"

    def __init__(self, messages: AsyncGenerator[bytes, None], settings: Settings) -> None:
        self._messages = messages
        self._settings = settings
        self.status_code = 200
        self.init_headers({"cache-control": "private, no-store, no-transform", "x-accel-buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(chunk: bytes, *, more: bool = True) -> None:
            async with asyncio.timeout(self._settings.send_timeout):
                await send({"type": "http.response.body", "body": chunk, "more_body": more})

        async def relay() -> None:
            async for message in self._messages:
                await write(message)

        async def keep_alive() -> None:
            while True:
                await asyncio.sleep(self._settings.keep_alive)
                await write(self.heartbeat)

        async with aclosing(self._messages):
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            tasks = [asyncio.create_task(job) for job in (relay(), keep_alive(), until_gone(receive))]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.wait(tasks)
        # Returning from a stalled write with the response unfinished is what makes the server hang up.
        with suppress(TimeoutError, OSError):
            for task in done:
                task.result()
            await write(b"", more=False)

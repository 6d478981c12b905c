"""Sending an export or a transcript as it is read: alone for REST, and as a string in a GraphQL answer."""

import asyncio
import logging
import re
import secrets
from collections.abc import Mapping
from contextlib import aclosing
from typing import Final, NamedTuple
from urllib.parse import quote

import msgspec
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hantei.api import http, refusals
from hantei.engine.transcript.html import content_security_policy
from hantei.kernel import Refused
from hantei.sessions.export import Chunks, Download
from hantei.settings import MB, Settings

log = logging.getLogger(__name__)

MAX_INLINE_BYTES: Final = 8 * MB
"""The largest export in one WebSocket message or server-sent event, which cannot be sent in pieces."""


class BinaryFile(NamedTuple):
    """A small file that is not text. Its name is plain ASCII."""

    content: bytes
    media_type: str
    name: str

    def response(self, request: http.Headers) -> Response:
        response = http.cacheable(self.content, request, self.media_type)
        response.headers["content-disposition"] = f'attachment; filename="{self.name}"'
        return response


class Streamed(Response):
    """A body of unknown length. If it breaks off, so does the connection: nobody takes it for whole."""

    def __init__(self, first: bytes, rest: Chunks, headers: Mapping[str, str], settings: Settings) -> None:
        self._first, self._rest = first, rest
        self._send_timeout = settings.send_timeout
        self.status_code = 200
        self.init_headers({**headers, "x-accel-buffering": "no"})

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def write(chunk: bytes, *, more: bool = True) -> None:
            async with asyncio.timeout(self._send_timeout):
                await send({"type": "http.response.body", "body": chunk, "more_body": more})

        async with aclosing(self._rest):
            await send({"type": "http.response.start", "status": 200, "headers": self.raw_headers})
            gone = asyncio.create_task(http.until_gone(receive))
            try:
                if scope["method"] != "HEAD":
                    await write(self._first)
                    async for chunk in self._rest:
                        if gone.done():
                            return
                        await write(chunk)
                await write(b"", more=False)
            except Refused as refused:
                log.warning("An export was cut short: %s", refused.reason.code)
            except (TimeoutError, OSError):
                pass
            finally:
                gone.cancel()


async def streamed(chunks: Chunks, headers: Mapping[str, str], settings: Settings) -> Response:
    """The beginning is read first, so that most refusals are a status, and a short body has a length."""
    first, second = await anext(chunks), await anext(chunks, None)
    if second is None:
        return Response(first, headers=headers)
    return Streamed(first + second, chunks, headers, settings)


async def as_file(download: Download, request: http.Headers, settings: Settings) -> Response:
    """A short export's ETag hashes its body, as any read's does. A long one's must be known beforehand."""
    headers = http.validators(download.version)
    if http.is_fresh(download.version, request):
        return Response(status_code=304, headers=headers)
    about = _as_attachment(download) if download.file_name else {"content-type": download.media_type}
    response = await streamed(download.chunks(), headers | about, settings)
    if not isinstance(response, Streamed):
        response = http.cacheable(bytes(response.body), request)
        if response.status_code == 200:
            response.headers.update(about)
    return response


def _as_attachment(download: Download) -> dict[str, str]:
    """Text that users wrote is saved, never run as a page of ours. The two names are RFC 6266's."""
    name = download.file_name
    plain = name if re.fullmatch(r"[\w.-]+", name, re.ASCII) else f"transcript.{name.rpartition('.')[2]}"
    return {
        "content-type": f"{download.media_type}; charset=utf-8",
        "content-disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{quote(name, safe='')}",
        "content-security-policy": f"{content_security_policy()}; sandbox",
        "x-content-type-options": "nosniff",
    }


async def in_graphql(download: Download, attachments: "Attachments | None") -> str:
    """A field's value: a marker if the answer can be sent in pieces, and otherwise the text."""
    return await _as_text(download) if attachments is None else attachments.add(download)


async def _as_text(download: Download) -> str:
    content = bytearray()
    async with aclosing(download.chunks()) as chunks:
        async for chunk in chunks:
            content += chunk
            if len(content) > MAX_INLINE_BYTES:
                raise refusals.EXPORT_NEEDS_HTTP(limit=MAX_INLINE_BYTES)
    return content.decode()


class Attachments:
    """The exports in one GraphQL answer. A random marker stands for each until the answer is sent."""

    def __init__(self) -> None:
        self._downloads: dict[bytes, Download] = {}

    def __bool__(self) -> bool:
        return bool(self._downloads)

    def add(self, download: Download) -> str:
        marker = secrets.token_hex(16)
        self._downloads[marker.encode()] = download
        return marker

    async def spliced_into(self, answer: bytes) -> Chunks:
        pending = b""
        for part in re.split(b"(%b)" % b"|".join(self._downloads), answer):
            if part not in self._downloads:
                pending += part
                continue
            async with aclosing(self._downloads[part].chunks()) as chunks:
                async for chunk in chunks:
                    yield pending + msgspec.json.encode(chunk.decode())[1:-1]
                    pending = b""
        yield pending

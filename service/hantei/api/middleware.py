"""Starlette's CORS and compression, which a request that asks for neither passes by."""

from collections.abc import Awaitable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from isal import isal_zlib
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import DEFAULT_EXCLUDED_CONTENT_TYPES, GZipResponder, IdentityResponder
from starlette.types import ASGIApp, Receive, Scope, Send
from strawberry.http.websocket_origin import normalize_allowed_origins

from hantei.api import http
from hantei.settings import Settings, listed


@dataclass(frozen=True)
class ByHeader:
    header: str
    with_it: ASGIApp
    without: ASGIApp

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        sent = self.header in http.headers_of(scope)
        return (self.with_it if sent else self.without)(scope, receive, send)


class _IsalResponder(GZipResponder):
    """ISA-L's gzip is as small as zlib's, which would cost a third as much as the command that it answers."""

    @cached_property
    def compressor(self) -> Any:
        return isal_zlib.compressobj(level=1, wbits=16 + isal_zlib.MAX_WBITS)


def compressed(app: ASGIApp) -> ASGIApp:
    excluded = (*DEFAULT_EXCLUDED_CONTENT_TYPES, "multipart/mixed")  # A stream, like server-sent events.

    def negotiate(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] != "http":
            return app(scope, receive, send)
        accepted = http.headers_of(scope)["accept-encoding"]
        responder = _IsalResponder if "gzip" in accepted else IdentityResponder
        return responder(app, minimum_size=1024, exclude_content_types=excluded)(scope, receive, send)

    return ByHeader("accept-encoding", negotiate, app)


def with_cors(app: ASGIApp, settings: Settings) -> ASGIApp:
    cors = CORSMiddleware(
        app,
        allow_origins=sorted(normalize_allowed_origins(listed(settings.cors_origins))),
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=["Content-Disposition", "ETag", "Retry-After", "X-Request-Id"],
    )
    return ByHeader("origin", cors, app)

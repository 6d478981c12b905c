"""The cap on a request's body, whether its length is declared or it comes in chunks."""

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hantei.api import http, refusals
from hantei.kernel import Refused
from hantei.settings import Settings


class BodyLimit:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._settings = settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        setting, limit = "max-body-bytes", self._settings.max_body_bytes
        if scope["path"].endswith("/imports"):
            setting, limit = "max-import-bytes", self._settings.max_import_bytes
        received = 0

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > limit:
                raise refusals.OVER_LIMIT(setting=setting, limit=limit)
            return message

        try:
            if any(name == b"content-length" and int(value) > limit for name, value in scope["headers"]):
                raise refusals.OVER_LIMIT(setting=setting, limit=limit)
            await self._app(scope, receive_within_limit, send)
        except Refused as refused:
            await http.problem(refused, http.caller_of(http.headers_of(scope)).language)(scope, receive, send)

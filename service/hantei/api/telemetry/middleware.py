"""Gives each request an id, a line in the log and a place in the metrics. It is on every request's path."""

import logging
import re
from collections.abc import Awaitable
from datetime import UTC, datetime
from random import getrandbits
from time import perf_counter
from typing import Final

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from hantei.api import health, http, refusals
from hantei.api.telemetry import logs, trace
from hantei.api.telemetry.metrics import Metrics
from hantei.api.telemetry.trace import Trace

SANE_ID: Final = re.compile(r"[A-Za-z0-9._:=+/-]{1,128}")
STATUS_OF: Final = {"websocket.accept": 101, "websocket.close": 403}
CLIENT_LEFT: Final = 499


class Telemetry:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics
        self._log = logs.installed() if logging.root.isEnabledFor(logging.INFO) else None

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, answered = perf_counter(), 0.0
        request_id = http.headers_of(scope).get("x-request-id")
        if not (request_id and SANE_ID.fullmatch(request_id)):
            request_id = f"{getrandbits(64):016x}"
        method = scope.get("method", "GET")
        request = Trace(datetime.now(UTC), "info", "request", request_id, http.host_of(scope), method)
        trace.current.set(request)

        def send_with_id(message: Message) -> Awaitable[None]:
            nonlocal answered
            if not answered:
                answered = perf_counter()
                request.status = message.get("status") or STATUS_OF[message["type"]]
                message["headers"] = [*message.get("headers", ()), (b"x-request-id", request_id.encode())]
            return send(message)

        try:
            await self._app(scope, receive, send_with_id)
        except Exception as error:
            if answered:
                raise
            await http.problem(refusals.refusal_for(error), "en")(scope, receive, send_with_id)
        finally:
            ended = perf_counter()
            request.status = status = request.status or CLIENT_LEFT
            request.operation = operation = scope.get("operation") or _route_of(scope)
            self._metrics.count(operation, status, request.refusal, (answered or ended) - began)
            if self._log and (status != 200 or operation not in health.PATHS):
                request.ms = int((ended - began) * 100_000) / 100
                self._log.lines.append(request)


def _route_of(scope: Scope) -> str:
    """The route's template, of which there are few, and never the path that was asked for."""
    return getattr(scope.get("route"), "path", None) or "other"

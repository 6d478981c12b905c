"""Whether the process is alive, and whether it can serve."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hantei.api import http
from hantei.api.operation import Runtime
from hantei.kernel import Refused
from hantei.store.connection.server_checks import require_writable

NOTHING_IS_SAVED = "Running in memory: NOTHING IS SAVED, and every session is lost when this process stops."


async def healthz(request: Request) -> Response:
    return http.written(http.encode({"status": "ok"}))


async def readyz(request: Request) -> Response:
    runtime: Runtime = request.state.runtime
    try:
        await require_writable(runtime.service.redis)
    except Refused as refused:
        return http.problem(refused, "en")
    if runtime.service.settings.memory:
        state = {"status": "ready", "store": "memory", "persistent": False, "warning": NOTHING_IS_SAVED}
    else:
        state = {"status": "ready", "store": "redis", "persistent": True}
    return http.written(http.encode(state))


ROUTES = [Route("/healthz", healthz), Route("/readyz", readyz)]
PATHS = frozenset({"/healthz", "/readyz", "/metrics"})
"""What machines poll, which is not rate-limited, and is logged only when it fails."""

"""The ASGI application, which runs by itself or mounted in another."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.applications import Starlette
from starlette.types import Receive, Scope, Send

from hantei import registry
from hantei.api import http
from hantei.api.operation import Runtime
from hantei.api.routes import build_handler, build_probes
from hantei.api.runtimes import Runtimes
from hantei.api.settings_checks import check_settings
from hantei.api.telemetry.metrics import Metrics
from hantei.settings import Settings, WorkerSettings, listed


def create_app(settings: Settings) -> "App":
    """Hantei as an ASGI application. Raises ValueError for settings or a plug-in that cannot work.

    It changes nothing that belongs to the whole process: not logging, signals or the garbage collector.
    """
    check_settings(settings)
    if not (settings.redis or settings.memory):
        raise ValueError(
            "Give Settings(redis=URL) or Settings(memory=True). Only `hantei serve` starts a private Redis."
        )
    return App(settings)


class App(Starlette):
    """It starts with its lifespan or, under a host that does not forward that, with its first request."""

    def __init__(self, settings: Settings, metrics_pool: Path | None = None) -> None:
        super().__init__(lifespan=self._server_lifespan)
        metrics, rulesets = Metrics(metrics_pool), registry.load(*listed(settings.rulesets))
        self._runtimes = Runtimes(settings, rulesets, metrics)
        is_worker = isinstance(settings, WorkerSettings)
        self._handler = build_probes(metrics) if is_worker else build_handler(settings, rulesets, metrics)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.router(scope, receive, send)
            return
        # A copy, so that the host's state and route are neither overwritten nor taken for ours.
        ours = {**scope, "app": self, "route": None, "state": {"runtime": self._runtimes.current()}}
        http.read_head(ours)
        await self._handler(ours, receive, send)

    @asynccontextmanager
    async def lifespan(self, host: object = None) -> AsyncIterator[None]:
        """For a host's own lifespan: start on entry, and close the connections to Redis on exit."""
        self._runtimes.current()
        try:
            yield
        finally:
            await self._runtimes.stop()

    @asynccontextmanager
    async def _server_lifespan(self, app: Starlette) -> AsyncIterator[dict[str, Runtime]]:
        """The server's protocols find the runtime in the lifespan's state."""
        async with self.lifespan():
            yield {"runtime": self._runtimes.current()}

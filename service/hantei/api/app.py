"""The ASGI application."""

import asyncio
import gc
import signal
import threading
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, nullcontext
from functools import cache, partial
from pathlib import Path
from types import FrameType

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute

from hantei.api import bcdice, health, http, web
from hantei.api.graphql.executor import Executor
from hantei.api.graphql.over_http import GraphQLOverHttp
from hantei.api.graphql.over_websocket import GraphQLOverWebSocket
from hantei.api.graphql.schema import build_schema
from hantei.api.limits import Limits
from hantei.api.middleware import compressed, with_cors
from hantei.api.openapi import openapi
from hantei.api.operation import Runtime
from hantei.api.operations import all_operations
from hantei.api.quotas import Quotas
from hantei.api.rest import RestApi
from hantei.api.telemetry.metrics import Metrics
from hantei.api.telemetry.middleware import Telemetry
from hantei.kernel.ruleset import AnyRuleset
from hantei.registry import RULESETS
from hantei.sessions.feeds import Feeds
from hantei.sessions.service import Service
from hantei.settings import Settings
from hantei.store.maintenance import maintain


def create_app(
    settings: Settings, rulesets: Mapping[str, AnyRuleset] = RULESETS, *, metrics_pool: Path | None = None
) -> Starlette:
    """Hantei as an ASGI application. The settings must name a Redis, or ask for memory."""
    operations = all_operations(rulesets)
    executor = Executor(build_schema(operations, rulesets.values()), settings)
    contract = cache(lambda: http.encode(openapi(operations, rulesets.values())))
    metrics = Metrics(metrics_pool)
    dice_upstream = bcdice.upstream_of(settings)

    async def serve_openapi(request: Request) -> Response:
        return http.cacheable(await asyncio.to_thread(contract), request.headers)

    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, Runtime]]:
        service = Service(settings)
        feeds = Feeds(service)
        _before_shutdown(feeds.drain)
        _settle_garbage_collector()
        maintenance = asyncio.create_task(maintain(service.redis, service.owners))
        runtime = Runtime(service, feeds, Quotas(service))
        reporting = asyncio.create_task(metrics.keep_reporting(runtime))
        try:
            async with dice_upstream or nullcontext():
                yield {"runtime": runtime}
        finally:
            maintenance.cancel()
            reporting.cancel()
            await feeds.close()
            await service.redis.close()

    cors = partial(with_cors, settings=settings)
    app = Starlette(
        routes=[
            Route("/graphql", cors(GraphQLOverHttp(executor, settings))),
            Route("/api/v1/{path:path}", cors(RestApi(operations))),
            *bcdice.routes(
                settings.admin_name,
                settings.admin_url,
                settings.admin_email,
                api_version=settings.dice_api_version,
                upstream=dice_upstream,
            ),
        ],
        lifespan=lifespan,
    )
    other_routes = [
        WebSocketRoute("/graphql", GraphQLOverWebSocket(executor, settings)),
        Route("/openapi.json", serve_openapi, middleware=[Middleware(cors)]),
        *health.ROUTES,
        *web.routes(executor.schema.core),
        Route("/metrics", metrics.serve),
    ]
    # The three APIs answer their own errors, so they are spared the layers in which Starlette would.
    app.router.redirect_slashes = False
    app.router.default = ExceptionMiddleware(Router(other_routes), {404: http.unrouted, 405: http.unrouted})
    app.middleware_stack = Telemetry(Limits(compressed(app.router), settings, cors), metrics)
    return app


def _before_shutdown(action: Callable[[], None]) -> None:
    """The server ends the lifespan only after open requests, so streams must hear of a signal first."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(servers_own := signal.getsignal(number)):

            def handle(
                number: int, frame: FrameType | None, then: Callable[..., object] = servers_own
            ) -> None:
                loop.call_soon_threadsafe(action)
                then(number, frame)

            signal.signal(number, handle)


def _settle_garbage_collector() -> None:
    """The schemas are large and live for ever: walking them again and again shows in the slowest answers."""
    gc.freeze()
    gc.enable()
    gc.set_threshold(20_000, 20, 20)

"""Every route, and the middleware around them."""

import asyncio
from collections.abc import Collection, Iterable, Mapping
from functools import cache, partial
from urllib.parse import quote

import msgspec
from starlette.middleware import Middleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp

from hantei.api import bcdice, health, http, web
from hantei.api.graphql.executor import Executor
from hantei.api.graphql.over_http import GraphQLOverHttp
from hantei.api.graphql.over_websocket import GraphQLOverWebSocket
from hantei.api.graphql.schema import build_schema
from hantei.api.limits import Limits
from hantei.api.middleware import compressed, with_cors
from hantei.api.openapi import openapi
from hantei.api.operation import Operation
from hantei.api.operations import all_operations
from hantei.api.rest import RestApi
from hantei.api.telemetry.metrics import Metrics
from hantei.api.telemetry.middleware import Telemetry
from hantei.kernel.ruleset import AnyRuleset
from hantei.registry import PluginError
from hantei.settings import Settings


def build_handler(settings: Settings, rulesets: Mapping[str, AnyRuleset], metrics: Metrics) -> ASGIApp:
    """What answers a request or a WebSocket whose scope's state holds a `runtime`."""
    try:
        operations = all_operations(rulesets)
        executor = Executor(build_schema(operations, rulesets.values()), settings)
    except Exception:
        _blame_a_ruleset(rulesets)
        raise
    cors = partial(with_cors, settings=settings)
    api_routes = [
        Route("/graphql", cors(GraphQLOverHttp(executor, settings))),
        Route("/api/v1/{path:path}", cors(RestApi(operations))),
        *bcdice.routes(
            settings.admin_name,
            settings.admin_url,
            settings.admin_email,
            api_version=settings.dice_api_version,
        ),
    ]
    other_routes = [
        WebSocketRoute("/graphql", GraphQLOverWebSocket(executor, settings)),
        _openapi_route(operations, rulesets.values(), Middleware(cors)),
        *health.ROUTES,
        *web.routes(executor.schema.core, rulesets.values()),
        Route("/metrics", metrics.serve),
    ]
    # The three APIs answer their own errors, so they are spared the layers in which Starlette would.
    others = ExceptionMiddleware(Router(other_routes), {404: http.unrouted, 405: http.unrouted})
    router = Router(api_routes, redirect_slashes=False, default=others)
    return Telemetry(Limits(compressed(router), settings, cors), metrics)


def _blame_a_ruleset(rulesets: Mapping[str, AnyRuleset]) -> None:
    """Serve one more at a time, to name the first whose types cannot be served or clash with another's."""
    served: dict[str, AnyRuleset] = {}
    for ruleset in rulesets.values():
        served[ruleset.id] = ruleset
        try:
            build_schema(all_operations(served), served.values())
        except Exception as error:
            raise PluginError(
                f"The ruleset {ruleset.id} ({ruleset.package}) cannot be served: {error}"
            ) from error


def _openapi_route(
    operations: Iterable[Operation], rulesets: Collection[AnyRuleset], cors: Middleware
) -> Route:
    @cache
    def sections() -> dict[str, msgspec.Raw]:
        return {name: msgspec.Raw(http.encode(part)) for name, part in openapi(operations, rulesets).items()}

    async def serve(request: Request) -> Response:
        prefix = request.scope.get("root_path")
        servers = {"servers": [{"url": quote(prefix)}]} if prefix else {}
        return http.cacheable(http.encode(await asyncio.to_thread(sections) | servers), request.headers)

    return Route("/openapi.json", serve, middleware=[cors])

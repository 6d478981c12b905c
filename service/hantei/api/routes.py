"""Every route, and the middleware around them."""

from collections.abc import Awaitable, Mapping
from dataclasses import dataclass
from functools import partial

from starlette.middleware import Middleware
from starlette.middleware.exceptions import ExceptionMiddleware
from starlette.routing import Route, Router, WebSocketRoute
from starlette.types import ASGIApp, Receive, Scope, Send

from hantei.api import bcdice, contracts, health, http, web
from hantei.api.graphql.executor import Executor
from hantei.api.graphql.over_http import GraphQLOverHttp
from hantei.api.graphql.over_websocket import GraphQLOverWebSocket
from hantei.api.graphql.schema import build_schema
from hantei.api.limits import Limits
from hantei.api.middleware import compressed, with_cors
from hantei.api.operations import all_operations
from hantei.api.rest import RestApi
from hantei.api.route_tree import PREFIX
from hantei.api.telemetry.metrics import Metrics
from hantei.api.telemetry.middleware import Telemetry
from hantei.kernel.ruleset import AnyRuleset
from hantei.registry import PluginError
from hantei.settings import Settings


@dataclass(frozen=True)
class ApiRouter:
    """Picks out the two routes that nearly every request is for, at less cost than Starlette's router."""

    rest: Route
    graphql: Route
    default: ASGIApp

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        path = http.path_of(scope)
        if scope["type"] != "http" or not (path.startswith(PREFIX) or path == self.graphql.path):
            return self.default(scope, receive, send)
        scope["route"] = route = self.graphql if path == self.graphql.path else self.rest
        return route.app(scope, receive, send)


def build_handler(settings: Settings, rulesets: Mapping[str, AnyRuleset], metrics: Metrics) -> ASGIApp:
    """What answers a request or a WebSocket whose scope's state holds a `runtime`."""
    try:
        operations = all_operations(rulesets)
        executor = Executor(build_schema(operations, rulesets.values()), settings)
    except Exception:
        _blame_a_ruleset(rulesets)
        raise
    cors = partial(with_cors, settings=settings)
    documents = contracts.for_each_game(rulesets)
    dice_routes = bcdice.routes(
        settings.admin_name, settings.admin_url, settings.admin_email, api_version=settings.dice_api_version
    )
    other_routes = [
        WebSocketRoute("/graphql", GraphQLOverWebSocket(executor, settings)),
        Route("/openapi.json", contracts.whole_service(rulesets), middleware=[Middleware(cors)]),
        *health.ROUTES,
        *web.routes(executor.schema.core, rulesets.values()),
        Route("/metrics", metrics.serve),
    ]
    # The three APIs answer their own errors, so they are spared the layers in which Starlette would.
    others = ExceptionMiddleware(Router(other_routes), {404: http.unrouted, 405: http.unrouted})
    router = ApiRouter(
        rest=Route(PREFIX + "{path:path}", cors(RestApi(operations, documents))),
        graphql=Route("/graphql", cors(GraphQLOverHttp(executor, settings))),
        default=Router(dice_routes, redirect_slashes=False, default=others),
    )
    return Telemetry(Limits(compressed(router), settings, cors), metrics)


def build_probes(metrics: Metrics) -> ASGIApp:
    """All that `hantei worker` answers."""
    router = Router([*health.ROUTES, Route("/metrics", metrics.serve)])
    return Telemetry(ExceptionMiddleware(router, {404: http.unrouted, 405: http.unrouted}), metrics)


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

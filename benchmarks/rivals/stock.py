"""Hantei's schema behind Strawberry's own view, without caches. Takes a port and the URL of a Redis.

It keeps Hantei's session layer, batched Redis calls and collector settings, and is spared its middleware,
so that the way in which GraphQL is run is all that counts against it.
"""

import sys

import uvicorn
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.websockets import WebSocket
from strawberry.asgi import GraphQL

from hantei.api import http
from hantei.api.app import create_app
from hantei.api.graphql.roots import Context
from hantei.api.graphql.schema import build_schema
from hantei.api.operations import all_operations
from hantei.registry import RULESETS
from hantei.settings import Settings


class StockView(GraphQL[Context, None]):
    async def get_context(self, request: Request | WebSocket, response: Response | WebSocket) -> Context:
        return Context(request.state.runtime, http.caller_of(request.headers, request.scope))


def stock_app(redis: str) -> Starlette:
    view = StockView(build_schema(all_operations(RULESETS), RULESETS.values()))
    lifespan = create_app(Settings(redis=redis)).router.lifespan_context
    return Starlette(routes=[Route("/graphql", view)], lifespan=lifespan)


if __name__ == "__main__":
    uvicorn.run(stock_app(sys.argv[2]), port=int(sys.argv[1]), access_log=False)

"""The pages: the table, the GraphQL explorer and the REST reference. Each is an ordinary client."""

from collections.abc import Iterable
from functools import cache, partial
from pathlib import Path
from typing import Final

from graphql import GraphQLSchema, introspection_from_schema
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hantei.api import http
from hantei.api.web import drawings
from hantei.api.web.files import MEDIA_TYPES, file_response
from hantei.kernel.ruleset import AnyRuleset

STATIC: Final = Path(__file__).parent / "static"
CLIENT: Final = "clients/typescript/src"
"""The official client, which the table imports. A wheel has it under `STATIC`, and a checkout at its root."""

PAGES: Final = {
    "/": "table.html",
    "/explorer": "explorer.html",
    "/docs": "docs.html",
    "/favicon.ico": "favicon.svg",
}


def routes(schema: GraphQLSchema, rulesets: Iterable[AnyRuleset]) -> list[Route]:
    """The files are listed at the start, so that no request's path ever reaches the file system."""
    pages = {path: STATIC / name for path, name in PAGES.items()}
    client_root = STATIC if (STATIC / CLIENT).is_dir() else Path(__file__).parents[4]
    assets = {
        f"/static/{file.relative_to(root).as_posix()}": file
        for root, folder in ((STATIC, STATIC), (client_root, client_root / CLIENT))
        for file in folder.rglob("*")
        if file.suffix in MEDIA_TYPES and file not in pages.values()
    }
    return [
        *(Route(path, partial(file_response, file)) for path, file in (pages | assets).items()),
        *drawings.routes(rulesets),
        _introspection(schema),
    ]


def _introspection(schema: GraphQLSchema) -> Route:
    """The standard introspection query's answer. Asking costs a second, too much for every page load."""
    answer = cache(lambda: http.encode({"data": introspection_from_schema(schema)}))

    def serve(request: Request) -> Response:
        return http.cacheable(answer(), request.headers)

    return Route("/introspection.json", serve)

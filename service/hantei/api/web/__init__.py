"""The pages: the table, the GraphQL explorer and the REST reference. Each is an ordinary client."""

from functools import cache
from pathlib import Path
from typing import Final

from graphql import GraphQLSchema, introspection_from_schema
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hantei.api import http

STATIC: Final = Path(__file__).parent / "static"

PAGES: Final = {
    "/": "table.html",
    "/explorer": "explorer.html",
    "/docs": "docs.html",
    "/favicon.ico": "favicon.svg",
}

MEDIA_TYPES: Final = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}

CONTENT_SECURITY_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
"""With no trusted type to be had, the browser itself refuses to parse any string as markup."""

SECURITY_HEADERS: Final = {
    "content-security-policy": CONTENT_SECURITY_POLICY,
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}


def routes(schema: GraphQLSchema) -> list[Route]:
    """One route for each file, so that no request's path ever reaches the file system."""
    pages = {path: STATIC / name for path, name in PAGES.items()}
    assets = {
        f"/static/{file.relative_to(STATIC).as_posix()}": file
        for file in STATIC.rglob("*")
        if file.suffix in MEDIA_TYPES and file not in pages.values()
    }
    return [*(_file(path, file) for path, file in (pages | assets).items()), _introspection(schema)]


def _introspection(schema: GraphQLSchema) -> Route:
    """The standard introspection query's answer. Asking costs a second, too much for every page load."""
    answer = cache(lambda: http.encode({"data": introspection_from_schema(schema)}))

    def serve(request: Request) -> Response:
        return http.cacheable(answer(), request.headers)

    return Route("/introspection.json", serve)


def _file(path: str, file: Path) -> Route:
    def serve(request: Request) -> Response:
        response = http.cacheable(file.read_bytes(), request.headers, MEDIA_TYPES[file.suffix])
        response.headers.update(SECURITY_HEADERS)
        return response

    return Route(path, serve)

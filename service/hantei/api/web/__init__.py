"""The pages: the table, the GraphQL explorer and the REST reference. Each is an ordinary client."""

from pathlib import Path
from typing import Final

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

POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)
"""With no trusted type to be had, the browser itself refuses to parse any string as markup."""

GUARDS: Final = {
    "content-security-policy": POLICY,
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}


def routes() -> list[Route]:
    """One route for each file, so that no request's path ever reaches the file system."""
    pages = {path: STATIC / name for path, name in PAGES.items()}
    assets = {
        f"/static/{file.relative_to(STATIC).as_posix()}": file
        for file in STATIC.rglob("*")
        if file.suffix in MEDIA_TYPES and file not in pages.values()
    }
    return [_route(path, file) for path, file in (pages | assets).items()]


def _route(path: str, file: Path) -> Route:
    def serve(request: Request) -> Response:
        response = http.cacheable(file.read_bytes(), request.headers, MEDIA_TYPES[file.suffix])
        response.headers.update(GUARDS)
        return response

    return Route(path, serve)

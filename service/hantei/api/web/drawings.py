"""Each ruleset's drawing for the table page, which is the folder `web` of its package."""

from collections.abc import Iterable, Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path, PurePath

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from hantei.api import http
from hantei.api.web.files import MEDIA_TYPES, file_response
from hantei.kernel.ruleset import AnyRuleset


def routes(rulesets: Iterable[AnyRuleset]) -> list[Route]:
    """The files, and `/drawings.json`, which lists them by ruleset so that the page asks for no other."""
    drawings = {ruleset.id: dict(_files_under(files(ruleset.package) / "web")) for ruleset in rulesets}
    listing = http.encode({ruleset: sorted(found) for ruleset, found in drawings.items() if found})

    def serve_listing(request: Request) -> Response:
        return http.cacheable(listing, request.headers)

    def serve_file(request: Request) -> Response:
        file = drawings.get(request.path_params["ruleset"], {}).get(request.path_params["file"])
        if file is None:
            raise HTTPException(404)
        return file_response(file, request)

    return [
        Route("/drawings.json", serve_listing),
        Route("/static/drawings/{ruleset}/{file:path}", serve_file),
    ]


def _files_under(entry: Traversable, path: str = "") -> Iterator[tuple[str, Traversable]]:
    """The regular files of known media types, by relative path. A link could lead out of the package."""
    if isinstance(entry, Path) and entry.is_symlink():
        return
    if entry.is_dir():
        for child in entry.iterdir():
            yield from _files_under(child, f"{path}/{child.name}")
    elif entry.is_file() and PurePath(entry.name).suffix in MEDIA_TYPES:
        yield path.removeprefix("/"), entry

"""The contracts: OpenAPI for the whole service, and every kind for one game."""

import asyncio
import threading
from collections.abc import Awaitable, Callable, Mapping
from functools import cache, partial
from typing import TypeVar
from urllib.parse import quote

import msgspec
from starlette.requests import Request
from starlette.responses import Response

from hantei.api import http
from hantei.api.graphql.schema import build_schema
from hantei.api.openapi import Json, flattened, openapi
from hantei.api.operations import all_operations
from hantei.kernel.ruleset import AnyRuleset

T = TypeVar("T")
Rulesets = Mapping[str, AnyRuleset]

_building = threading.Lock()


def graphql_schema(rulesets: Rulesets) -> str:
    return f"{build_schema(all_operations(rulesets), rulesets.values())}\n"


def openapi_document(rulesets: Rulesets, *, one_game: bool = False) -> Json:
    return openapi(all_operations(rulesets), rulesets.values(), small_answers=one_game)


def flat_document(rulesets: Rulesets) -> Json:
    return flattened(openapi_document(rulesets, one_game=True))


Document = Callable[[Request], Awaitable[Response]]


def whole_service(rulesets: Rulesets) -> Document:
    return _openapi(partial(openapi_document, rulesets))


def for_each_game(rulesets: Rulesets) -> dict[str, Document]:
    """By their paths below `/api/v1/`."""
    documents = {}
    for ruleset_id, ruleset in rulesets.items():
        alone = {ruleset_id: ruleset}
        documents[f"{ruleset_id}/openapi.json"] = _openapi(partial(openapi_document, alone, one_game=True))
        documents[f"{ruleset_id}/openapi-flat.json"] = _openapi(partial(flat_document, alone))
        documents[f"{ruleset_id}/schema.graphql"] = _graphql(partial(graphql_schema, alone))
    return documents


def _openapi(document: Callable[[], Json]) -> Document:
    @cache
    def sections() -> dict[str, msgspec.Raw]:
        return {name: msgspec.Raw(http.encode(part)) for name, part in document().items()}

    async def serve(request: Request) -> Response:
        prefix = request.scope.get("root_path")
        servers = {"servers": [{"url": quote(prefix)}]} if prefix else {}
        return http.cacheable(http.encode(await _built(sections) | servers), request.headers)

    return serve


def _graphql(schema: Callable[[], str]) -> Document:
    text = cache(lambda: schema().encode())

    async def serve(request: Request) -> Response:
        return http.cacheable(await _built(text), request.headers, "text/plain")

    return serve


async def _built(build: Callable[[], T]) -> T:
    """Off the event loop and one at a time, so that many first requests build a contract once."""

    def in_turn() -> T:
        with _building:
            return build()

    return await asyncio.to_thread(in_turn)

"""What a client sends: a document or, as one of Apollo's automatic persisted queries, its hash."""

import hashlib
from collections import OrderedDict
from typing import Annotated, Any, Final, Literal

import msgspec
from starlette.types import Receive, Scope

from hantei.api import form, http, refusals
from hantei.api.graphql.roots import Context
from hantei.kernel.inputs import read_as, read_json
from hantei.kernel.records.reason import Grounds, Refused
from hantei.kernel.records.text import Text
from hantei.settings import KB, Settings
from hantei.store.persisted import PersistedQueries

LONGEST_PERSISTED: Final = 64 * KB
PERSISTED_IN_MEMORY: Final = 128
NOT_PERSISTED: Final = {
    "errors": [{"message": "PersistedQueryNotFound", "extensions": {"code": "PERSISTED_QUERY_NOT_FOUND"}}]
}


class PersistedQuery(msgspec.Struct, rename="camel"):
    version: Literal[1]
    sha256_hash: Annotated[str, msgspec.Meta(pattern="^[0-9a-f]{64}$")]


class Extensions(msgspec.Struct, rename="camel"):
    persisted_query: PersistedQuery | None = None


class GraphQLRequest(msgspec.Struct, rename="camel"):
    query: str | None = None
    operation_name: str | None = None
    variables: dict[str, Any] | None = None
    extensions: Extensions | None = None


async def read_data(scope: Scope, receive: Receive, headers: http.Headers, depth: int) -> Any:
    """A request, or a batch of them, as plain data."""
    if scope["method"] not in ("GET", "POST"):
        raise refusals.WRONG_METHOD(allowed="GET, POST")
    kind = headers.get("content-type", "")
    if scope["method"] == "POST" and not kind.lower().startswith("application/json"):
        raise refusals.NOT_JSON()
    try:
        if scope["method"] == "POST":
            return read_json(await http.read_body(receive), depth, charset=form.charset_of(kind))
        query = form.query_parameters(scope, GraphQLRequest.__struct_encode_fields__)
        sent = {name: value for name, value in query.items() if value}
        return sent | {
            name: read_json(sent[name], depth, place=name)
            for name in ("variables", "extensions")
            if name in sent
        }
    except Refused as refused:
        raise _not_graphql(refused) from None


def as_request(data: Any) -> GraphQLRequest:
    try:
        return read_as(GraphQLRequest, data)
    except Refused as refused:
        raise _not_graphql(refused) from None


def _not_graphql(refused: Refused) -> Refused:
    malformed = refused.reason.grounds is Grounds.MALFORMED
    return refusals.NOT_GRAPHQL(**refused.values).at(*refused.faults) if malformed else refused


class Queries:
    """Finds a request's document, and keeps those that are to be persisted."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._persisted: OrderedDict[str, str] = OrderedDict()

    async def find(self, sent: GraphQLRequest, context: Context) -> str | None:
        """The document that was sent or named; None if it was named by a hash that we do not have."""
        persisted = sent.extensions.persisted_query if sent.extensions else None
        if sent.query is not None:
            if persisted and hashlib.sha256(sent.query.encode()).hexdigest() != persisted.sha256_hash:
                raise refusals.NOT_GRAPHQL(
                    problem=Text(
                        "sha256Hash is not the hash of the query",
                        "sha256Hash が query のハッシュと一致しません",
                    )
                )
            return sent.query
        if not persisted:
            raise refusals.NOT_GRAPHQL(problem=Text("there is no query", "query がありません"))
        query = self._persisted.get(persisted.sha256_hash) or await self._store(context).get(
            persisted.sha256_hash
        )
        if query:
            self._persisted[persisted.sha256_hash] = query
            if len(self._persisted) > PERSISTED_IN_MEMORY:
                self._persisted.popitem(last=False)
        return query

    async def persist(self, sent: GraphQLRequest, context: Context) -> None:
        """Only a valid document is kept. One that is too long still runs, and is sent in full each time."""
        persisted = sent.extensions.persisted_query if sent.extensions else None
        if persisted and sent.query and len(sent.query.encode()) <= LONGEST_PERSISTED:
            await self._store(context).put(persisted.sha256_hash, sent.query)

    def _store(self, context: Context) -> PersistedQueries:
        return PersistedQueries(context.runtime.service.redis, self._settings.max_persisted_queries)

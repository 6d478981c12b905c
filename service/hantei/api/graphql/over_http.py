"""GraphQL over HTTP, with Apollo's automatic persisted queries, and subscriptions as server-sent events."""

import hashlib
from collections import OrderedDict
from collections.abc import AsyncGenerator
from contextlib import aclosing
from typing import Annotated, Any, Final, Literal

import msgspec
from graphql import GraphQLError, OperationType
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from hantei.api import downloads, form, http, refusals
from hantei.api.graphql.documents import Invalid
from hantei.api.graphql.executor import Executor, Result, failure, is_shutdown
from hantei.api.graphql.roots import Context
from hantei.api.quotas import RateKind
from hantei.kernel.inputs import read_as, read_json
from hantei.kernel.records.reason import Grounds, Refused
from hantei.kernel.records.text import Language, Text
from hantei.settings import KB, Settings
from hantei.store.persisted import PersistedQueries

JSON: Final = "application/json; charset=utf-8"
GRAPHQL_RESPONSE: Final = "application/graphql-response+json; charset=utf-8"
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


class GraphQLOverHttp:
    def __init__(self, executor: Executor, settings: Settings) -> None:
        self._executor = executor
        self._settings = settings
        self._persisted: OrderedDict[str, str] = OrderedDict()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = http.headers_of(scope)
        context = Context(scope["state"]["runtime"], http.caller_of(headers, scope))
        try:
            response = await self._respond(Request(scope, receive), headers, context, _media_type(headers))
        except ClientDisconnect:
            return
        except Exception as error:
            response = refusal_response(refusals.refusal_for(error), headers, context.caller.language)
        await response(scope, receive, send)

    async def _respond(
        self, request: Request, headers: http.Headers, context: Context, media_type: str
    ) -> Response:
        accept, reading = headers.get("accept", ""), request.method == "GET"
        if reading and "text/html" in accept and not request.query_params:
            return RedirectResponse("explorer")
        sent = await self._read(request, headers)
        query = await self._query(sent, context)
        if query is None:
            return self._rejected(NOT_PERSISTED, accept, 200, JSON)
        # Of the two media types, only the newer one tells a bad document by its status.
        bad_document = 400 if media_type is GRAPHQL_RESPONSE else 200
        try:
            prepared = await self._executor.documents.prepare(query, sent.operation_name, context)
        except Invalid as invalid:
            return self._rejected(
                failure(invalid.errors, context.caller.language), accept, bad_document, media_type
            )
        request.scope["operation"] = f"graphql {prepared.label}"
        # The request itself has been counted, and stands for the first root field.
        await context.runtime.quotas.spend(RateKind.REQUESTS, context.caller, prepared.weight - 1)
        await self._persist(sent, context)

        kind = prepared.operation.operation
        if reading and kind is OperationType.MUTATION:
            raise refusals.WRONG_METHOD(allowed="POST")
        subscribing = kind is OperationType.SUBSCRIPTION
        if "text/event-stream" in accept and (subscribing or "json" not in accept):
            context.caller = context.caller.with_ticket(request.query_params.get("ticket"))
            results = self._executor.stream(prepared, sent.variables or {}, context)
            return http.EventStream(_as_events(results), self._settings)
        if subscribing:
            error = GraphQLError("Subscribe over a WebSocket, or with `Accept: text/event-stream`.")
            return self._rejected(failure([error], context.caller.language), accept, bad_document, media_type)

        context.attachments = downloads.Attachments()
        result = await self._executor.execute(prepared, sent.variables or {}, context)
        if context.attachments:
            chunks = context.attachments.spliced_into(http.encode(result))
            head = {"content-type": media_type, "cache-control": "private, no-store"}
            return await downloads.streamed(chunks, head, self._settings)
        if reading and "errors" not in result:
            return http.cacheable(http.encode(result), headers, media_type)
        return http.written(http.encode(result), 200 if "data" in result else bad_document, media_type)

    def _rejected(self, result: Result, accept: str, status: int, media_type: str) -> Response:
        if "text/event-stream" in accept and "json" not in accept:
            return http.written(_next(result) + _COMPLETE, media_type="text/event-stream")
        return http.written(http.encode(result), status, media_type)

    async def _read(self, request: Request, headers: http.Headers) -> GraphQLRequest:
        depth = self._settings.max_json_depth
        if request.method not in ("GET", "POST"):
            raise refusals.WRONG_METHOD(allowed="GET, POST")
        if request.method == "POST" and not headers.get("content-type", "").lower().startswith(
            "application/json"
        ):
            raise refusals.NOT_JSON()
        try:
            if request.method == "POST":
                charset = form.charset_of(headers["content-type"])
                return read_as(GraphQLRequest, read_json(await request.body(), depth, charset=charset))
            query = form.query_parameters(request, GraphQLRequest.__struct_encode_fields__)
            sent: dict[str, Any] = {name: value for name, value in query.items() if value}
            sent |= {
                name: read_json(sent[name], depth, place=name)
                for name in ("variables", "extensions")
                if name in sent
            }
            return read_as(GraphQLRequest, sent)
        except Refused as refused:
            if refused.reason.grounds is Grounds.MALFORMED:
                raise refusals.NOT_GRAPHQL(**refused.values).at(*refused.faults) from None
            raise

    async def _query(self, sent: GraphQLRequest, context: Context) -> str | None:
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

    async def _persist(self, sent: GraphQLRequest, context: Context) -> None:
        """Only a valid document is kept. One that is too long still runs, and is sent in full each time."""
        persisted = sent.extensions.persisted_query if sent.extensions else None
        if persisted and sent.query and len(sent.query.encode()) <= LONGEST_PERSISTED:
            await self._store(context).put(persisted.sha256_hash, sent.query)

    def _store(self, context: Context) -> PersistedQueries:
        return PersistedQueries(context.runtime.service.redis, self._settings.max_persisted_queries)


def refusal_response(refused: Refused, headers: http.Headers, language: Language) -> Response:
    """The answer to a request that is refused as a whole."""
    body = http.encode(failure(refused, language))
    return http.with_advice(http.written(body, refused.reason.grounds, _media_type(headers)), refused)


def _media_type(headers: http.Headers) -> str:
    return GRAPHQL_RESPONSE if "graphql-response+json" in headers.get("accept", "") else JSON


_COMPLETE = http.sse(b"", event="complete")


def _next(result: Result) -> bytes:
    return http.sse(http.encode(result), event="next")


async def _as_events(results: AsyncGenerator[Result, None]) -> AsyncGenerator[bytes, None]:
    async with aclosing(results):
        async for result in results:
            yield _next(result)
            if is_shutdown(result):
                return  # graphql-sse reconnects only if the stream ends without `complete`.
    yield _COMPLETE

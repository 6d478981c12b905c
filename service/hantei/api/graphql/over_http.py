"""GraphQL over HTTP: one operation, a batch of them, or a subscription."""

from typing import Any, Final

from graphql import GraphQLError, OperationType
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.types import Receive, Scope, Send

from hantei.api import downloads, http, refusals
from hantei.api.graphql import streams
from hantei.api.graphql.batches import Batches
from hantei.api.graphql.documents import Invalid
from hantei.api.graphql.executor import Executor, Result, failure
from hantei.api.graphql.requests import NOT_PERSISTED, Queries, as_request, read_data
from hantei.api.graphql.roots import Context, Position
from hantei.api.quotas import RateKind
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.text import Language
from hantei.settings import Settings

JSON: Final = "application/json; charset=utf-8"
GRAPHQL_RESPONSE: Final = "application/graphql-response+json; charset=utf-8"
HOW_TO_SUBSCRIBE: Final = (
    "Subscribe over a WebSocket, or with `Accept: text/event-stream` "
    "or `Accept: multipart/mixed;subscriptionSpec=1.0`."
)


class GraphQLOverHttp:
    def __init__(self, executor: Executor, settings: Settings) -> None:
        self._executor = executor
        self._settings = settings
        self._queries = Queries(settings)
        self._batches = Batches(executor, self._queries, settings)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = http.headers_of(scope)
        context = Context(scope["state"]["runtime"], http.caller_of(headers, scope))
        try:
            response = await self._respond(scope, receive, headers, context)
        except ClientDisconnect:
            return
        except Exception as error:
            response = refusal_response(refusals.refusal_for(error), headers, context.caller.language)
        await response(scope, receive, send)

    async def _respond(
        self, scope: Scope, receive: Receive, headers: http.Headers, context: Context
    ) -> Response:
        accept, media_type = headers.get("accept", ""), _media_type(headers)
        reading = scope["method"] == "GET"
        if reading and "text/html" in accept and not Request(scope).query_params:
            return RedirectResponse("explorer")
        data = await read_data(scope, receive, headers, self._settings.max_json_depth)
        if type(data) is list:
            scope["operation"] = "graphql batch"
            return await self._respond_to_batch(data, context, media_type)
        sent = as_request(data)
        query = await self._queries.find(sent, context)
        if query is None:
            return _rejected(NOT_PERSISTED, accept, 200, JSON)
        # Of the two media types, only the newer one tells a bad document by its status.
        bad_document = 400 if media_type is GRAPHQL_RESPONSE else 200
        try:
            prepared = await self._executor.documents.prepare(query, sent.operation_name, context)
        except Invalid as invalid:
            return _rejected(
                failure(invalid.errors, context.caller.language), accept, bad_document, media_type
            )
        scope["operation"] = f"graphql {prepared.label}"
        # The request itself has been counted, and stands for the first root field.
        await context.runtime.quotas.spend(RateKind.REQUESTS, context.caller, prepared.weight - 1)
        await self._queries.persist(sent, context)

        kind, variables = prepared.operation.operation, sent.variables or {}
        if reading and kind is OperationType.MUTATION:
            raise refusals.WRONG_METHOD(allowed="POST")
        subscribing = kind is OperationType.SUBSCRIPTION
        as_events = "text/event-stream" in accept and (subscribing or "json" not in accept)
        if as_events or (subscribing and "subscriptionspec" in accept.lower()):
            context.caller = context.caller.with_ticket(Request(scope).query_params.get("ticket"))
            context.position = Position(received=headers.get("last-event-id", ""))
            results = self._executor.stream(prepared, variables, context)
            if as_events:
                return streams.as_events(results, context.position, self._settings)
            return streams.as_parts(results, self._settings)
        if subscribing:
            rejection = failure([GraphQLError(HOW_TO_SUBSCRIBE)], context.caller.language)
            return _rejected(rejection, accept, bad_document, media_type)

        context.attachments = downloads.Attachments()
        result = await self._executor.execute(prepared, variables, context)
        if context.attachments:
            chunks = context.attachments.spliced_into(http.encode(result))
            head = {"content-type": media_type, "cache-control": "private, no-store"}
            return await downloads.streamed(chunks, head, self._settings)
        if reading and "errors" not in result:
            return http.cacheable(http.encode(result), headers, media_type)
        return http.written(http.encode(result), 200 if "data" in result else bad_document, media_type)

    async def _respond_to_batch(self, batch: list[Any], context: Context, media_type: str) -> Response:
        self._batches.check_length(batch)
        try:
            admitted = await self._batches.admit(batch, context)
        except Refused as refused:
            # A client hands the answers out by their places, so each operation is told.
            body = http.encode([failure(refused, context.caller.language)] * len(batch))
            return http.with_advice(http.written(body, refused.reason.grounds, media_type), refused)
        return http.written(http.encode(await self._batches.execute(admitted, context)), 200, media_type)


def refusal_response(refused: Refused, headers: http.Headers, language: Language) -> Response:
    """The answer to a request that is refused as a whole."""
    body = http.encode(failure(refused, language))
    return http.with_advice(http.written(body, refused.reason.grounds, _media_type(headers)), refused)


def _rejected(result: Result, accept: str, status: int, media_type: str) -> Response:
    if "text/event-stream" in accept and "json" not in accept:
        return streams.as_one_event(result)
    return http.written(http.encode(result), status, media_type)


def _media_type(headers: http.Headers) -> str:
    return GRAPHQL_RESPONSE if "graphql-response+json" in headers.get("accept", "") else JSON

"""The operations as REST routes."""

import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterable, Mapping
from contextlib import aclosing
from functools import partial
from typing import Any

from msgspec import inspect as mi
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.types import Receive, Scope, Send

from hantei.api import answers, downloads, form, http, refusals
from hantei.api.operation import Access, Call, Operation, RawBody, Runtime
from hantei.api.patches import ViewMode
from hantei.api.route_tree import PREFIX, RouteTree
from hantei.engine.export import MAX_CONTAINERS
from hantei.engine.log import Cursor
from hantei.kernel import Model, Refused, Text, Upload, invalid
from hantei.kernel.inputs import decode_text, read_as, read_json, read_parameters
from hantei.kernel.records.shapes import alternatives, fields_of, marks_of, struct_shape
from hantei.kernel.state.table import Status
from hantei.sessions.access import Caller, require_credential
from hantei.sessions.export import Download
from hantei.sessions.refusals import RULESET_NOT_SERVED
from hantei.sessions.snapshot import ruleset_of
from hantei.settings import MB

IF_MATCH = r'^(?:\*|(?:W/)?"?([0-9]{1,10})"?)$'
BYTES_A_CONTAINER = 16


class RestApi:
    def __init__(
        self,
        operations: Iterable[Operation],
        documents: Mapping[str, Callable[[Request], Awaitable[Response]]],
    ) -> None:
        self._documents = documents
        self._routes = RouteTree()
        for operation in operations:
            if operation.in_rest:
                self._routes.add(operation)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = http.headers_of(scope)
        caller = http.caller_of(headers, scope)
        try:
            response = await self._respond(scope, receive, headers, caller)
        except ClientDisconnect:
            return
        except Exception as error:
            response = http.problem(refusals.refusal_for(error), caller.language)
        await response(scope, receive, send)

    async def _respond(
        self, scope: Scope, receive: Receive, headers: http.Headers, caller: Caller
    ) -> Response:
        runtime: Runtime = scope["state"]["runtime"]
        route = http.path_of(scope).removeprefix(PREFIX)
        if document := self._documents.get(route):
            if scope["method"] not in ("GET", "HEAD"):
                raise refusals.WRONG_METHOD(allowed="GET")
            return await document(Request(scope, receive))
        try:
            operation, path = self._routes.find(scope["method"], route)
        except Refused:
            await self._refuse_unserved_ruleset(runtime, route)
            raise
        scope["operation"] = operation.name
        if operation.access is Access.SEAT and not operation.streams:
            require_credential(caller)

        call = Call(operation, runtime, caller, path, encode=_whole)
        await call.admit()
        if operation.reads_own_body:
            call.input = RawBody(bytearray(), form.charset_of(headers.get("content-type", "")))
            async for chunk in Request(scope, receive).stream():
                call.input.content += chunk
        elif operation.body:
            data = await _data_in(await http.read_body(receive), headers, operation.body, call)
            call.input = read_as(operation.body, data)
        elif operation.parameters:
            resumed = {"after": headers["last-event-id"]} if headers.get("last-event-id") else {}
            query = form.query_parameters(scope, operation.parameters.__struct_encode_fields__)
            call.input = read_parameters(operation.parameters, query | resumed)
        if operation.takes_view_mode and (scope["query_string"] or "prefer" in headers):
            call.view_mode = _view_mode(scope, headers)
        if operation.mutates:
            if (key := headers.get("idempotency-key")) is not None:
                call.idempotency_key = key.strip('"')
            call.expected_revision = _revision(headers.get("if-match", "*"))

        running: Any = operation.run(call)
        if operation.streams:
            return await _stream(Request(scope), running, call)
        result = await running
        if isinstance(result, Download):
            return await downloads.as_file(result, headers, call.service.settings)
        if isinstance(result, downloads.BinaryFile):
            return result.response(headers)
        if operation.method == "GET":
            return http.cacheable(http.encode(result), headers)
        if operation.status == 204:
            return Response(status_code=204)
        return http.written(http.encode(result), operation.status)

    async def _refuse_unserved_ruleset(self, runtime: Runtime, path: str) -> None:
        """A session whose plug-in has gone has no routes. Its client must not take it for deleted."""
        session = re.match(r"([^/]+)/sessions/([0-9a-f]{24})(/|$)", path)
        if session and session[1] not in self._routes:
            stored, _ = await runtime.service.store.load(session[2])
            if stored and ruleset_of(stored) == session[1]:
                raise RULESET_NOT_SERVED(id=session[1])


def _whole(call: Call, result: Model) -> bytes:
    return http.encode(result)


async def _data_in(sent: bytes, headers: http.Headers, body: type[Model], call: Call) -> Any:
    """The body as plain data. It is JSON whatever it calls itself, unless it is a form with an upload."""
    max_depth = call.service.settings.max_json_depth
    kind = headers.get("content-type", "")
    if not (issubclass(body, Upload) and form.is_multipart(kind)):
        if len(sent) > MB:
            return await _read_large(sent, form.charset_of(kind), call)
        return read_json(sent, max_depth, charset=form.charset_of(kind))
    is_text = {
        each.name: "contentMediaType" not in marks_of(each.type)
        for each in fields_of(struct_shape(body))
        if isinstance(alternatives(each.type)[0][0], mi.BytesType)
    }
    data = {}
    for name, (content, charset) in form.parts_of(sent, kind).items():
        if name not in is_text:
            data[name] = read_json(content, max_depth, charset=charset, place=name)
        else:  # A file goes on as bytes, which cannot carry their charset.
            data[name] = (
                decode_text(content, charset, place=name).encode() if charset and is_text[name] else content
            )
    return data


async def _read_large(sent: bytes, charset: str | None, call: Call) -> Any:
    """Decoded, `[]` takes thirty times its room, so length alone does not bound the memory."""
    settings = call.service.settings
    most = max(MAX_CONTAINERS, settings.max_body_bytes // BYTES_A_CONTAINER)
    if sent.count(b"[") + sent.count(b"{") > most:
        raise refusals.OVER_LIMIT(setting="objects and arrays in one body", limit=most)
    read = partial(read_json, sent, settings.max_json_depth, charset=charset)
    return await call.service.worker_pool.run(call.caller.address, read)


class ViewRequest(Model):
    view: ViewMode | None = None
    """`none` leaves the view out. `changes` gives a `patch` in its place, except in a replay."""


def _view_mode(scope: Scope, headers: http.Headers) -> ViewMode:
    asked = read_parameters(ViewRequest, form.query_parameters(scope, ["view"])).view
    minimal = re.search(r'\breturn\s*=\s*"?minimal\b', headers.get("prefer", ""), re.IGNORECASE)
    return asked or (ViewMode.NONE if minimal else ViewMode.WHOLE)


def _revision(if_match: str) -> int | None:
    if if_match == "*":
        return None
    if not (quoted := re.fullmatch(IF_MATCH, if_match)):
        raise invalid(
            "If-Match", Text('it takes a revision, such as "12"', '"12" のようにリビジョンを指定します')
        )
    return int(quoted[1])


async def _stream(request: Request, frames: AsyncGenerator[answers.Frame, None], call: Call) -> Response:
    """The first frame is awaited here, so that a refusal to open the stream is an HTTP status."""
    first = await anext(frames)
    if request.method == "HEAD":
        await frames.aclose()
        return http.written(b"", media_type=http.EventStream.media_type)
    if request.headers.get("last-event-id") == first.cursor and _is_final(first, call):
        await frames.aclose()
        # An EventSource reconnects whenever a stream ends, until it is answered so.
        return http.written(b"", 204)
    return http.EventStream(_events(first, frames, call.caller), call.service.settings)


def _is_final(frame: answers.Frame, call: Call) -> bool:
    closed = call.seated is not None and call.seated.session.snapshot.table.status is Status.CLOSED
    return closed and frame.cursor == str(Cursor.after(frame.revision))


async def _events(
    first: answers.Frame, rest: AsyncGenerator[answers.Frame, None], caller: Caller
) -> AsyncGenerator[bytes, None]:
    try:
        async with aclosing(rest):
            yield http.sse(http.encode(first), event_id=first.cursor)
            async for frame in rest:
                yield http.sse(http.encode(frame), event_id=frame.cursor)
    except Exception as error:
        yield http.sse(http.as_problem(refusals.refusal_for(error), caller.language), event="error")
    else:
        yield http.sse(b"{}", event="end")

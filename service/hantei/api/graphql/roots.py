"""Running an operation for a root field, whichever executor asks."""

from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractAsyncContextManager, aclosing, nullcontext
from functools import cache
from typing import Any

from graphql import DocumentNode
from msgspec import UNSET, Raw, Struct
from msgspec.structs import replace

from hantei.api import http
from hantei.api.answers import Later
from hantei.api.downloads import Attachments
from hantei.api.graphql import global_ids
from hantei.api.operation import Call, Operation, Runtime
from hantei.api.refusals import refusal_for
from hantei.kernel.inputs import read_as
from hantei.kernel.records.model import Model
from hantei.kernel.records.reason import Refusal
from hantei.sessions.access import Caller

Arguments = dict[str, Any]


class Position(Struct):
    """How far a subscription has got, for a transport that resumes by itself."""

    received: str = ""
    """The cursor that the client says it has, which takes the place of `after`."""
    sent: str = ""
    """The latest frame's cursor, whether or not the document selects it."""


class Context(Struct):
    runtime: Runtime
    caller: Caller
    document: DocumentNode | None = None
    """The document, when it has been parsed and validated already."""
    attachments: Attachments | None = None
    position: Position | None = None
    keyed: bool = False
    """Whether graphql-core is to carry each object's `globalId` along with it."""
    root_lock: AbstractAsyncContextManager[None] = nullcontext()
    """graphql-core starts all root fields at once. In turn, they let other requests in between them."""


class Answer:
    """An operation's result, or a mutation's refusal. A `Later` field is worked out when first read."""

    def __init__(self, result: Model | None, call: Call | None, refusal: Refusal | None = None) -> None:
        self._call = call
        self.refusal = refusal
        self._result = result

    def __getattr__(self, attribute: str) -> Any:
        if self._result is None:
            return None
        value = getattr(self._result, attribute)
        if type(value) is Later:
            value = vars(self)[attribute] = value.work_out()
        return None if value is UNSET else value


def global_id(answer: Answer) -> str | None:
    """A refused mutation's payload has none."""
    return global_ids.of_answer(answer._call, answer._result) if answer._call else None


@cache
def argument_names(operation: Operation) -> dict[str, str]:
    """By placeholder. A session's `id` is `session`, except in the field that reads the session."""
    names = {name: name for name in operation.placeholders}
    return names | {"id": "session"} if operation.in_session and not operation.branches else names


async def resolve(
    operation: Operation, context: Context, arguments: Arguments, project: Callable[[Any], Any] | None = None
) -> Any:
    """A field's answer, or what `project` picks out of that.

    A mutation's refusal is in its payload. A query's is raised, and so goes into `errors`.
    """
    answer: Answer | list[Answer]
    try:
        call = _call(operation, context, arguments)
        if project:
            call.encode = lambda call, result: http.encode(project(Answer(result, call)))
        await call.admit()
        result = await operation.run(call)  # type: ignore[misc]
    except Exception as error:
        if not operation.mutates:
            raise
        answer = Answer(None, None, refusal_for(error).told(context.caller.language))
    else:
        if type(result) is Raw:
            return result
        answer = [Answer(each, call) for each in result] if operation.returns_list else Answer(result, call)
    return project(answer) if project else answer


async def resolve_branch(operation: Operation, parent: Answer, arguments: Arguments) -> Answer:
    assert parent._call
    call = replace(parent._call, operation=operation, input=_input(operation, arguments))
    return Answer(await operation.run(call), call)  # type: ignore[misc]


async def subscribe(
    operation: Operation, context: Context, arguments: Arguments
) -> AsyncGenerator[Answer, None]:
    position = context.position or Position()
    call = _call(operation, context, arguments | ({"after": position.received} if position.received else {}))
    results: Any = operation.run(call)
    async with aclosing(results):
        async for result in results:
            position.sent = result.cursor
            yield Answer(result, call)


def _call(operation: Operation, context: Context, arguments: Arguments) -> Call:
    return Call(
        operation,
        context.runtime,
        context.caller,
        path={placeholder: arguments[name] for placeholder, name in argument_names(operation).items()},
        input=_input(operation, arguments),
        idempotency_key=arguments.get("idempotencyKey"),
        expected_revision=arguments.get("expectedRevision"),
        attachments=context.attachments,
        graphql=True,
    )


def _input(operation: Operation, arguments: Arguments) -> Any:
    if operation.body:
        return read_as(operation.body, arguments.get("input") or {}, graphql=True)
    if operation.parameters:
        names = operation.parameters.__struct_encode_fields__
        return read_as(
            operation.parameters, {name: arguments[name] for name in names if name in arguments}, graphql=True
        )
    return None

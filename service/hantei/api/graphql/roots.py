"""Running an operation for a root field, whichever executor asks."""

from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import msgspec
from graphql import DocumentNode

from hantei.api.answers import work_out
from hantei.api.inputs import read_as
from hantei.api.operation import Call, Operation, Runtime
from hantei.api.refusals import refusal_for
from hantei.sessions.access import Caller

Arguments = dict[str, Any]


@dataclass(slots=True)
class Context:
    runtime: Runtime
    caller: Caller
    document: DocumentNode | None = None
    """The document, when it has been parsed and validated already."""


class Answer(dict[str, Any]):
    """An operation's result, each field of which becomes plain data when it is first asked for."""

    __slots__ = ("call", "result")

    def __init__(self, result: msgspec.Struct | None, call: Call | None) -> None:
        self.result = result
        self.call = call

    def __missing__(self, field: str) -> Any:
        if self.result is None:
            return None
        value = getattr(self.result, _attributes(type(self.result))[field])
        self[field] = plain = msgspec.to_builtins(value, enc_hook=work_out)
        return plain


@cache
def argument_names(operation: Operation) -> dict[str, str]:
    """By placeholder. A session's `id` is `session`, except in the field that reads the session."""
    names = {name: name for name in operation.placeholders}
    return names | {"id": "session"} if operation.in_session and not operation.branches else names


async def resolve(operation: Operation, context: Context, arguments: Arguments) -> Any:
    """A mutation's refusal is in its payload. A query's is raised, and so goes into `errors`."""
    try:
        call = _call(operation, context, arguments)
        await call.admit()
        result = await operation.run(call)  # type: ignore[misc]
    except Exception as error:
        if not operation.mutates:
            raise
        answer = Answer(None, None)
        answer["refusal"] = msgspec.to_builtins(refusal_for(error).told(context.caller.language))
        return answer
    if operation.returns_list:
        return [Answer(each, call) for each in result]
    answer = Answer(result, call)
    if operation.mutates:
        answer["refusal"] = None
    return answer


async def resolve_branch(operation: Operation, parent: Answer, arguments: Arguments) -> Answer:
    assert parent.call
    call = replace(parent.call, operation=operation, input=_input(operation, arguments))
    return Answer(await operation.run(call), call)  # type: ignore[misc]


async def subscribe(
    operation: Operation, context: Context, arguments: Arguments
) -> AsyncGenerator[Answer, None]:
    call = _call(operation, context, arguments)
    results: Any = operation.run(call)
    async with aclosing(results):
        async for result in results:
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
    )


def _input(operation: Operation, arguments: Arguments) -> Any:
    if operation.body:
        return read_as(operation.body, arguments.get("input") or {}, graphql=True)
    if operation.parameters:
        names = _attributes(operation.parameters)
        return read_as(
            operation.parameters, {name: arguments[name] for name in names if name in arguments}, graphql=True
        )
    return None


@cache
def _attributes(record: Any) -> dict[str, str]:
    return dict(zip(record.__struct_encode_fields__, record.__struct_fields__, strict=True))

"""Executing a prepared document: by its plan if it has one, or else by Strawberry and graphql-core."""

import asyncio
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from functools import partial
from typing import Any

import msgspec
from graphql import GraphQLError, OperationType, execute_sync, located_error
from msgspec.structs import replace

from hantei.api.graphql import roots
from hantei.api.graphql.documents import Documents, Prepared
from hantei.api.graphql.roots import Context
from hantei.api.graphql.schema import Schema
from hantei.api.graphql.variables import variable_errors
from hantei.api.refusals import refusal_for
from hantei.kernel import Refused
from hantei.kernel.records.text import Language
from hantei.sessions.refusals import SHUTTING_DOWN
from hantei.settings import Settings

Result = dict[str, Any]
"""A GraphQL response. It has no `data` if the request failed as a whole."""


class Executor:
    def __init__(self, schema: Schema, settings: Settings) -> None:
        self.schema = schema
        self.documents = Documents(schema, settings)

    async def execute(self, prepared: Prepared, variables: dict[str, Any], context: Context) -> Result:
        """A query or a mutation."""
        language = context.caller.language
        bound = prepared.plan.bind(variables) if prepared.plan else None
        if bound is None and (faults := self._variable_errors(prepared, variables, language)):
            return failure(faults, language)
        if prepared.only_introspects:
            return await self._introspect(prepared, variables, context)
        if bound is None:
            executed = await self.schema.execute(**_for_strawberry(prepared, variables, context))
            return _result(executed.data, executed.errors or (), language)
        data: dict[str, Any] = {}
        errors = []
        for root, arguments in bound:
            if data:
                await asyncio.sleep(0)  # Many cheap fields add up: let other players in between them.
            try:
                data[root.key] = await roots.resolve(root.operation, context, arguments, root.project)
            except Exception as error:
                data[root.key] = None
                errors.append(located_error(error, root.nodes, [root.key]))
        return _result(data, errors, language)

    async def stream(
        self, prepared: Prepared, variables: dict[str, Any], context: Context
    ) -> AsyncGenerator[Result, None]:
        """Any operation. A subscription that fails ends with a result that has only `errors`."""
        language = context.caller.language
        if prepared.operation.operation is not OperationType.SUBSCRIPTION:
            yield await self.execute(prepared, variables, context)
        elif bound := prepared.plan.bind(variables) if prepared.plan else None:
            ((root, arguments),) = bound
            try:
                async with aclosing(roots.subscribe(root.operation, context, arguments)) as answers:
                    async for answer in answers:
                        yield {"data": {root.key: root.project(answer)}}
            except Exception as error:
                yield failure(refusal_for(error), language)
        elif faults := self._variable_errors(prepared, variables, language):
            yield failure(faults, language)
        else:
            results: Any = await self.schema.stream(**_for_strawberry(prepared, variables, context))
            async with aclosing(results):
                async for result in results:
                    yield _result(result.data, result.errors or (), language)

    def _variable_errors(
        self, prepared: Prepared, variables: dict[str, Any], language: Language
    ) -> list[GraphQLError]:
        return variable_errors(self.schema.core, prepared.operation, variables, language)

    async def _introspect(self, prepared: Prepared, variables: dict[str, Any], context: Context) -> Result:
        """The schema is large, and describing it is costly work."""
        name = prepared.operation.name.value if prepared.operation.name else None
        work = partial(
            execute_sync, self.schema.core, prepared.document, variable_values=variables, operation_name=name
        )
        try:
            executed = await context.runtime.service.worker_pool.run(context.caller.address, work)
        except Refused as refused:
            return {"data": None} | failure(refused, context.caller.language)
        return _result(executed.data, executed.errors or (), context.caller.language)


def failure(cause: Refused | Iterable[GraphQLError], language: Language) -> Result:
    """The result of a request that failed as a whole."""
    errors = [located_error(cause)] if isinstance(cause, Refused) else cause
    return {"errors": [_formatted(error, language) for error in errors]}


def is_shutdown(result: Result) -> bool:
    """Whether a subscription ended because this server is stopping."""
    return any(error["extensions"]["code"] == SHUTTING_DOWN.code for error in result.get("errors", ()))


def _for_strawberry(prepared: Prepared, variables: dict[str, Any], context: Context) -> dict[str, Any]:
    name = prepared.operation.name
    return {
        "query": None,
        "variable_values": variables,
        "context_value": replace(
            context,
            document=prepared.document,
            keyed=prepared.may_select_global_ids,
            root_lock=asyncio.Lock(),
        ),
        "operation_name": name.value if name else None,
    }


def _result(data: dict[str, Any] | None, errors: Iterable[GraphQLError], language: Language) -> Result:
    if not errors:
        return {"data": data}
    executed = data is not None or any(error.path for error in errors)
    return ({"data": data} if executed else {}) | failure(errors, language)


def _formatted(error: GraphQLError, language: Language) -> dict[str, Any]:
    cause = error.original_error
    while isinstance(cause, GraphQLError):
        cause = cause.original_error
    if cause is None:
        return {**error.formatted, "extensions": {"code": "INVALID_GRAPHQL", "retryable": False}}
    refusal = refusal_for(cause).told(language)
    return {**error.formatted, "message": refusal.detail, "extensions": msgspec.to_builtins(refusal)}

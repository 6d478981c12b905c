"""The Strawberry schema: one root field for each operation."""

import dataclasses
import inspect
from collections.abc import AsyncGenerator, Callable, Collection, Iterable, Iterator
from contextlib import aclosing
from typing import Annotated, Any

import strawberry
from graphql import GraphQLError, GraphQLSchema
from strawberry.extensions import SchemaExtension
from strawberry.schema.config import StrawberryConfig
from strawberry.types import ExecutionContext
from strawberry.types.field import StrawberryField

from hantei.api.graphql import roots
from hantei.api.graphql.bridge import Bridge
from hantei.api.graphql.definitions import PlainField, output_type
from hantei.api.graphql.global_ids import Keyed, unkeyed
from hantei.api.operation import Operation
from hantei.kernel.records.reason import Refusal
from hantei.kernel.records.shapes import description_of, fields_of, learn_shapes, struct_shape
from hantei.kernel.ruleset import AnyRuleset

PLACEHOLDERS = {
    "session": "The `id` that creating, importing or forking the session gave.",
    "seat": "A seat's `id`, such as `seat-1`.",
    "character": "A character's `id`, such as `character-1`.",
    "invitation": "An invitation's `id`, which is not its code.",
}


class Prevalidated(SchemaExtension):
    """Spares Strawberry from parsing and validating a document that comes from our cache."""

    def on_operation(self) -> Iterator[None]:
        execution = self.execution_context
        if document := execution.context.document:
            execution.graphql_document, execution.pre_execution_errors = document, []
        yield


class Schema(strawberry.Schema):
    bridge: Bridge
    operations: dict[str, Operation]

    @property
    def core(self) -> GraphQLSchema:
        return self._schema

    def process_errors(
        self, errors: list[GraphQLError], execution_context: ExecutionContext | None = None
    ) -> None:
        """Log nothing: an error quotes its document, and a document may hold secrets."""


def build_schema(operations: Iterable[Operation], rulesets: Collection[AnyRuleset]) -> Schema:
    bridge = Bridge(rulesets)
    served = [operation for operation in operations if operation.in_graphql]
    learn_shapes(kind for each in served for kind in (each.result, each.body, each.parameters) if kind)
    fields: dict[str, dict[str, StrawberryField]] = {"Query": {}, "Mutation": {}, "Subscription": {}}
    for operation in served:
        if any(operation.name in names for names in fields.values()):
            raise TypeError(f"two operations are called {operation.name}")
        root = "Mutation" if operation.mutates else "Subscription" if operation.streams else "Query"
        fields[root][operation.name] = _root_field(operation, bridge)
    query, mutation, subscription = (output_type(root, None, fields[root].values()) for root in fields)
    schema = Schema(
        query,
        mutation,
        subscription,
        types=bridge.event_types,
        extensions=[Prevalidated],
        config=StrawberryConfig(auto_camel_case=False),
    )
    schema.bridge, schema.operations = bridge, {operation.name: operation for operation in served}
    return schema


def _root_field(operation: Operation, bridge: Bridge) -> Any:
    async def resolve(info: strawberry.Info, **arguments: Any) -> Any:
        async with info.context.root_lock:
            answer = await roots.resolve(operation, info.context, _given(arguments))
        return _keyed(answer) if info.context.keyed else answer

    async def subscribe(info: strawberry.Info, **arguments: Any) -> AsyncGenerator[Any, None]:
        async with aclosing(roots.subscribe(operation, info.context, _given(arguments))) as answers:
            async for answer in answers:
                yield _keyed(answer) if info.context.keyed else answer

    result = _result(operation, bridge)
    arguments = {**_path_arguments(operation), **_input_arguments(operation, bridge)}
    if operation.streams:
        resolver = _signed(subscribe, arguments, AsyncGenerator[result, None])  # type: ignore[valid-type]
        return strawberry.subscription(resolver, name=operation.name, description=operation.description)
    if operation.returns_list:
        result = list[result]  # type: ignore[valid-type]
    # A refused read is null, and leaves the document's other fields standing.
    resolver = _signed(resolve, arguments, result if operation.mutates else result | None)
    return strawberry.field(resolver, name=operation.name, description=operation.description)


def _branch_field(name: str, operation: Operation, bridge: Bridge) -> Any:
    async def resolve(root: Any, **arguments: Any) -> Any:
        answer = await roots.resolve_branch(operation, unkeyed(root), _given(arguments))
        return _keyed(answer) if type(root) is Keyed else answer

    resolver = _signed(resolve, _input_arguments(operation, bridge), _result(operation, bridge))
    return strawberry.field(resolver, name=name, description=operation.description)


def _keyed(answer: roots.Answer | list[roots.Answer]) -> Any:
    if isinstance(answer, list):
        return [_keyed(each) for each in answer]
    return Keyed(answer, key) if (key := roots.global_id(answer)) else answer


def _result(operation: Operation, bridge: Bridge) -> Any:
    shape = struct_shape(operation.result)
    if not (operation.mutates or operation.branches):
        return bridge.record(shape)
    name = bridge.name(shape.cls)
    name = name.removesuffix("Result") + "Payload" if operation.mutates else name
    if not bridge.has(name, shape.cls):
        fields = bridge.fields(shape, name, all_optional=operation.mutates)
        fields += [_branch_field(field, branch, bridge) for field, branch in operation.branches.items()]
        if operation.mutates:
            meaning = "Why nothing was done. If there is a refusal, the other fields are null."
            fields.append(
                PlainField("refusal", bridge.record(struct_shape(Refusal)) | None, meaning, "refusal")
            )
        bridge.keep(name, shape.cls, output_type(name, description_of(shape.cls), fields))
    return bridge[name]


@dataclasses.dataclass
class Argument:
    annotation: Any
    description: str | None
    required: bool = False


def _path_arguments(operation: Operation) -> dict[str, Argument]:
    meanings = PLACEHOLDERS | ({"id": PLACEHOLDERS["session"]} if operation.in_session else {})
    names = roots.argument_names(operation).values()
    return {name: Argument(strawberry.ID, meanings.get(name), required=True) for name in names}


def _input_arguments(operation: Operation, bridge: Bridge) -> dict[str, Argument]:
    arguments = {}
    if operation.body and (fields := fields_of(shape := struct_shape(operation.body))):
        required = any(field.required for field in fields)
        annotation = bridge.input_record(shape)
        arguments["input"] = Argument(annotation if required else annotation | None, None, required)
    for field in fields_of(struct_shape(operation.parameters)) if operation.parameters else []:
        arguments[field.name] = Argument(*bridge.argument(field, operation.name), field.required)
    if operation.mutates:
        arguments["idempotencyKey"] = Argument(str | None, "Makes a retry safe: send the same key again.")
    if operation.mutates and operation.in_session:
        arguments["expectedRevision"] = Argument(int | None, "Refuse unless the session is at this revision.")
    return arguments


def _signed(resolver: Callable[..., Any], arguments: dict[str, Argument], result: Any) -> Any:
    """Give a resolver the signature from which Strawberry reads a field's arguments and type."""
    first = next(iter(inspect.signature(resolver).parameters.values()))
    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.KEYWORD_ONLY,
            annotation=Annotated[argument.annotation, strawberry.argument(description=argument.description)],
            default=inspect.Parameter.empty if argument.required else strawberry.UNSET,
        )
        for name, argument in arguments.items()
    ]
    resolver.__signature__ = inspect.Signature([first, *parameters], return_annotation=result)  # type: ignore[attr-defined]
    return resolver


def _given(arguments: roots.Arguments) -> roots.Arguments:
    return {name: value for name, value in arguments.items() if value is not strawberry.UNSET}

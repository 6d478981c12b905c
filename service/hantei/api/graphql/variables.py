"""What is wrong with an operation's variables, in the words that REST has for a body."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, Final

import graphql
from graphql import GraphQLError, GraphQLSchema, OperationDefinitionNode
from msgspec import inspect as mi

from hantei.kernel.inputs import wording
from hantei.kernel.inputs.faults import MAX_FAULTS, field_at
from hantei.kernel.records.text import Language, Text

_SCALARS: Final[dict[str, mi.Type]] = {
    "Boolean": mi.BoolType(),
    "Float": mi.FloatType(),
    "ID": mi.UnionType((mi.StrType(), mi.IntType())),
    "Int": mi.IntType(),
    "String": mi.StrType(),
}
_TOO_LARGE: Final = Text(
    "the number is past what GraphQL's Int holds", "数値が GraphQL の Int の範囲を超えています"
)
_NOT_ONE: Final = Text("it must have exactly one of {names}", "{names} のうち、ちょうど1つを指定してください")


def variable_errors(
    schema: GraphQLSchema, operation: OperationDefinitionNode, variables: dict[str, Any], language: Language
) -> list[GraphQLError]:
    """An error for each faulty place. graphql-core decides whether there are any."""
    definitions = operation.variable_definitions or ()
    if not isinstance(graphql.get_variable_values(schema, definitions, variables, max_errors=1), list):
        return []
    errors = (
        GraphQLError(f"{place}: {problem[language]}", definition)
        for definition in definitions
        for place, problem in _field_faults(
            variables,
            definition.variable.name.value,
            graphql.type_from_ast(schema, definition.type),
            f"${definition.variable.name.value}",
            has_default=definition.default_value is not None,
        )
    )
    return list(islice(errors, MAX_FAULTS))


def _field_faults(
    given: dict[str, Any], name: str, kind: Any, place: str, *, has_default: bool
) -> Iterator[tuple[str, Text]]:
    if name in given:
        yield from _faults(given[name], kind, place)
    elif graphql.is_non_null_type(kind) and not has_default:
        yield place, wording.missing(_expected(kind))


def _faults(value: Any, kind: Any, place: str) -> Iterator[tuple[str, Text]]:
    present = graphql.get_nullable_type(kind)
    if isinstance(present, graphql.GraphQLList) and isinstance(value, list):
        for index, item in enumerate(value):
            yield from _faults(item, present.of_type, f"{place}[{index}]")
    elif isinstance(present, graphql.GraphQLList) and value is not None:
        yield from _faults(value, present.of_type, place)  # One value serves as a list of one.
    elif isinstance(present, graphql.GraphQLInputObjectType) and isinstance(value, dict):
        yield from _object_faults(value, present, place)
    elif graphql.coerce_input_value(value, kind) is graphql.Undefined:
        too_large = present is graphql.GraphQLInt and type(value) is int
        yield place, _TOO_LARGE if too_large else wording.must_be(_expected(kind), value)


def _object_faults(
    given: dict[str, Any], kind: graphql.GraphQLInputObjectType, place: str
) -> Iterator[tuple[str, Text]]:
    for name in given:
        if name not in kind.fields:
            yield field_at(place, name), wording.unknown_field(name, kind.fields)
    for name, field in kind.fields.items():
        has_default = not graphql.is_required_input_field(field)
        yield from _field_faults(given, name, field.type, field_at(place, name), has_default=has_default)
    if kind.is_one_of and (len(given) != 1 or None in given.values()):
        yield place, _NOT_ONE.format(names=Text.listing(kind.fields))


def _expected(kind: Any) -> Text:
    present = graphql.get_nullable_type(kind)
    if isinstance(present, graphql.GraphQLEnumType):
        return wording.one_of(present.values)
    if isinstance(present, graphql.GraphQLList):
        return wording.A_LIST
    if isinstance(present, graphql.GraphQLInputObjectType):
        return wording.AN_OBJECT
    return wording.expected_of(_SCALARS.get(present.name, mi.AnyType()))

"""A plan's arguments in the usual case, where each is a variable and all are valid.

graphql-core finds the variables' types anew for each request, and walks each value twice. Whatever is not
plainly right is still left to it, so it alone says what is wrong.
"""

from typing import Any, Final

import graphql
from graphql import FieldNode, GraphQLInputObjectType, GraphQLList, GraphQLNonNull, VariableNode

_LEAVES: Final = (graphql.GraphQLScalarType, graphql.GraphQLEnumType)


class Unusual(Exception):
    """A value that is not valid, or is valid only by one of the specification's allowances."""


class Variables:
    """An operation's variables, with their types."""

    def __init__(self, schema: graphql.GraphQLSchema, operation: graphql.OperationDefinitionNode) -> None:
        self._definitions = [
            (each.variable.name.value, graphql.type_from_ast(schema, each.type), each.default_value)
            for each in operation.variable_definitions or ()
        ]

    def coerced(self, given: dict[str, Any]) -> dict[str, Any]:
        values = {}
        for name, kind, default in self._definitions:
            if default and given.get(name) is None:
                raise Unusual
            if name in given or type(kind) is GraphQLNonNull:
                values[name] = _coerced(given.get(name), kind)
        return values


def variables_passed_to(node: FieldNode) -> dict[str, str]:
    """By argument, the variable that a field is given, less the arguments that are written out."""
    arguments = {each.name.value: each.value for each in node.arguments or ()}
    return {name: value.name.value for name, value in arguments.items() if isinstance(value, VariableNode)}


def _coerced(value: Any, kind: Any) -> Any:
    """No argument or input field of our schema has a default, so there is none to fill in."""
    if type(kind) is GraphQLNonNull:
        kind = kind.of_type
    elif value is None:
        return None
    if type(kind) is GraphQLList and type(value) is list:
        return [_coerced(item, kind.of_type) for item in value]
    if type(kind) is GraphQLInputObjectType and type(value) is dict and not kind.is_one_of:
        fields = {}
        for name, field in kind.fields.items():
            if name in value:
                fields[name] = _coerced(value[name], field.type)
            elif type(field.type) is GraphQLNonNull:
                raise Unusual
        if len(fields) == len(value):
            return fields
    elif value is not None and isinstance(kind, _LEAVES):
        try:
            return kind.coerce_input_value(value)
        except graphql.GraphQLError:
            pass
    raise Unusual

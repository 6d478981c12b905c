"""Which of Hantei's operations a case is for."""

from functools import cache
from typing import Any

from schemathesis import Case
from schemathesis.specs.graphql.schemas import GraphQLOperationDefinition

from hantei import registry
from hantei.api.operation import Operation
from hantei.api.operations import all_operations


def is_graphql(case: Case[Any]) -> bool:
    return isinstance(case.operation.definition, GraphQLOperationDefinition)


def operation_of(case: Case[Any]) -> Operation | None:
    """None for one of a ruleset that the server has and this environment has not."""
    definition = case.operation.definition
    if isinstance(definition, GraphQLOperationDefinition):
        return _by_name(graphql=True).get(definition.field_name)
    return _by_name(graphql=False).get(definition.raw.get("operationId"))


@cache
def _by_name(*, graphql: bool) -> dict[str, Operation]:
    operations = all_operations(registry.load())
    return {each.name: each for each in operations if (each.in_graphql if graphql else each.in_rest)}

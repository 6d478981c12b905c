"""A plan's own reading of its variables agrees with graphql-core's, or leaves them to it."""

from collections import Counter
from random import Random

import graphql
import pytest

from hantei.api.graphql.projection import plan_for
from tests.support.selections import schema

ODD_VALUES = [None, True, 0, 2.0, 2.5, 2**31, "", "7", [], [None], [[1]], {}, {"unknown": 1}]
LEAVES = {"Int": 3, "Float": 0.5, "Boolean": False, "String": "text", "ID": "id", "JSON": {"any": [1]}}
MISSING = object()


def value_for(kind, rng):
    """Nearly always a valid one."""
    if rng.random() < 0.04:
        return rng.choice([MISSING, *ODD_VALUES])
    if not graphql.is_non_null_type(kind) and rng.random() < 0.6:
        return rng.choice([MISSING, MISSING, None])
    kind = graphql.get_nullable_type(kind)
    if graphql.is_list_type(kind):
        items = [value_for(kind.of_type, rng) for _ in range(rng.randrange(3))]
        return [item for item in items if item is not MISSING]
    if graphql.is_input_object_type(kind):
        return values_for(kind.fields, rng) | ({"unknown": 1} if rng.random() < 0.02 else {})
    return rng.choice(list(kind.values)) if graphql.is_enum_type(kind) else LEAVES[kind.name]


def values_for(fields, rng):
    values = {name: value_for(field.type, rng) for name, field in fields.items()}
    return {name: value for name, value in values.items() if value is not MISSING}


def by_graphql_core(operation, field, variables):
    values = graphql.get_variable_values(schema().core, operation.variable_definitions, variables)
    if isinstance(values, list):
        return None
    try:
        return graphql.get_argument_values(field, operation.selection_set.selections[0], values)
    except graphql.GraphQLError:
        return None


def prepared(query):
    document = graphql.parse(query)
    operation = graphql.get_operation_ast(document)
    return operation, plan_for(schema(), document, operation)


def test_every_mutation_is_given_what_graphql_core_would_give_it():
    rng, verdicts = Random(1), Counter()
    for name, field in schema().core.mutation_type.fields.items():
        declared = ", ".join(f"${each}: {argument.type}" for each, argument in field.args.items())
        passed = ", ".join(f"{each}: ${each}" for each in field.args)
        operation, plan = prepared(f"mutation ({declared}) {{ {name}({passed}) {{ __typename }} }}")
        for _ in range(20):
            variables = values_for(field.args, rng)
            bound, expected = plan.bind(variables), by_graphql_core(operation, field, variables)
            assert repr(bound and bound[0][1]) == repr(expected), (name, variables)
            verdicts[expected is None] += 1
    assert min(verdicts[True], verdicts[False]) > 500


@pytest.mark.parametrize(
    ("variables", "session"),
    [({}, "usual"), ({"id": "other"}, "other"), ({"id": 7}, "7"), ({"id": None}, None)],
)
def test_a_variables_default_stands_in_only_when_it_is_left_out(variables, session):
    _, plan = prepared('mutation ($id: ID = "usual") { choHanUndo(session: $id) { revision } }')
    bound = plan.bind(variables)
    assert (bound and bound[0][1]["session"]) == session


def test_no_argument_or_input_field_has_a_default_that_a_plan_would_miss():
    core = schema().core
    inputs = [kind.fields for kind in core.type_map.values() if graphql.is_input_object_type(kind)]
    roots = (core.query_type, core.mutation_type, core.subscription_type)
    arguments = [field.args for root in roots for field in root.fields.values()]
    defaults = {(each.default, each.default_value) for group in inputs + arguments for each in group.values()}
    assert defaults == {(None, graphql.Undefined)}

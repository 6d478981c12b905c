"""The GraphQL schema that the tests' servers have, and documents that select everything from it."""

from functools import cache

from hantei.api.graphql.schema import build_schema
from hantei.api.operations import all_operations
from hantei.testing.drivers.documents import Documents
from tests.support.rulesets import ALL_RULESETS


@cache
def schema():
    return build_schema(all_operations(ALL_RULESETS), ALL_RULESETS.values())


@cache
def _documents(ruleset):
    return Documents(schema(), ruleset)


def event_types(ruleset):
    return _documents(ruleset).event_types


def document(name, ruleset, selection=None):
    return _documents(ruleset).operation(name, selection)

"""GraphQL documents that select everything, written from the schema as a client's generator would."""

from functools import cache

import graphql

from hantei.api.graphql.schema import build_schema
from hantei.api.operations import all_operations
from tests.support.rulesets import ALL_RULESETS


@cache
def schema():
    return build_schema(all_operations(ALL_RULESETS), ALL_RULESETS.values())


def event_types(ruleset):
    return [schema().core.get_type(schema().bridge.name(event)) for event in ruleset.events.values()]


def everything(kind, ruleset):
    """The selection set of all that a type has, less the fields that take arguments."""
    kind = graphql.get_named_type(kind)
    if graphql.is_leaf_type(kind):
        return ""
    if graphql.is_union_type(kind):
        return "{" + " ".join(f"... on {each.name} {everything(each, ruleset)}" for each in kind.types) + "}"
    shared = [name for interface in kind.interfaces for name in interface.fields]
    own = {name: field for name, field in kind.fields.items() if name not in shared and not field.args}
    parts = [name + everything(field.type, ruleset) for name, field in own.items()]
    if graphql.is_interface_type(kind):
        with_facts = [each for each in event_types(ruleset) if len(each.fields) > len(kind.fields)]
        parts += [f"... on {each.name} {everything(each, ruleset)}" for each in with_facts]
    return "{" + " ".join(parts) + "}"


@cache
def document(name, ruleset, selection=None):
    """An operation on one root field, with a variable for each argument."""
    core = schema().core
    roots = {"query": core.query_type, "mutation": core.mutation_type, "subscription": core.subscription_type}
    kind, field = next((kind, root.fields[name]) for kind, root in roots.items() if name in root.fields)
    variables = ", ".join(f"${argument}: {each.type}" for argument, each in field.args.items())
    arguments = ", ".join(f"{argument}: ${argument}" for argument in field.args)
    return f"{kind} ({variables}) {{ {name}({arguments}) {selection or everything(field.type, ruleset)} }}"

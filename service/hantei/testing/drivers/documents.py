"""GraphQL documents that select everything, written from the schema as a client's generator would."""

from functools import cache
from typing import Any

import graphql

from hantei.api.graphql.definitions import GlobalIdField
from hantei.api.graphql.schema import Schema
from hantei.kernel.ruleset import AnyRuleset


class Documents:
    """Those of one ruleset, whose events are the only ones that they select."""

    def __init__(self, schema: Schema, ruleset: AnyRuleset) -> None:
        core = schema.core
        roots = {
            "query": core.query_type,
            "mutation": core.mutation_type,
            "subscription": core.subscription_type,
        }
        self.event_types: list[Any] = [
            core.get_type(schema.bridge.name(event)) for event in ruleset.events.values()
        ]
        self._root_fields = {
            name: (kind, field) for kind, root in roots.items() if root for name, field in root.fields.items()
        }
        self._session = self._root_fields[f"{ruleset.prefix}Session"][1].type
        self._everything = cache(self._selection_of)

    def operation(self, name: str, selection: str | None = None) -> str:
        """An operation on one root field, with a variable for each argument."""
        kind, field = self._root_fields[name]
        variables = ", ".join(f"${argument}: {each.type}" for argument, each in field.args.items())
        arguments = ", ".join(f"{argument}: ${argument}" for argument in field.args)
        return f"{kind} ({variables}) {{ {name}({arguments}) {selection or self._everything(field.type)} }}"

    def of_session(self, field: str) -> str:
        """The selection set for one of a session's fields."""
        return self._everything(self._session.fields[field].type)

    def _selection_of(self, wrapped: Any) -> str:
        """All that a type has, less the fields that take arguments and the keys that REST does not have."""
        kind: Any = graphql.get_named_type(wrapped)
        if graphql.is_union_type(kind):
            return "{" + " ".join(map(self._fragment, kind.types)) + "}"
        if graphql.is_leaf_type(kind):
            return ""
        shared = [name for interface in kind.interfaces for name in interface.fields]
        own = {
            name: field
            for name, field in kind.fields.items()
            if not (name in shared or field.args or _is_global_id(field))
        }
        parts = [name + self._everything(field.type) for name, field in own.items()]
        if graphql.is_interface_type(kind):
            parts += [
                self._fragment(each) for each in self.event_types if len(each.fields) > len(kind.fields)
            ]
        return "{" + " ".join(parts) + "}"

    def _fragment(self, kind: Any) -> str:
        return f"... on {kind.name} {self._everything(kind)}"


def _is_global_id(field: graphql.GraphQLField) -> bool:
    return isinstance(field.extensions["strawberry-definition"], GlobalIdField)

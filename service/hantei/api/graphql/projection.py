"""A validated document, compiled to Python that picks its fields out of plain results.

Only root fields do anything: below them there is no resolver to call and no error to locate. A document that
needs more, such as introspection or a nested field with arguments, gets no plan and goes to graphql-core.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Final, NamedTuple

import graphql
from graphql import DocumentNode, FieldNode, GraphQLObjectType, OperationDefinitionNode, SelectionSetNode
from msgspec import UNSET

from hantei.api.graphql import global_ids
from hantei.api.graphql.arguments import Unusual, Variables, variables_passed_to
from hantei.api.graphql.bridge import TAG
from hantei.api.graphql.definitions import GlobalIdField
from hantei.api.graphql.roots import Arguments, global_id
from hantei.api.graphql.schema import Schema
from hantei.api.operation import Operation

MOST_CONDITIONS: Final = 4
"""Each variable that `@skip` or `@include` tests doubles the projections that a plan may keep."""

KEY_FUNCTIONS: Final = {
    "of_answer": global_id,
    "of_value": global_ids.of_value,
    "of_items": global_ids.of_items,
}

Project = Callable[..., Any]
"""Takes a value and, if it is a union's member with a `globalId` selected in it, the value's key."""


@dataclass(frozen=True, slots=True)
class Root:
    key: str
    nodes: list[FieldNode]
    field: graphql.GraphQLField
    operation: Operation
    project: Project
    passed: dict[str, str]
    """By argument, its variable, where it is one."""


Bound = list[tuple[Root, Arguments]]


class Plan:
    def __init__(
        self, schema: Schema, document: DocumentNode, operation: OperationDefinitionNode, survey: "Survey"
    ):
        self._schema, self._document, self._operation = schema, document, operation
        self._tested = sorted(survey.tested)
        self._roots: dict[tuple[object, ...], list[Root]] = {}
        self._variables = None if survey.has_literal_arguments else Variables(schema.core, operation)

    def bind(self, variables: dict[str, Any]) -> Bound | None:
        """Each root field with its arguments; None if there is an error, for graphql-core to report."""
        if self._variables:
            try:
                return self._bind_plainly(self._variables.coerced(variables))
            except (Unusual, RecursionError):
                pass
        return self._bind_by_graphql_core(variables)

    def _bind_plainly(self, values: dict[str, Any]) -> Bound | None:
        if (roots := self._roots_under(values)) is None:
            return None
        return [
            (root, {name: values[each] for name, each in root.passed.items() if each in values})
            for root in roots
        ]

    def _bind_by_graphql_core(self, variables: dict[str, Any]) -> Bound | None:
        definitions = self._operation.variable_definitions or ()
        values = graphql.get_variable_values(self._schema.core, definitions, variables, max_errors=1)
        if isinstance(values, list) or (roots := self._roots_under(values.coerced)) is None:
            return None
        try:
            return [(root, graphql.get_argument_values(root.field, root.nodes[0], values)) for root in roots]
        except graphql.GraphQLError:
            return None

    def _roots_under(self, values: dict[str, Any]) -> list[Root] | None:
        """Those that `@skip` and `@include` leave in; None if either is given null."""
        conditions = tuple(map(values.get, self._tested))
        if None in conditions:
            return None
        if conditions not in self._roots:
            compiler = Compiler(
                self._schema, self._document, dict(zip(self._tested, conditions, strict=True))
            )
            self._roots[conditions] = list(compiler.roots(self._operation))
        return self._roots[conditions]


def plan_for(schema: Schema, document: DocumentNode, operation: OperationDefinitionNode) -> Plan | None:
    survey = Survey()
    graphql.visit(document, survey)
    if not survey.plain or len(survey.tested) > MOST_CONDITIONS:
        return None
    everything = Compiler(schema, document, conditions=None)
    root_type = schema.core.get_root_type(operation.operation)
    assert root_type
    for nodes in everything.collect(root_type, [operation.selection_set]).values():
        served = schema.operations.get(nodes[0].name.value)
        if served is None:
            return None
        result = graphql.get_named_type(root_type.fields[served.name].type)
        if served.branches and isinstance(result, GraphQLObjectType):
            selected = everything.collect(result, _below(nodes)).values()
            if any(each[0].name.value in served.branches for each in selected):
                return None
    return Plan(schema, document, operation, survey)


class Survey(graphql.Visitor):
    def __init__(self) -> None:
        super().__init__()
        self.plain = True
        self.tested: set[str] = set()
        self.has_literal_arguments = False

    def enter_field(self, node: FieldNode, *_: object) -> None:
        self.has_literal_arguments |= len(variables_passed_to(node)) < len(node.arguments or ())

    def enter_directive(self, node: graphql.DirectiveNode, *_: object) -> None:
        self.plain &= node.name.value in ("skip", "include")
        values = (argument.value for argument in node.arguments or ())
        self.tested |= {value.name.value for value in values if isinstance(value, graphql.VariableNode)}


class Place(NamedTuple):
    """The Python that reaches a value. An event and all in it are dicts, and everything else a record."""

    code: str
    depth: int = 0
    in_event: bool = False
    key: str | None = None
    """The Python for its `globalId`, run only where one is selected. None for a root field's answer."""

    @property
    def global_id(self) -> str:
        return self.key or f"of_answer({self.code})"

    def below(self, name: str, attribute: str, *, omissible: bool = False) -> "Place":
        code = f"{self.code}[{name!r}]" if self.in_event else f"{self.code}.{attribute}"
        if omissible:
            code = f"{self.code}.get({name!r})" if self.in_event else f"(None if {code} is UNSET else {code})"
        return self._replace(code=code, key=f"of_value({self.global_id} + {'/' + name!r}, {code})")


class Compiler:
    """Writes one expression for each root field. All that it takes from the document is quoted by `repr`."""

    def __init__(
        self, schema: Schema, document: DocumentNode, conditions: Mapping[str, object] | None
    ) -> None:
        self._schema = schema
        self._conditions = conditions
        """None takes every selection as included."""
        definitions = (
            each for each in document.definitions if isinstance(each, graphql.FragmentDefinitionNode)
        )
        self._fragments = {fragment.name.value: fragment for fragment in definitions}
        self._names: dict[str, object] = {"__builtins__": {}, "UNSET": UNSET, **KEY_FUNCTIONS}

    def roots(self, operation: OperationDefinitionNode) -> Iterator[Root]:
        root_type = self._schema.core.get_root_type(operation.operation)
        assert root_type
        for key, nodes in self.collect(root_type, [operation.selection_set]).items():
            name = nodes[0].name.value
            field = root_type.fields[name]
            project = self._function(self._value(field.type, root_type, nodes, Place("data")))
            served = self._schema.operations[name]
            yield Root(key, nodes, field, served, project, variables_passed_to(nodes[0]))

    def collect(
        self, on: GraphQLObjectType, selection_sets: Iterable[SelectionSetNode]
    ) -> dict[str, list[FieldNode]]:
        """The specification's CollectFields: the fields that apply to a type, by response key."""
        fields: dict[str, list[FieldNode]] = {}
        visited: set[str] = set()

        def gather(selections: SelectionSetNode) -> None:
            for node in filter(self._included, selections.selections):
                if isinstance(node, FieldNode):
                    fields.setdefault((node.alias or node.name).value, []).append(node)
                elif isinstance(node, graphql.InlineFragmentNode):
                    if self._applies(node.type_condition, on):
                        gather(node.selection_set)
                elif isinstance(node, graphql.FragmentSpreadNode) and node.name.value not in visited:
                    visited.add(node.name.value)
                    fragment = self._fragments[node.name.value]
                    if self._applies(fragment.type_condition, on):
                        gather(fragment.selection_set)

        for selections in selection_sets:
            gather(selections)
        return fields

    def _value(self, kind: Any, owner: GraphQLObjectType, nodes: list[FieldNode], at: Place) -> str:
        if graphql.is_leaf_type(graphql.get_named_type(kind)):
            return at.code
        present = graphql.get_nullable_type(kind)
        if isinstance(present, graphql.GraphQLList):
            item = Place(f"item{at.depth}", at.depth + 1, at.in_event, at.key and f"key{at.depth}")
            loop = f"{item.code} in {at.code}"
            if at.key and self._selects_global_id(_below(nodes)):
                loop = f"{item.code}, {item.key} in of_items({at.key}, {at.code})"
            code = f"[{self._value(present.of_type, owner, nodes, item)} for {loop}]"
        elif isinstance(present, GraphQLObjectType):
            code = self._object(present, nodes, at)
        else:
            at = at._replace(in_event=at.in_event or graphql.is_interface_type(present))
            name = f"by_type{len(self._names)}"
            self._names[name] = ByType(lambda tag: self._member(owner, nodes, tag, at.in_event))
            key = f", {at.global_id}" if self._selects_global_id(_below(nodes)) else ""
            code = f"{name}[{at.below('type', TAG).code}]({at.code}{key})"
        return code if present is not kind else f"(None if {at.code} is None else {code})"

    def _object(self, kind: GraphQLObjectType, nodes: list[FieldNode], at: Place) -> str:
        entries = []
        for key, below in self.collect(kind, _below(nodes)).items():
            name = below[0].name.value
            if name == "__typename":
                entries.append(f"{key!r}: {kind.name!r}")
                continue
            field = kind.fields[name]
            definition = field.extensions["strawberry-definition"]
            if isinstance(definition, GlobalIdField):
                entries.append(f"{key!r}: {at.global_id}")
            else:
                place = at.below(name, definition.attribute, omissible=definition.omissible)
                entries.append(f"{key!r}: {self._value(field.type, kind, below, place)}")
        return f"{{{', '.join(entries)}}}"

    def _selects_global_id(self, selection_sets: Iterable[SelectionSetNode]) -> bool:
        """At any depth, and on any type."""
        for selections in selection_sets:
            for node in selections.selections:
                if isinstance(node, FieldNode) and node.name.value == global_ids.FIELD:
                    return True
                inner: Any = node
                if isinstance(node, graphql.FragmentSpreadNode):
                    inner = self._fragments[node.name.value]
                if self._selects_global_id(_below([inner])):
                    return True
        return False

    def _member(
        self, owner: GraphQLObjectType, nodes: list[FieldNode], tag: object, in_event: bool
    ) -> Project:
        kind = self._schema.core.get_type(self._schema.bridge.member(owner.name, nodes[0].name.value, tag))
        assert isinstance(kind, GraphQLObjectType)
        return self._function(self._object(kind, nodes, Place("data", in_event=in_event, key="key")))

    def _function(self, expression: str) -> Project:
        project: Project = eval(f"lambda data, key=None: {expression}", self._names)
        return project

    def _included(self, node: graphql.SelectionNode) -> bool:
        if self._conditions is None:
            return True
        for directive in node.directives or ():
            value: Any = (directive.arguments or ())[0].value
            holds = (
                self._conditions[value.name.value] if isinstance(value, graphql.VariableNode) else value.value
            )
            if holds == (directive.name.value == "skip"):
                return False
        return True

    def _applies(self, condition: graphql.NamedTypeNode | None, on: GraphQLObjectType) -> bool:
        named: Any = self._schema.core.get_type(condition.name.value) if condition else on
        return named is on or (graphql.is_abstract_type(named) and self._schema.core.is_sub_type(named, on))


class ByType(dict[object, Project]):
    """An interface has hundreds of members, so each one's projection is written when it first turns up."""

    def __init__(self, write: Callable[[object], Project]) -> None:
        self._write = write

    def __missing__(self, tag: object) -> Project:
        self[tag] = project = self._write(tag)
        return project


def _below(nodes: list[FieldNode]) -> list[SelectionSetNode]:
    return [node.selection_set for node in nodes if node.selection_set]

"""Refusing a document that is too much with its fragments expanded, before validating it."""

from collections import Counter
from typing import Final

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
)

from hantei.api import refusals
from hantei.api.graphql.schema import Schema
from hantei.settings import Settings

MOST_REPEATS: Final = 250
"""Validation compares the fields of one name pair by pair."""
INTROSPECTION_COSTS: Final = {"__schema": 500, "__type": 50}
LISTS_OF_A_TYPE: Final = frozenset({"fields", "inputFields", "interfaces", "possibleTypes"})
COPY_COST: Final = 20
"""Of an object under an alias, which sends it all once more."""

Path = tuple[str, ...]


class Measure:
    def __init__(self, document: DocumentNode, schema: Schema, settings: Settings) -> None:
        fragments = (each for each in document.definitions if isinstance(each, FragmentDefinitionNode))
        self._fragments = list(fragments)
        self._by_name = {fragment.name.value: fragment for fragment in self._fragments}
        self._walked: set[int] = set()
        self._operations = schema.operations
        self._limits = {
            "max-graphql-tokens": settings.max_graphql_tokens,
            "max-graphql-aliases": settings.max_graphql_aliases,
            "max-graphql-cost": settings.max_graphql_cost,
        }
        self._max_depth = settings.max_graphql_depth
        self._used: Counter[str] = Counter()
        self._repeats: Counter[Path] = Counter()
        self._names: dict[Path, str] = {}
        """The name of the field at each place in the answer."""

    def roots(self, operation: OperationDefinitionNode) -> list[str]:
        """Measure an operation, and return the names of its root fields."""
        del self._used["max-graphql-aliases"], self._used["max-graphql-cost"]
        self._names = {}
        self._walk(operation.selection_set, (), ())
        return [name for place, name in self._names.items() if len(place) == 1]

    @property
    def cost(self) -> int:
        """Of the operation that was measured last."""
        return self._used["max-graphql-cost"]

    def walk_unused_fragments(self) -> None:
        for fragment in self._fragments:
            if id(fragment.selection_set) not in self._walked:
                self._walk(fragment.selection_set, ("",), ())

    def _walk(self, selections: SelectionSetNode, path: Path, within: Path) -> None:
        if len(path) >= self._max_depth or len(within) > 4 * self._max_depth:
            raise refusals.OVER_LIMIT(setting="max-graphql-depth", limit=self._max_depth)
        self._walked.add(id(selections))
        for node in selections.selections:
            self._spend("max-graphql-tokens", 1)
            if isinstance(node, FieldNode):
                self._field(node, path, within)
            elif isinstance(node, InlineFragmentNode):
                self._walk(node.selection_set, path, (*within, ""))
            elif isinstance(node, FragmentSpreadNode):
                name = node.name.value
                self._repeat((*path, "..."))
                if name in self._by_name and name not in within:
                    self._walk(self._by_name[name].selection_set, path, (*within, name))

    def _field(self, node: FieldNode, path: Path, within: Path) -> None:
        here = (*path, (node.alias or node.name).value)
        self._repeat(here)
        self._spend("max-graphql-aliases", bool(node.alias))
        if here not in self._names:
            self._names[here] = node.name.value
            self._spend("max-graphql-cost", self._cost(node, path))
        if node.selection_set:
            self._walk(node.selection_set, here, within)

    def _cost(self, node: FieldNode, path: Path) -> int:
        name = node.name.value
        root = self._names.get(path[:1], "") if path else name
        operation = self._operations.get(root)
        if not path:
            return operation.cost if operation else INTROSPECTION_COSTS.get(name, 0)
        if root in INTROSPECTION_COSTS:
            return self._cost_in_introspection(node, path, INTROSPECTION_COSTS[root])
        if operation and len(path) == 1 and name in operation.branches:
            return operation.branches[name].cost
        if operation and len(path) == 1 and name in operation.field_costs:
            return operation.field_costs[name]
        return COPY_COST if node.alias and node.selection_set else 0

    def _cost_in_introspection(self, node: FieldNode, path: Path, root_cost: int) -> int:
        """An alias repeats the work of the root field, and a list within a list multiplies it."""
        above = {self._names[path[:end]] for end in range(1, len(path) + 1)}
        if node.name.value in LISTS_OF_A_TYPE and above & LISTS_OF_A_TYPE:
            return 2 * root_cost
        if node.alias:
            return root_cost if node.selection_set else root_cost // 10
        return 0

    def _repeat(self, place: Path) -> None:
        self._repeats[place] += 1
        if self._repeats[place] > MOST_REPEATS:
            raise refusals.OVER_LIMIT(setting="repeats of one field", limit=MOST_REPEATS)

    def _spend(self, setting: str, amount: int) -> None:
        self._used[setting] += amount
        if self._used[setting] > self._limits[setting]:
            raise refusals.OVER_LIMIT(setting=setting, limit=self._limits[setting])

"""Parsing, measuring and validating a GraphQL document, once for each that we see."""

import asyncio
from collections import Counter, OrderedDict
from dataclasses import dataclass
from typing import Final

from graphql import (
    DocumentNode,
    FieldNode,
    FragmentDefinitionNode,
    FragmentSpreadNode,
    GraphQLError,
    InlineFragmentNode,
    OperationDefinitionNode,
    SelectionSetNode,
    get_operation_ast,
    parse,
    validate,
)

from hantei.api import refusals
from hantei.api.graphql.projection import Plan, plan_for
from hantei.api.graphql.schema import Schema
from hantei.settings import Settings

CACHED_CHARACTERS: Final = 300_000
"""A parsed document takes about a hundred times the room of its text."""
LEAST_WEIGHT: Final = 500
OFF_THE_LOOP: Final = 1000
"""A document of this many characters is prepared in a thread."""
MOST_REPEATS: Final = 250
"""Validation compares the fields of one name pair by pair."""


class Invalid(Exception):
    """A request that cannot be executed at all."""

    def __init__(self, errors: list[GraphQLError]) -> None:
        self.errors = errors


@dataclass(frozen=True, slots=True)
class Prepared:
    document: DocumentNode
    operation: OperationDefinitionNode
    plan: Plan | None


class Documents:
    def __init__(self, schema: Schema, settings: Settings) -> None:
        self._schema = schema
        self._settings = settings
        self._cache: OrderedDict[tuple[str, str | None], Prepared] = OrderedDict()
        self._weight = 0

    async def prepare(self, query: str, operation_name: str | None) -> Prepared:
        key = (query, operation_name)
        if prepared := self._cache.get(key):
            self._cache.move_to_end(key)
            return prepared
        prepared = (
            await asyncio.to_thread(self._prepare, *key) if len(query) > OFF_THE_LOOP else self._prepare(*key)
        )
        if self._cache.setdefault(key, prepared) is prepared:
            self._weight += max(len(query), LEAST_WEIGHT)
        while self._weight > CACHED_CHARACTERS:
            (forgotten, _), _ = self._cache.popitem(last=False)
            self._weight -= max(len(forgotten), LEAST_WEIGHT)
        return prepared

    def _prepare(self, query: str, operation_name: str | None) -> Prepared:
        settings = self._settings
        try:
            document = parse(query, max_tokens=settings.max_graphql_tokens, allow_empty_selection_sets=False)
        except GraphQLError as error:
            if f"{settings.max_graphql_tokens} tokens" in error.message:
                raise refusals.OVER_LIMIT(
                    setting="max-graphql-tokens", limit=settings.max_graphql_tokens
                ) from None
            raise Invalid([error]) from None
        measure = Measure(document, self._schema, settings)
        for definition in document.definitions:
            if isinstance(definition, OperationDefinitionNode):
                measure.walk(definition.selection_set)
        measure.walk_unused_fragments()
        if errors := validate(self._schema.core, document, max_errors=20):
            raise Invalid(errors)
        if not (operation := get_operation_ast(document, operation_name)):
            raise Invalid([GraphQLError("`operationName` must name one of the document's operations.")])
        plan = plan_for(self._schema, document, operation) if settings.compile_graphql else None
        return Prepared(document, operation, plan)


class Measure:
    """Refuses a document that is too much with its fragments expanded, before validation labours on it."""

    def __init__(self, document: DocumentNode, schema: Schema, settings: Settings) -> None:
        fragments = (each for each in document.definitions if isinstance(each, FragmentDefinitionNode))
        self._fragments = list(fragments)
        self._by_name = {fragment.name.value: fragment for fragment in self._fragments}
        self._walked: set[int] = set()
        self._schema = schema
        self._limits = {
            "max-graphql-tokens": settings.max_graphql_tokens,
            "max-graphql-aliases": settings.max_graphql_aliases,
            "max-graphql-cost": settings.max_graphql_cost,
        }
        self._max_depth = settings.max_graphql_depth
        self._used: Counter[str] = Counter()
        self._repeats: Counter[tuple[str, ...]] = Counter()

    def walk(
        self, selections: SelectionSetNode, path: tuple[str, ...] = (), within: tuple[str, ...] = ()
    ) -> None:
        if len(path) >= self._max_depth or len(within) > 4 * self._max_depth:
            raise refusals.OVER_LIMIT(setting="max-graphql-depth", limit=self._max_depth)
        self._walked.add(id(selections))
        for node in selections.selections:
            self._spend("max-graphql-tokens", 1)
            if isinstance(node, FieldNode):
                self._field(node, path, within)
            elif isinstance(node, InlineFragmentNode):
                self.walk(node.selection_set, path, (*within, ""))
            elif isinstance(node, FragmentSpreadNode):
                name = node.name.value
                self._repeat((*path, "..."))
                if name in self._by_name and name not in within:
                    self.walk(self._by_name[name].selection_set, path, (*within, name))

    def walk_unused_fragments(self) -> None:
        for fragment in self._fragments:
            if id(fragment.selection_set) not in self._walked:
                self.walk(fragment.selection_set, ("",))

    def _field(self, node: FieldNode, path: tuple[str, ...], within: tuple[str, ...]) -> None:
        name = node.name.value
        here = (*path, node.alias.value if node.alias else name)
        self._repeat(here)
        self._spend("max-graphql-aliases", bool(node.alias))
        if not path and name in self._schema.operations:
            self._spend("max-graphql-cost", self._schema.operations[name].cost)
        elif name == "__schema" or (len(path) == 1 and node.arguments):
            self._spend("max-graphql-cost", 500 if name == "__schema" else 50)
        if node.selection_set:
            self.walk(node.selection_set, here, within)

    def _repeat(self, place: tuple[str, ...]) -> None:
        self._repeats[place] += 1
        if self._repeats[place] > MOST_REPEATS:
            raise refusals.OVER_LIMIT(setting="repeats of one field", limit=MOST_REPEATS)

    def _spend(self, setting: str, amount: int) -> None:
        self._used[setting] += amount
        if self._used[setting] > self._limits[setting]:
            raise refusals.OVER_LIMIT(setting=setting, limit=self._limits[setting])

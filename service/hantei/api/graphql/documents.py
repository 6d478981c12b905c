"""Parsing, measuring and validating a GraphQL document, once for each that we see."""

from collections import OrderedDict
from dataclasses import dataclass
from typing import Final

from graphql import DocumentNode, GraphQLError, OperationDefinitionNode, get_operation_ast, parse, validate

from hantei.api import refusals
from hantei.api.graphql import global_ids
from hantei.api.graphql.measure import Measure
from hantei.api.graphql.projection import Plan, plan_for
from hantei.api.graphql.roots import Context
from hantei.api.graphql.schema import Schema
from hantei.settings import Settings

CACHED_CHARACTERS: Final = 300_000
"""A parsed document takes about a hundred times the room of its text."""
LEAST_WEIGHT: Final = 500
THREADED_COST: Final = 1000
"""A document of this many characters is prepared in a thread."""
SCHEMA_WEIGHT: Final = 500
"""As how many requests it counts to read the whole schema."""


class Invalid(Exception):
    """A request that cannot be executed at all."""

    def __init__(self, errors: list[GraphQLError]) -> None:
        self.errors = errors


@dataclass(frozen=True, slots=True)
class Prepared:
    document: DocumentNode
    operation: OperationDefinitionNode
    plan: Plan | None
    label: str
    """For logs and metrics: its root field if it has only one, or else its kind."""
    weight: int
    """As how many requests it counts."""
    cost: int
    only_introspects: bool
    may_select_global_ids: bool


class Documents:
    def __init__(self, schema: Schema, settings: Settings) -> None:
        self._schema = schema
        self._settings = settings
        self._cache: OrderedDict[tuple[str, str | None], Prepared] = OrderedDict()
        self._weight = 0

    async def prepare(self, query: str, operation_name: str | None, context: Context) -> Prepared:
        key = (query, operation_name)
        if prepared := self._cache.get(key):
            self._cache.move_to_end(key)
            return prepared
        if len(query) > THREADED_COST:
            line = ("documents", context.caller.address)
            prepared = await context.runtime.service.worker_pool.run(line, self._prepare, *key)
        else:
            prepared = self._prepare(*key)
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
            if "nested too deeply" in error.message:
                raise refusals.OVER_LIMIT(
                    setting="max-graphql-depth", limit=settings.max_graphql_depth
                ) from None
            raise Invalid([error]) from None
        measure = Measure(document, self._schema, settings)
        operations = (each for each in document.definitions if isinstance(each, OperationDefinitionNode))
        measured = {id(each): (measure.roots(each), measure.cost) for each in operations}
        measure.walk_unused_fragments()
        if errors := validate(self._schema.core, document, max_errors=20):
            raise Invalid(errors)
        if not (operation := get_operation_ast(document, operation_name)):
            raise Invalid([GraphQLError("`operationName` must name one of the document's operations.")])
        plan = plan_for(self._schema, document, operation) if settings.compile_graphql else None
        roots, cost = measured[id(operation)]
        return Prepared(
            document,
            operation,
            plan,
            label=roots[0] if len(roots) == 1 else operation.operation.value,
            weight=sum(SCHEMA_WEIGHT if name == "__schema" else 1 for name in roots),
            cost=cost,
            only_introspects=all(name.startswith("__") for name in roots) and set(roots) != {"__typename"},
            may_select_global_ids=global_ids.FIELD in query,
        )

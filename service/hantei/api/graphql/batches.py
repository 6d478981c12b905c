"""Several operations in one HTTP request, as Apollo batches them.

A batch is admitted or refused whole, before any of it runs. Then its operations run in order, and each
succeeds or fails alone. An idempotency key is a mutation's argument, so a retry can be in any batch or none.
"""

import asyncio
from typing import Any, NamedTuple

from graphql import GraphQLError, OperationType

from hantei.api import refusals
from hantei.api.graphql.documents import Invalid, Prepared
from hantei.api.graphql.executor import Executor, Result, failure
from hantei.api.graphql.requests import NOT_PERSISTED, GraphQLRequest, Queries, as_request
from hantei.api.graphql.roots import Context
from hantei.api.quotas import RateKind
from hantei.kernel import Refused, Text
from hantei.settings import Settings


class Runnable(NamedTuple):
    sent: GraphQLRequest
    prepared: Prepared


Entry = Runnable | Result
"""An operation, or why it cannot run."""


class Batches:
    def __init__(self, executor: Executor, queries: Queries, settings: Settings) -> None:
        self._executor = executor
        self._queries = queries
        self._settings = settings

    def check_length(self, batch: list[Any]) -> None:
        if not batch:
            raise refusals.NOT_GRAPHQL(problem=Text("the batch is empty", "バッチが空です"))
        if len(batch) > self._settings.max_graphql_batch:
            raise refusals.OVER_LIMIT(setting="max-graphql-batch", limit=self._settings.max_graphql_batch)

    async def admit(self, batch: list[Any], context: Context) -> list[Entry]:
        """It counts as its operations would one by one, and together they have one operation's cost limit."""
        quotas, limit = context.runtime.quotas, self._settings.max_graphql_cost
        await quotas.spend(RateKind.REQUESTS, context.caller, len(batch) - 1)
        entries: list[Entry] = []
        cost = further_roots = 0
        for data in batch:
            entries.append(entry := await self._prepare(data, context))
            if isinstance(entry, Runnable):
                cost += entry.prepared.cost
                further_roots += entry.prepared.weight - 1
            if cost > limit:
                raise refusals.OVER_LIMIT(setting="max-graphql-cost", limit=limit)
            await asyncio.sleep(0)  # Let other players in.
        await quotas.spend(RateKind.REQUESTS, context.caller, further_roots)
        return entries

    async def execute(self, entries: list[Entry], context: Context) -> list[Result]:
        return [await self._run(each, context) if isinstance(each, Runnable) else each for each in entries]

    async def _prepare(self, data: Any, context: Context) -> Entry:
        language = context.caller.language
        try:
            sent = as_request(data)
            if (query := await self._queries.find(sent, context)) is None:
                return NOT_PERSISTED
            prepared = await self._executor.documents.prepare(query, sent.operation_name, context)
        except Invalid as invalid:
            return failure(invalid.errors, language)
        except Refused as refused:
            return failure(refused, language)
        if prepared.operation.operation is OperationType.SUBSCRIPTION:
            return failure([GraphQLError("A subscription needs a request of its own.")], language)
        return Runnable(sent, prepared)

    async def _run(self, entry: Runnable, context: Context) -> Result:
        """It raises nothing, or the answers to mutations that have run would be lost."""
        await asyncio.sleep(0)
        try:
            await self._queries.persist(entry.sent, context)
            return await self._executor.execute(entry.prepared, entry.sent.variables or {}, context)
        except Exception as error:
            return failure(refusals.refusal_for(error), context.caller.language)

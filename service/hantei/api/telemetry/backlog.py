"""How much background work is waiting. It is read from Redis, so every replica reports the same."""

import asyncio
from collections.abc import Awaitable
from typing import Final

from prometheus_client.core import GaugeMetricFamily, Metric

from hantei.kernel import Refused
from hantei.sessions.service import Service
from hantei.store.webhooks.deliveries import Backlog, Deliveries

OVERDUE_MS: Final = 1000
"""Work that no worker has taken up this long after it was due."""


async def backlog_metrics(service: Service) -> list[Metric]:
    """What Redis cannot tell is left out, since zero would say that all is well."""

    async def if_known(metric: Awaitable[Metric]) -> Metric | None:
        try:
            return await metric
        except Refused:
            return None

    before = service.time.now() - OVERDUE_MS
    found = await asyncio.gather(if_known(_alarms(service, before)), if_known(_deliveries(service, before)))
    return [metric for metric in found if metric]


async def _alarms(service: Service, before: int) -> Metric:
    meaning = "Timeouts, reminders, bots' moves and notices that no worker has taken up in time."
    return GaugeMetricFamily("hantei_alarms_overdue", meaning, await service.alarms.count_due(before))


async def _deliveries(service: Service, before: int) -> Metric:
    async def of_backend(owner: str) -> list[Backlog]:
        queues = (Deliveries(service.redis, owner, each.id) for each in await service.endpoints.of(owner))
        return await asyncio.gather(*(each.backlog(before) for each in queues))

    backends = await asyncio.gather(*map(of_backend, service.authenticator.backends))
    metric = GaugeMetricFamily("hantei_webhook_deliveries", "Notices not yet delivered.", labels=["state"])
    for state in Backlog._fields:
        metric.add_metric([state], sum(getattr(each, state) for backlogs in backends for each in backlogs))
    return metric

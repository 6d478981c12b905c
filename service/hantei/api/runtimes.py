"""Starting and stopping an application's connections and background jobs."""

import asyncio
from collections.abc import Mapping
from contextvars import Context

from hantei.api.bcdice import upstream_of
from hantei.api.operation import Runtime
from hantei.api.quotas import Quotas
from hantei.api.telemetry.metrics import Metrics
from hantei.background.webhooks.dispatcher import Dispatcher
from hantei.background.webhooks.sender import Sender
from hantei.background.worker import Worker
from hantei.kernel.ruleset import AnyRuleset
from hantei.sessions.feeds import Feeds
from hantei.sessions.service import Service
from hantei.settings import Settings
from hantei.store.connection.topology import Memory
from hantei.store.maintenance import maintain


class Runtimes:
    """One runtime for each event loop, to which its connections are bound.

    A server has one loop. Starlette's TestClient, outside a `with` block, makes one for each request.
    """

    def __init__(self, settings: Settings, rulesets: Mapping[str, AnyRuleset], metrics: Metrics) -> None:
        self._rulesets = rulesets
        self._settings = settings
        self._metrics = metrics
        self._running: dict[asyncio.AbstractEventLoop, tuple[Runtime, asyncio.Task[None]]] = {}
        self._memory: Memory | None = None

    def current(self) -> Runtime:
        """This loop's runtime, started if need be. It ends with `stop`, or when the loop's tasks do."""
        loop = asyncio.get_running_loop()
        if loop not in self._running:
            runtime = self._create()
            # In an empty context, or the jobs would log under the id of the request that came first.
            task = loop.create_task(self._run(runtime), context=Context())
            task.add_done_callback(lambda _: self._running.pop(loop))
            self._running[loop] = runtime, task
        return self._running[loop][0]

    async def stop(self) -> None:
        if running := self._running.get(asyncio.get_running_loop()):
            _, task = running
            task.cancel()
            await asyncio.wait([task])

    def _create(self) -> Runtime:
        service = Service(self._settings)
        if isinstance(store := service.redis.topology, Memory):
            self._memory = self._memory or store
            store.server = self._memory.server  # Sessions in memory last as long as the application.
        sender = Sender(self._settings)
        return Runtime(service, Feeds(service), Quotas(service), upstream_of(self._settings), sender)

    async def _run(self, runtime: Runtime) -> None:
        service = runtime.service
        jobs = [
            asyncio.create_task(maintain(service.redis, service.owners, service.alarms)),
            asyncio.create_task(service.time.keep_synchronised()),
            asyncio.create_task(self._metrics.keep_reporting(runtime)),
        ]
        if self._settings.background:
            jobs.append(asyncio.create_task(Worker(service, self._rulesets).run()))
            jobs.append(asyncio.create_task(Dispatcher(service, runtime.sender).run()))
        try:
            await asyncio.Event().wait()
        finally:
            runtime.feeds.drain()
            for job in jobs:
                job.cancel()
            await asyncio.wait(jobs)
            if runtime.dice_upstream:
                await runtime.dice_upstream.aclose()
            await runtime.sender.close()
            await runtime.feeds.close()
            await service.studies.close()
            await service.redis.close()

"""Costly work, done in a few threads so that the event loop goes on serving other players."""

import asyncio
from collections.abc import Callable, Hashable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from hantei.sessions import refusals
from hantei.settings import Settings

T = TypeVar("T")


class WorkerPool:
    def __init__(self, settings: Settings) -> None:
        self.jobs = 0
        """Those that are running or waiting."""
        self._queue_timeout = settings.queue_timeout
        # A job whose caller has gone gives up its slot but cannot be stopped, so the threads are capped too.
        self._slots = asyncio.Semaphore(settings.max_costly_queries)
        self._threads = ThreadPoolExecutor(settings.max_costly_queries, "hantei-worker")
        self._queues: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def run(self, queue: Hashable, work: Callable[..., T], *arguments: Any) -> T:
        """Jobs in one queue, such as one client's, go one at a time, so that queues take turns."""
        self.jobs += 1
        try:
            lock = self._queues.setdefault(queue, asyncio.Lock())
            async with asyncio.timeout(self._queue_timeout) as deadline, lock, self._slots:
                deadline.reschedule(None)
                context = copy_context()
                return await asyncio.wrap_future(self._threads.submit(context.run, work, *arguments))
        except TimeoutError:
            raise refusals.SERVER_BUSY() from None
        finally:
            self.jobs -= 1

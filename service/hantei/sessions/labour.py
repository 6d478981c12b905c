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


class Labour:
    def __init__(self, settings: Settings) -> None:
        self.jobs = 0
        """Those that are running or waiting."""
        self._patience = settings.queue_timeout
        # A job whose caller has gone gives up its place but cannot be stopped, so the threads are capped too.
        self._places = asyncio.Semaphore(settings.max_costly_queries)
        self._threads = ThreadPoolExecutor(settings.max_costly_queries, "labour")
        self._lines: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    async def run(self, line: Hashable, work: Callable[..., T], *arguments: Any) -> T:
        """Jobs in one line, such as one client's, go one at a time, so that lines take turns."""
        self.jobs += 1
        try:
            turn = self._lines.setdefault(line, asyncio.Lock())
            async with asyncio.timeout(self._patience) as patience, turn, self._places:
                patience.reschedule(None)
                context = copy_context()
                return await asyncio.wrap_future(self._threads.submit(context.run, work, *arguments))
        except TimeoutError:
            raise refusals.SERVER_BUSY() from None
        finally:
            self.jobs -= 1

"""`hantei serve`, with a route that tells what the process is holding and can move the tickets' clock."""

import asyncio
import runpy
import time

from starlette.responses import JSONResponse
from starlette.routing import Route

from hantei.api import health
from hantei.sessions import access


class Clock:
    ahead = 0

    @classmethod
    def time(cls):
        return time.time() + cls.ahead


async def probe(request):
    Clock.ahead = int(request.query_params.get("clock_ahead", Clock.ahead))
    tasks = sorted(task.get_coro().__qualname__ for task in asyncio.all_tasks())
    return JSONResponse({"followers": request.state.runtime.feeds.followers, "tasks": tasks})


if __name__ == "__main__":
    access.time = Clock
    health.ROUTES.append(Route("/probe", probe))
    runpy.run_module("tests.support.serve", run_name="__main__")

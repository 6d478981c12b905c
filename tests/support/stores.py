"""Reaching a Redis through Hantei's own store, and running `hantei` in this process."""

import asyncio
import threading
from functools import cache

from click.testing import CliRunner

from hantei.cli import main
from hantei.settings import Settings
from hantei.store.alarms import Alarms
from hantei.store.connection.client import RedisClient
from hantei.store.owners import OwnerIndex
from hantei.store.redis_time import RedisTime
from hantei.store.sweeper import Sweeper
from tests.support.servers import PATIENCE


@cache
def _loop():
    """It outlives each job, as a server's does: a TLS connection that failed closes in the background."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop


def with_client(url, job, **settings):
    async def run():
        client = RedisClient(Settings(**{"redis": url, "redis_timeout": PATIENCE} | settings))
        try:
            return await job(client)
        finally:
            await client.close()

    return asyncio.run_coroutine_threadsafe(run(), _loop()).result()


def sweep(url):
    with_client(
        url, lambda client: Sweeper(client, OwnerIndex(client), Alarms(client, RedisTime(client))).sweep()
    )


def hantei_command(*arguments, **env):
    env = {"HANTEI_REDIS": None, "HANTEI_DATA_DIR": None} | env
    return CliRunner().invoke(main, list(map(str, arguments)), env=env, catch_exceptions=False)

import asyncio

from hantei.store import keys
from hantei.store.notifier import Notifier
from tests.support.servers import PATIENCE, Redis
from tests.support.stores import with_client


def test_a_broken_connection_is_replaced_and_the_watchers_look_again(tmp_path):
    async def watch(client):
        (server,) = await client.primaries()
        notifier, woken = Notifier(client.topology), asyncio.Queue()
        notifier.watch("table", lambda: woken.put_nowait(None))
        async with asyncio.timeout(PATIENCE):
            await woken.get()
            assert await client.call_server(server, "CLIENT", "KILL", "TYPE", "pubsub") == 1
            await woken.get()
            assert await client.call_server(server, "PUBLISH", keys.channel("table"), 1) == 1
            await woken.get()
            notifier.unwatch("table")
            while await client.call_server(server, "PUBSUB", "CHANNELS"):
                pass
        await notifier.close()

    with Redis(tmp_path) as redis:
        with_client(redis.url, watch)

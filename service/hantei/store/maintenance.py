"""What each process does for the store in the background."""

import asyncio

from hantei.store.alarms import Alarms
from hantei.store.connection.client import RedisClient
from hantei.store.connection.server_checks import check_servers
from hantei.store.connection.topology import Memory
from hantei.store.owners import OwnerIndex
from hantei.store.sweeper import Sweeper


async def maintain(redis: RedisClient, owners: OwnerIndex, alarms: Alarms) -> None:
    """Runs until it is cancelled."""
    jobs = [owners.keep_catching_up(), Sweeper(redis, owners, alarms).keep_sweeping()]
    if not isinstance(redis.topology, Memory):
        jobs.append(check_servers(redis))
    await asyncio.gather(*jobs)

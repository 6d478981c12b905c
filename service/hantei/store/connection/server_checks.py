"""Warns the operator of a Redis that is set up to lose sessions."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from redis.exceptions import ResponseError

from hantei.kernel import Refused
from hantei.store.connection.client import RedisClient
from hantei.store.connection.url import Address

log = logging.getLogger(__name__)

RETRY_SECONDS: Final = 1.0


async def check_servers(redis: RedisClient) -> None:
    """Look at each primary once, as soon as it answers. INFO tells us, since hosts often forbid CONFIG."""
    seen: set[Address] = set()
    while True:
        with suppress(Refused):
            for server in set(await redis.primaries()) - seen:
                await redis.call_server(server, "PING")
                info = await redis.topology.connection(server).send(("INFO",))
                if isinstance(info, bytes | ResponseError):
                    seen.add(server)
                    for worry in _worries(
                        redis, info.decode(errors="replace") if isinstance(info, bytes) else ""
                    ):
                        log.warning("Redis at %s %s", server, worry)
        await asyncio.sleep(RETRY_SECONDS)


def _worries(redis: RedisClient, info: str) -> Iterator[str]:
    facts = dict(line.split(":", 1) for line in info.splitlines() if ":" in line)
    policy = facts.get("maxmemory_policy")
    if policy is None:
        yield "does not tell its maxmemory-policy. Unless that is noeviction, it may drop sessions."
    elif policy != "noeviction":
        at_risk = "sessions that have a time to live" if policy.startswith("volatile") else "any session"
        yield f"has maxmemory-policy {policy}, and may drop {at_risk} when it is full. Set it to noeviction."
    if facts.get("aof_enabled") == "0":
        yield "has appendonly off, and a crash would lose every move since its last snapshot."
    if facts.get("cluster_enabled") == "1" and not redis.topology.url.cluster:
        yield "is a node of a Cluster. Name it by a redis+cluster:// URL."

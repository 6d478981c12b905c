"""Whether Redis can serve now, and warnings about a Redis that is too old or is set up wrongly."""

import asyncio
import logging
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Final

from redis.exceptions import NoPermissionError, ResponseError

from hantei.kernel import Refused
from hantei.store import keys
from hantei.store.connection.client import RedisClient
from hantei.store.connection.errors import NoPrimary
from hantei.store.connection.url import Address

log = logging.getLogger(__name__)

LOWEST_VERSION: Final = (6, 2)
RETRY_SECONDS: Final = 1.0
PROBE_KEYS: Final = 64
"""Enough that they fall on many of a Cluster's primaries."""


async def require_writable(redis: RedisClient) -> None:
    """Raises unless some primary takes writes. The probe is a deletion, which a full Redis allows."""
    probes = [asyncio.create_task(redis.call("DEL", key)) for key in await _probe_key_for_each_primary(redis)]
    try:
        for answer in asyncio.as_completed(probes):
            try:
                await answer
            except Refused as refused:
                failure = refused
            else:
                return
        raise failure
    finally:
        for probe in probes:
            probe.cancel()
        await asyncio.gather(*probes, return_exceptions=True)


async def check_servers(redis: RedisClient) -> None:
    """Runs until it is cancelled, and checks each primary once, as soon as it answers."""
    checked: set[Address] = set()
    while True:
        with suppress(Refused):
            for server in set(await redis.primaries()) - checked:
                if await _check(redis, server):
                    checked.add(server)
        await asyncio.sleep(RETRY_SECONDS)


async def _probe_key_for_each_primary(redis: RedisClient) -> list[str]:
    primaries, key_on = await redis.primaries(), {}
    for key in map(keys.probe, range(PROBE_KEYS)):
        with suppress(NoPrimary):
            key_on[await redis.topology.primary_for(key)] = key
        if len(key_on) == len(primaries):
            break
    return list(key_on.values()) or [keys.probe(0)]


async def _check(redis: RedisClient, server: Address) -> bool:
    """Logs what is wrong with a server, and says whether it answered. Hosts often forbid CONFIG."""
    try:
        await redis.call_server(server, "PING")
    except Refused:
        return False
    send = redis.topology.connection(server).send
    info, published = await asyncio.gather(send(("INFO",)), send(("PUBLISH", keys.channel(""), "")))
    if isinstance(info, bytes):
        facts = dict(line.split(":", 1) for line in info.decode(errors="replace").splitlines() if ":" in line)
    elif isinstance(info, ResponseError):
        hello = await send(("HELLO", 2))  # No ACL can forbid it.
        version = hello[hello.index(b"version") + 1] if isinstance(hello, list) else b""
        facts = {"redis_version": version.decode()}
    else:
        return False
    for warning in warnings_about(facts, as_cluster=redis.topology.url.cluster):
        log.warning("Redis at %s %s", server, warning)
    if isinstance(published, NoPermissionError):
        log.warning(
            "Redis at %s forbids our user to publish, so events are late by up to --poll-interval. "
            "Give the user &hantei:* and +@pubsub.",
            server,
        )
    return True


def warnings_about(facts: dict[str, str], *, as_cluster: bool) -> Iterator[str]:
    """What the fields of a server's INFO show to be wrong."""
    version = re.match(r"(\d+)\.(\d+)", facts.get("redis_version", ""))
    if version and (int(version[1]), int(version[2])) < LOWEST_VERSION:
        lowest = ".".join(map(str, LOWEST_VERSION))
        yield f"is version {version[0]}, and Hantei needs {lowest} or later. Backends' lists will not work."
    policy = facts.get("maxmemory_policy")
    if policy is None:
        yield "does not tell its maxmemory-policy. Unless that is noeviction, it may drop sessions."
    elif policy != "noeviction":
        at_risk = "sessions that have a time to live" if policy.startswith("volatile") else "any session"
        yield f"has maxmemory-policy {policy}, and may drop {at_risk} when it is full. Set it to noeviction."
    if facts.get("aof_enabled") == "0":
        yield "has appendonly off, and a crash would lose every move since its last snapshot."
    if facts.get("cluster_enabled") == "1" and not as_cluster:
        yield "is a node of a Cluster. Name it by a redis+cluster:// URL."

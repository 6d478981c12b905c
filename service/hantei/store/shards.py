"""Indexes of due work are split into shards in a Cluster, so that a dead node stops only its own work."""

import zlib
from collections.abc import Iterable
from typing import Final

from hantei.store.connection.client import RedisClient
from hantei.store.connection.errors import NoPrimary
from hantei.store.connection.url import Address

CLUSTER_SHARDS: Final = 16


def shard_numbers(redis: RedisClient) -> range:
    return range(CLUSTER_SHARDS if redis.topology.url.cluster else 1)


async def shard_beside(redis: RedisClient, shards: Iterable[str], key: str) -> str:
    """The shard that indexes a key: one on the key's own node, if there is one."""
    choices = list(shards)
    if len(choices) > 1 and await redis.primaries():
        home = await _primary_for(redis, key)
        choices = [shard for shard in choices if await _primary_for(redis, shard) == home] or choices
    return choices[zlib.crc32(key.encode()) % len(choices)]


async def _primary_for(redis: RedisClient, key: str) -> Address | None:
    try:
        return await redis.topology.primary_for(key)
    except NoPrimary:
        return None

"""Which server holds a key: the only one, the primary that Sentinel names, or a Cluster's node.

redis-py speaks the protocol. Its Cluster client is not used, since it cannot keep a WAIT on the connection
that ran a script, and lets one hung node hold up a pipeline for all.
"""

import asyncio
import random
from contextlib import suppress
from functools import partial
from typing import Any, Final

from redis.asyncio.connection import AbstractConnection, Connection, SSLConnection, UnixDomainSocketConnection
from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot
from redis.exceptions import NoPermissionError, ReadOnlyError, RedisError, ResponseError

from hantei.settings import Settings
from hantei.store.connection.batching import BatchedConnection
from hantei.store.connection.url import Address, RedisUrl

SURVEY_SECONDS: Final = 1.0
PLAINLY: Final[dict[str, Any]] = {
    "protocol": 2,
    "driver_info": None,
    "socket_timeout": None,
    "socket_connect_timeout": None,
}
"""Whoever uses a connection sets one deadline for the whole exchange."""


class NoPrimary(RedisError):
    """Sentinel or the Cluster knows of no server for our keys."""


class WrongKind(RedisError):
    """A server does not understand what we ask of a Sentinel, or of a Cluster's node."""


def topology_for(settings: Settings) -> "Topology":
    if settings.memory:
        return Memory(settings)
    url = RedisUrl.parse(settings.redis)
    return (Cluster if url.cluster else Sentinel if url.sentinel_group else Topology)(url, settings)


class Topology:
    """One server, and the lines to it."""

    def __init__(self, url: RedisUrl, settings: Settings) -> None:
        self.url = url
        self.timeout = settings.redis_timeout
        self._connections: dict[tuple[Address, int], BatchedConnection] = {}

    async def primaries(self) -> list[Address]:
        return self.url.addresses

    async def primary_for(self, key: str) -> Address:
        return self.url.addresses[0]

    def connection(self, address: Address, replicas: int = 0) -> BatchedConnection:
        """Writes that wait for replicas have a line of their own, so that reads do not wait with them."""
        if not (connection := self._connections.get((address, replicas))):
            connection = self._connections[address, replicas] = BatchedConnection(
                partial(self.dial, address), self.timeout, replicas
            )
        return connection

    async def dial(self, address: Address) -> AbstractConnection:
        return await self._connect(address, self.url.login)

    async def close(self) -> None:
        await self._close_connections(but=set())

    async def _connect(self, address: Address, login: dict[str, Any]) -> AbstractConnection:
        connection: AbstractConnection
        if not address.port:
            connection = UnixDomainSocketConnection(path=address.host, **login, **PLAINLY)
        elif self.url.tls is None:
            connection = Connection(host=address.host, port=address.port, **login, **PLAINLY)
        else:
            connection = SSLConnection(
                host=address.host, port=address.port, **self.url.tls, **login, **PLAINLY
            )
        await connection.connect()  # type: ignore[no-untyped-call]
        return connection

    async def _close_connections(self, *, but: set[Address]) -> None:
        for key in [key for key in self._connections if key[0] not in but]:
            await self._connections.pop(key).close()


class Memory(Topology):
    """An imitation of Redis inside this process."""

    def __init__(self, settings: Settings) -> None:
        from fakeredis import FakeServer  # Slow to import, and rarely wanted.

        super().__init__(RedisUrl(addresses=[Address("memory")], login={}), settings)
        self._server = FakeServer()

    async def dial(self, address: Address) -> AbstractConnection:
        from fakeredis import FakeAsyncRedisConnection

        connection: AbstractConnection = FakeAsyncRedisConnection(server=self._server, **PLAINLY)
        await connection.connect()  # type: ignore[no-untyped-call]
        return connection


class DiscoveredTopology(Topology):
    """Primaries that can change. We keep asking, for a deposed one may still take writes, and lose them."""

    def __init__(self, url: RedisUrl, settings: Settings) -> None:
        super().__init__(url, settings)
        self._primaries: list[Address] = []
        self._trouble: Exception = TimeoutError()
        self._surveyed = asyncio.Event()
        self._surveyor: asyncio.Task[None] | None = None

    async def primaries(self) -> list[Address]:
        if not self._primaries:
            self._surveyor = self._surveyor or asyncio.create_task(self._keep_surveying())
            await asyncio.wait_for(self._surveyed.wait(), self.timeout)
        if not self._primaries:
            raise self._trouble.with_traceback(None)
        return self._primaries

    async def close(self) -> None:
        if self._surveyor:
            self._surveyor.cancel()
            await asyncio.wait([self._surveyor])
        await super().close()

    async def _survey(self) -> list[Address]:
        raise NotImplementedError

    async def _keep_surveying(self) -> None:
        while True:
            try:
                self._primaries = await self._survey()
            except Exception as error:
                # The last known primaries may well be serving still.
                self._trouble = WrongKind() if type(error) is ResponseError else error
            self._surveyed.set()
            await self._close_connections(but={*self._primaries, *self.url.addresses})
            await asyncio.sleep(SURVEY_SECONDS)


class Sentinel(DiscoveredTopology):
    def __init__(self, url: RedisUrl, settings: Settings) -> None:
        super().__init__(url, settings)
        # Half the time, so that one that hangs does not use up the patience of the first request.
        self._sentinels = [
            BatchedConnection(partial(self._connect, address, url.sentinel_login), self.timeout / 2)
            for address in url.addresses
        ]

    async def primary_for(self, key: str) -> Address:
        return (await self.primaries())[0]

    async def dial(self, address: Address) -> AbstractConnection:
        """A Sentinel can be behind the times, and a replica's answers would be too."""
        connection = await super().dial(address)
        try:
            with suppress(NoPermissionError):
                await connection.send_command("ROLE")
                if (await connection.read_response())[0] != b"master":
                    raise ReadOnlyError
        except BaseException:
            await connection.disconnect(nowait=True)
            raise
        return connection

    async def close(self) -> None:
        await super().close()
        for sentinel in self._sentinels:
            await sentinel.close()

    async def _survey(self) -> list[Address]:
        opinions = await asyncio.gather(*map(self._opinion, self._sentinels))
        if not (given := [each for each in opinions if not isinstance(each, Exception)]):
            raise next(each for each in opinions if isinstance(each, Exception))
        _, latest = max(given)
        return [latest]

    async def _opinion(self, sentinel: BatchedConnection) -> tuple[int, Address] | Exception:
        """The latest failover that a Sentinel has heard of, and the primary that came of it."""
        state, address = await asyncio.gather(
            sentinel.send(("SENTINEL", "MASTER", self.url.sentinel_group)),
            sentinel.send(("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self.url.sentinel_group)),
        )
        if address is None:
            return NoPrimary()
        if failures := [each for each in (state, address) if isinstance(each, Exception)]:
            return failures[0]
        return int(state[state.index(b"config-epoch") + 1]), Address(address[0].decode(), int(address[1]))


class Cluster(DiscoveredTopology):
    def __init__(self, url: RedisUrl, settings: Settings) -> None:
        super().__init__(url, settings)
        self._slots: list[Address | None] = []

    async def primary_for(self, key: str) -> Address:
        await self.primaries()
        if not (address := self._slots[key_slot(key.encode())]):
            raise NoPrimary
        return address

    async def _survey(self) -> list[Address]:
        """Ask one node, and another each time that the question goes unanswered for a moment."""
        nodes = list({*self._primaries, *self.url.addresses})
        random.shuffle(nodes)
        questions: dict[asyncio.Future[Any], Address] = {}
        trouble: Exception = NoPrimary()
        while nodes or questions:
            if nodes:
                node = nodes.pop()
                questions[self.connection(node).send(("CLUSTER", "SLOTS"))] = node
            answered, _ = await asyncio.wait(
                questions, timeout=self.timeout / 10, return_when=asyncio.FIRST_COMPLETED
            )
            for answer in answered:
                informant, ranges = questions.pop(answer), answer.result()
                if isinstance(ranges, Exception):
                    trouble = ranges
                elif ranges:
                    return self._map(informant, ranges)
        raise trouble

    def _map(self, informant: Address, ranges: list[Any]) -> list[Address]:
        self._slots = [None] * REDIS_CLUSTER_HASH_SLOTS
        primaries = set()
        for first, last, (host, port, *_), *_ in ranges:
            primaries.add(primary := Address(host.decode() if host else informant.host, port))
            self._slots[first : last + 1] = [primary] * (last + 1 - first)
        return sorted(primaries)

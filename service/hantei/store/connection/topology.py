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
from redis.exceptions import NoPermissionError, ReadOnlyError, ResponseError

from hantei.settings import Settings
from hantei.store.connection.batching import BatchedConnection
from hantei.store.connection.errors import NoPrimary, WrongServerKind
from hantei.store.connection.url import Address, RedisUrl

DISCOVERY_SECONDS: Final = 1.0
CONNECTION_OPTIONS: Final[dict[str, Any]] = {
    "protocol": 2,
    "driver_info": None,
    "socket_timeout": None,
    "socket_connect_timeout": None,
}
"""No socket timeouts: whoever uses a connection sets one deadline for the whole exchange."""


def topology_for(settings: Settings) -> "Topology":
    if settings.memory:
        return Memory(settings)
    url = RedisUrl.parse(settings.redis)
    return (Cluster if url.cluster else Sentinel if url.sentinel_group else Topology)(url, settings)


class Topology:
    """One server, and the connections to it."""

    def __init__(self, url: RedisUrl, settings: Settings) -> None:
        self.url = url
        self.timeout = settings.redis_timeout
        self._connections: dict[tuple[Address, int], BatchedConnection] = {}

    async def primaries(self) -> list[Address]:
        return self.url.addresses

    async def primary_for(self, key: str) -> Address:
        return self.url.addresses[0]

    def connection(self, address: Address, replicas: int = 0) -> BatchedConnection:
        """Writes that wait for replicas have their own connection, so that reads do not wait with them."""
        if not (connection := self._connections.get((address, replicas))):
            connection = self._connections[address, replicas] = BatchedConnection(
                partial(self.connect, address), self.timeout, replicas
            )
        return connection

    async def connect(self, address: Address) -> AbstractConnection:
        return await self._open(address, self.url.login)

    async def close(self) -> None:
        await self._close_connections(keep=set())

    async def _open(self, address: Address, login: dict[str, Any]) -> AbstractConnection:
        connection: AbstractConnection
        if not address.port:
            connection = UnixDomainSocketConnection(path=address.host, **login, **CONNECTION_OPTIONS)
        elif self.url.tls is None:
            connection = Connection(host=address.host, port=address.port, **login, **CONNECTION_OPTIONS)
        else:
            connection = SSLConnection(
                host=address.host, port=address.port, **self.url.tls, **login, **CONNECTION_OPTIONS
            )
        await connection.connect()  # type: ignore[no-untyped-call]
        return connection

    async def _close_connections(self, *, keep: set[Address]) -> None:
        for key in [key for key in self._connections if key[0] not in keep]:
            await self._connections.pop(key).close()


class Memory(Topology):
    """fakeredis, inside this process."""

    def __init__(self, settings: Settings) -> None:
        from fakeredis import FakeServer  # Slow to import, and rarely wanted.

        super().__init__(RedisUrl(addresses=[Address("memory")], login={}), settings)
        self.server = FakeServer()

    async def connect(self, address: Address) -> AbstractConnection:
        from fakeredis import FakeAsyncRedisConnection

        connection: AbstractConnection = FakeAsyncRedisConnection(server=self.server, **CONNECTION_OPTIONS)
        await connection.connect()  # type: ignore[no-untyped-call]
        return connection


class DiscoveredTopology(Topology):
    """Primaries that can change. We poll for them, since a demoted one may take writes and then lose them."""

    def __init__(self, url: RedisUrl, settings: Settings) -> None:
        super().__init__(url, settings)
        self._primaries: list[Address] = []
        self._failure: Exception = TimeoutError()
        self._first_try_done = asyncio.Event()
        self._discovery: asyncio.Task[None] | None = None

    async def primaries(self) -> list[Address]:
        if not self._primaries:
            self._discovery = self._discovery or asyncio.create_task(self._keep_discovering())
            await asyncio.wait_for(self._first_try_done.wait(), self.timeout)
        if not self._primaries:
            raise self._failure.with_traceback(None)
        return self._primaries

    async def close(self) -> None:
        if self._discovery:
            self._discovery.cancel()
            await asyncio.wait([self._discovery])
        await super().close()

    async def _discover(self) -> list[Address]:
        raise NotImplementedError

    async def _keep_discovering(self) -> None:
        while True:
            try:
                self._primaries = await self._discover()
            except Exception as error:
                # The last known primaries may well be serving still.
                self._failure = WrongServerKind() if type(error) is ResponseError else error
            self._first_try_done.set()
            await self._close_connections(keep={*self._primaries, *self.url.addresses})
            await asyncio.sleep(DISCOVERY_SECONDS)


class Sentinel(DiscoveredTopology):
    def __init__(self, url: RedisUrl, settings: Settings) -> None:
        super().__init__(url, settings)
        # Half the timeout, so that a hung Sentinel does not time out the first request.
        self._sentinels = [
            BatchedConnection(partial(self._open, address, url.sentinel_login), self.timeout / 2)
            for address in url.addresses
        ]

    async def primary_for(self, key: str) -> Address:
        return (await self.primaries())[0]

    async def connect(self, address: Address) -> AbstractConnection:
        """Checks the server's role: an outdated Sentinel may name a replica, whose data would be stale."""
        connection = await super().connect(address)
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

    async def _discover(self) -> list[Address]:
        answers = await asyncio.gather(*map(self._primary_known_to, self._sentinels))
        if not (given := [each for each in answers if not isinstance(each, Exception)]):
            raise next(each for each in answers if isinstance(each, Exception))
        _, latest = max(given)
        return [latest]

    async def _primary_known_to(self, sentinel: BatchedConnection) -> tuple[int, Address] | Exception:
        """The epoch of the latest failover that a Sentinel knows of, and the primary since then."""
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

    async def _discover(self) -> list[Address]:
        """Asks one node for the slots, and another whenever those asked so far are slow or have failed."""
        nodes = list({*self._primaries, *self.url.addresses})
        random.shuffle(nodes)
        questions: dict[asyncio.Future[Any], Address] = {}
        failure: Exception = NoPrimary()
        while nodes or questions:
            if nodes:
                node = nodes.pop()
                questions[self.connection(node).send(("CLUSTER", "SLOTS"))] = node
            answered, _ = await asyncio.wait(
                questions, timeout=self.timeout / 10, return_when=asyncio.FIRST_COMPLETED
            )
            for answer in answered:
                asked, ranges = questions.pop(answer), answer.result()
                if isinstance(ranges, Exception):
                    failure = ranges
                elif ranges:
                    return self._read_slots(asked, ranges)
        raise failure

    def _read_slots(self, asked: Address, ranges: list[Any]) -> list[Address]:
        self._slots = [None] * REDIS_CLUSTER_HASH_SLOTS
        primaries = set()
        for first, last, (host, port, *_), *_ in ranges:
            primaries.add(primary := Address(host.decode() if host else asked.host, port))
            self._slots[first : last + 1] = [primary] * (last + 1 - first)
        return sorted(primaries)

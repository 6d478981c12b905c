"""One connection to one server. Commands sent while others are in flight are pipelined in one batch."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any, Final, cast

import hiredis
from redis.asyncio.connection import AbstractConnection
from redis.exceptions import ConnectionError, ReadOnlyError, ResponseError

from hantei.store.connection.errors import NotReplicated, classified

FAIL_FAST_SECONDS: Final = 0.25
"""After a timeout, commands fail at once for this long, so that a queue does not time out one by one."""

Argument = str | bytes | int | float
Command = tuple[Argument, ...]
Connect = Callable[[], Awaitable[AbstractConnection]]

_pack = cast(Callable[[Command], bytes], hiredis.pack_command)


def flattened(groups: Iterable[Command]) -> list[Argument]:
    """Pairs and the like, as a command takes them."""
    return [argument for group in groups for argument in group]


class BatchedConnection:
    """With `replicas`, each batch ends in a WAIT, which covers only this connection's writes."""

    def __init__(self, connect: Connect, timeout: float, replicas: int = 0) -> None:
        self._connect = connect
        self._timeout = timeout
        self._replicas = replicas
        self._connection: AbstractConnection | None = None
        self._commands: list[bytes] = []
        self._replies: list[asyncio.Future[Any]] = []
        self._sender: asyncio.Task[None] | None = None
        self._fail_fast_until = 0.0

    def send(self, command: Command) -> asyncio.Future[Any]:
        """The reply, or the error in its place. The command must be safe to send twice."""
        self._commands.append(_pack(command))
        loop = asyncio.get_running_loop()
        self._replies.append(reply := loop.create_future())
        if self._sender is None:
            self._sender = loop.create_task(self._send_all())
        return reply

    async def close(self) -> None:
        if self._sender:
            await asyncio.wait([self._sender])
        with suppress(TimeoutError):
            async with asyncio.timeout(self._timeout):
                await self._disconnect(gracefully=True)

    async def _send_all(self) -> None:
        try:
            while self._commands:
                commands, replies, self._commands, self._replies = self._commands, self._replies, [], []
                for reply, outcome in zip(replies, await self._outcomes(commands), strict=True):
                    if not reply.cancelled():
                        reply.set_result(outcome)
        finally:
            self._sender = None

    async def _outcomes(self, commands: list[bytes]) -> list[Any]:
        clock = asyncio.get_running_loop().time
        if clock() < self._fail_fast_until:
            return [TimeoutError()] * len(commands)
        try:
            async with asyncio.timeout(self._timeout):
                if self._connection:
                    try:
                        return await self._exchange(self._connection, commands)
                    except ConnectionError:
                        await self._disconnect()  # It may only have been closed while idle.
                self._connection = await self._connect()
                return await self._exchange(self._connection, commands)
        except Exception as error:
            if isinstance(error, TimeoutError):
                self._fail_fast_until = clock() + FAIL_FAST_SECONDS
            await self._disconnect()
            return [error] * len(commands)

    async def _exchange(self, connection: AbstractConnection, commands: list[bytes]) -> list[Any]:
        if self._replicas:
            milliseconds = max(1, int(self._timeout * 1000 / 2))
            commands = [*commands, _pack(("WAIT", self._replicas, milliseconds))]
        await connection.send_packed_command(commands, check_health=False)
        outcomes: list[Any] = []
        for _ in commands:
            try:
                outcomes.append(await connection.read_response())
            except ResponseError as error:
                outcomes.append(classified(error))
        if self._replicas:
            confirmed = outcomes.pop()
            if isinstance(confirmed, Exception) or confirmed < self._replicas:
                failure = confirmed if isinstance(confirmed, Exception) else NotReplicated()
                outcomes = [each if isinstance(each, Exception) else failure for each in outcomes]
        if any(isinstance(each, ReadOnlyError) for each in outcomes):
            await self._disconnect()  # It has become a replica, and its host name may now lead elsewhere.
        return outcomes

    async def _disconnect(self, *, gracefully: bool = False) -> None:
        connection, self._connection = self._connection, None
        if connection:
            await connection.disconnect(nowait=not gracefully)

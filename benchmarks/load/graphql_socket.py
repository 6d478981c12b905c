"""Players who keep a WebSocket open, as boardgame.io's do, and send the command on it."""

from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Literal

import msgspec
from websockets.asyncio.client import ClientConnection

from . import rating, websocket
from .rating import Checked, decoded
from .tables import Table


class Next(Checked):
    type: Literal["next"]
    payload: rating.Response


class Complete(Checked):
    type: Literal["complete"]


@dataclass
class Player:
    socket: ClientConnection
    table: Table

    async def read_rating(self) -> None:
        await start(self.socket, str(self.table.revision), rating.as_graphql(self.table))
        answer = decoded(await self.socket.recv(decode=False), Next)
        rating.checked(answer.payload.data.pbc_read_rating, self.table)
        decoded(await self.socket.recv(decode=False), Complete)


@asynccontextmanager
async def connected(port: int, token: str) -> AsyncIterator[ClientConnection]:
    async with websocket.opened(port, "/graphql", "graphql-transport-ws") as socket:
        await _send(socket, {"type": "connection_init", "payload": {"Authorization": f"Bearer {token}"}})
        await socket.recv()
        yield socket


async def start(socket: ClientConnection, operation_id: str, request: object) -> None:
    await _send(socket, {"type": "subscribe", "id": operation_id, "payload": request})


@asynccontextmanager
async def seated(port: int, tables: Iterable[Table]) -> AsyncIterator[deque[Player]]:
    async with AsyncExitStack() as stack:
        yield deque([Player(await stack.enter_async_context(connected(port, it.token)), it) for it in tables])


async def _send(socket: ClientConnection, message: object) -> None:
    await socket.send(msgspec.json.encode(message), text=True)

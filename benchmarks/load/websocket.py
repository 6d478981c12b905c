"""WebSockets without compression or pings of their own."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from .http import HOST


@asynccontextmanager
async def opened(port: int, path: str, protocol: str = "") -> AsyncIterator[ClientConnection]:
    socket = await connect(
        f"ws://{HOST}:{port}{path}",
        subprotocols=[Subprotocol(protocol)] if protocol else None,
        compression=None,
        ping_interval=None,
        proxy=None,
    )
    try:
        yield socket
    finally:
        socket.transport.abort()

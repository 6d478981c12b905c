"""Players of boardgame.io, who send what its own client sends: socket.io packets over a WebSocket."""

from collections import deque
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from typing import Any, Final

import msgspec
from redis import Redis
from websockets.asyncio.client import ClientConnection

from . import http, websocket
from .rating import READ, Checked, Event, View, decoded, is_resolved, require_own_hand_only
from .tables import CHARACTERS, Table
from .trial import Failed

GAME: Final = "pbc"
PLAYER: Final = str(CHARACTERS - 1)
PING, PONG, JOIN, EVENT = "2", "3", f"40/{GAME},", f"42/{GAME},"


class Game(View):
    events: list[Event]


class State(Checked, rename={"game": "G", "revision": "_stateID"}):
    game: Game
    revision: int


class Update(Checked, array_like=True, tag="update"):
    match: str
    state: State


@dataclass
class Player:
    socket: ClientConnection
    table: Table

    async def read_rating(self) -> None:
        table = self.table
        move = {"type": "readRating", "args": [READ], "playerID": PLAYER, "credentials": table.token}
        await self.emit("update", {"type": "MAKE_MOVE", "payload": move}, table.revision, table.id, PLAYER)
        update = decoded(await self.next_event(), Update)
        if update.match != table.id or not is_resolved(update.state.game.events):
            raise Failed(f"the rating table was not read: {update}")
        require_own_hand_only(update.state.game, table)
        table.advance(update.state.revision)

    async def emit(self, *event: object) -> None:
        await self.socket.send(EVENT + msgspec.json.encode(event).decode())

    async def next_event(self) -> str:
        while not (packet := await self.socket.recv(decode=True)).startswith(EVENT):
            if packet == PING:
                await self.socket.send(PONG)
        return packet.removeprefix(EVENT)


def require_saved(redis: Redis, players: Iterable[Player]) -> None:
    """Each match's log in Redis has every move that was answered."""
    for player in players:
        if redis.llen(f"boardgame:{player.table.id}:log") != player.table.revision:
            raise Failed(f"boardgame.io did not save every move of {player.table.id}")


@asynccontextmanager
async def seated(port: int, game: dict[str, Any], count: int) -> AsyncIterator[deque[Player]]:
    """One player at each of `count` matches that begin as `game`. A socket serves one match only."""
    async with AsyncExitStack() as stack:
        (lobby,) = await stack.enter_async_context(http.connections(port, 1))
        players: deque[Player] = deque()
        for _ in range(count):
            table = await _join(lobby, game)
            socket = await stack.enter_async_context(
                websocket.opened(port, "/socket.io/?EIO=4&transport=websocket")
            )
            players.append(player := Player(socket, table))
            await _sync(player)
        yield players


async def _join(lobby: http.Connection, game: dict[str, Any]) -> Table:
    match = await lobby.json(
        http.post(f"/games/{GAME}/create", {"numPlayers": CHARACTERS, "setupData": game})
    )
    who = game["characters"][int(PLAYER)]
    seat = {"playerID": PLAYER, "playerName": who["name"]}
    joined = await lobby.json(http.post(f"/games/{GAME}/{match['matchID']}/join", seat))
    return Table(match["matchID"], joined["playerCredentials"], who["id"], revision=0)


async def _sync(player: Player) -> None:
    await player.socket.recv()  # The transport's greeting.
    await player.socket.send(JOIN)
    await player.socket.recv()
    await player.emit("sync", player.table.id, PLAYER, player.table.token, CHARACTERS)
    while not (await player.next_event()).startswith('["matchData"'):
        pass

"""A typical command and action list in each of the five games, and the same moves in process."""

import asyncio
import os
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Final

from hantei import registry

from ..findings import Findings, Target
from ..load import http
from ..load.rating import Checked, decoded
from ..load.recorded_games import RecordedGame, record
from ..load.trial import Failed
from ..machine import cpu_seconds
from ..plan import CONNECTIONS, Plan
from ..servers import Server, Servers

BASELINE: Final = "sword-world-pbc"
GAMES: Final = 8
"""Of each ruleset. Each is played on several connections at once."""


class Played(Checked):
    revision: int


class Action(Checked):
    allowed: bool


class Actions(Checked):
    actions: list[Action]


@dataclass(frozen=True)
class Session:
    connection: http.Connection
    game: RecordedGame
    path: str
    tokens: dict[str, str]


async def measure(servers: Servers, plan: Plan) -> Findings:
    hantei = await servers.hantei(await servers.redis())
    rulesets = registry.load()
    games = {name: [record(ruleset, seed) for seed in range(GAMES)] for name, ruleset in rulesets.items()}
    rounds: dict[str, list[float]] = defaultdict(list)
    async with http.connections(hantei.port, CONNECTIONS) as connections:
        for number in range(plan.repeats + 1):
            for name in reversed(games) if number % 2 else games:
                sessions = [
                    await _open(each, games[name][place % GAMES]) for place, each in enumerate(connections)
                ]
                await servers.settle()
                rounds[f"`{name}`: a command, µs"].append(await _cost(hantei, _play, sessions))
                rounds[f"`{name}`: an action list, µs"].append(await _cost(hantei, _list_actions, sessions))
                rounds[f"`{name}`: moves a second in process"].append(_moves_a_second(games[name]))
    figures = {label: median(each[1:]) for label, each in rounds.items()}
    costs = {name: figures[f"`{name}`: a command, µs"] for name in games}
    what = "The dearest game's typical command, against Sword World's"
    target = Target(what, max(costs.values()) / costs[BASELINE], "at most", 1.5)
    return Findings("The five games: server CPU over REST", {"dearestGameVsPbc": target}, figures=figures)


async def _open(connection: http.Connection, game: RecordedGame) -> Session:
    sessions = f"/api/v1/{game.ruleset}/sessions"
    created = await connection.json(http.post(sessions, {"demo": True, "seed": game.seed}))
    tokens = {"gm": created["token"]} | {seat["id"]: seat["token"] for seat in created["seats"]}
    return Session(connection, game, f"{sessions}/{created['id']}", tokens)


async def _cost(
    hantei: Server, load: Callable[[Session], Awaitable[int]], sessions: Sequence[Session]
) -> float:
    """`load` returns how many requests it made."""
    before = cpu_seconds(hantei.pid)
    requests = sum(await asyncio.gather(*map(load, sessions)))
    return 1e6 * (cpu_seconds(hantei.pid) - before) / requests


async def _play(session: Session) -> int:
    for revision, move in enumerate(session.game.moves, 1):
        path, token = f"{session.path}/commands/{move.command}", session.tokens[move.seat]
        answer = await session.connection.ask(http.post(path, move.input, token, os.urandom(16).hex()))
        if decoded(answer, Played).revision != revision:
            raise Failed(f"{move} did not make revision {revision}")
    return len(session.game.moves)


async def _list_actions(session: Session) -> int:
    for token in session.tokens.values():
        answer = await session.connection.ask(http.get(f"{session.path}/actions", token))
        if not any(action.allowed for action in decoded(answer, Actions).actions):
            raise Failed("an action list allows nothing")
    return len(session.tokens)


def _moves_a_second(games: Sequence[RecordedGame]) -> float:
    tables = [game.open() for game in games]
    began = time.process_time()
    for table, game in zip(tables, games, strict=True):
        for move in game.moves:
            table.play(move.seat, move.command, move.input)
    return sum(len(game.moves) for game in games) / (time.process_time() - began)

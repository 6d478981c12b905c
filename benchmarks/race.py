"""Contestants take turns over several rounds, so that a slow spell of the machine falls on all of them."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from statistics import median
from typing import Any, Final, Self

import msgspec

from .load import http, rating, trial
from .load.tables import Table, require_no_gaps
from .load.trial import Trial, percentile
from .machine import peak_megabytes
from .plan import CONNECTIONS, Plan
from .servers import Fsync, Server, Servers, Store

log = logging.getLogger(__name__)

SATURATED: Final = 0.9
"""The share of a core's time from which it counts as the limit."""


@dataclass(frozen=True)
class Contestant:
    label: str
    server: Server
    turn: Callable[[float], Awaitable[Trial]]
    """Loads the server for so many seconds."""
    fsync: Fsync = "everysec"


class Standing(msgspec.Struct, rename="camel"):
    """Each figure is of all the rounds together.

    A shared machine runs at one of two speeds, so a median of the rounds would jump between them.
    """

    label: str
    per_second: float
    rounds: list[float]
    p50_ms: float
    p99_ms: float
    server_cpu_us: float
    redis_cpu_us: float
    generator_cpu_us: float
    limit: str
    peak_megabytes: float

    @classmethod
    def of(cls, label: str, trials: Sequence[Trial], peak_megabytes: float) -> Self:
        rates = [len(each.latencies) / each.elapsed for each in trials]
        latencies = [1e3 * latency for each in trials for latency in each.latencies]
        return cls(
            label=label,
            per_second=len(latencies) / sum(each.elapsed for each in trials),
            rounds=rates,
            p50_ms=percentile(latencies, 50),
            p99_ms=percentile(latencies, 99),
            server_cpu_us=1e6 * sum(each.server_cpu for each in trials) / len(latencies),
            redis_cpu_us=1e6 * sum(each.redis_cpu for each in trials) / len(latencies),
            generator_cpu_us=1e6 * sum(each.generator_cpu for each in trials) / len(latencies),
            limit=_limit(trials),
            peak_megabytes=peak_megabytes,
        )

    @property
    def cost(self) -> float:
        return self.server_cpu_us + self.redis_cpu_us


async def race(contestants: Mapping[str, Contestant], servers: Servers, plan: Plan) -> dict[str, Standing]:
    """Round 0 warms caches and compilers up, and does not count. The order turns round each time."""
    trials: dict[str, list[Trial]] = {name: [] for name in contestants}
    for number in range(plan.rounds + 1):
        log.info("  round %d of %d", number, plan.rounds)
        for name in reversed(trials) if number % 2 else trials:
            await servers.settle(contestants[name].fsync)
            trials[name].append(await contestants[name].turn(plan.seconds))
    return {
        name: Standing.of(each.label, trials[name][1:], peak_megabytes(each.server.pid))
        for name, each in contestants.items()
    }


def playing(
    label: str,
    server: Server,
    store: Store,
    play: rating.Play,
    tables: Callable[[], deque[Table]],
    *,
    connections: int = CONNECTIONS,
    fsync: Fsync = "everysec",
) -> Contestant:
    """Rating reads at the tables that `tables` gives for each turn."""

    async def turn(seconds: float) -> Trial:
        queue = tables()
        async with http.connections(server.port, connections) as opened:
            requests = [partial(rating.at_next_table, play, connection, queue) for connection in opened]
            outcome = await trial.run(requests, seconds, server.pid, store.pid)
        require_no_gaps(queue)
        return outcome

    return Contestant(label, server, turn, fsync)


def on_sockets(label: str, server: Server, store: Store | None, players: deque[Any]) -> Contestant:
    """Rating reads by players who each keep a socket open to their table."""

    async def at_next_table() -> None:
        player = players.popleft()
        await player.read_rating()
        players.append(player)

    async def turn(seconds: float) -> Trial:
        outcome = await trial.run(
            [at_next_table] * CONNECTIONS, seconds, server.pid, store.pid if store else None
        )
        require_no_gaps(player.table for player in players)
        return outcome

    return Contestant(label, server, turn)


def _limit(trials: Sequence[Trial]) -> str:
    server = median(each.server_cpu / each.elapsed for each in trials)
    client = median((each.generator_cpu + each.redis_cpu) / each.elapsed for each in trials)
    if max(server, client) < SATURATED:
        return "waiting"
    return "server" if server >= client else "generator"

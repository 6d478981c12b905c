"""How soon every seat hears of a command, with thousands of seats listening on one process."""

import asyncio
import logging
import math
import time
from collections.abc import Sequence
from contextlib import AsyncExitStack
from operator import itemgetter
from typing import Final, Literal

from websockets.asyncio.client import ClientConnection

from ..findings import Findings, Target
from ..load import graphql_socket, http, rating
from ..load.rating import Checked, Event, decoded
from ..load.tables import CHARACTERS, Table, lay
from ..load.trial import Failed, percentile
from ..machine import cpu_seconds, peak_megabytes
from ..plan import CONNECTIONS, Plan
from ..servers import Server, Servers

log = logging.getLogger(__name__)

SEATS: Final = CHARACTERS + 1
SUBSCRIPTION: Final = (rating.DOCUMENTS / "follow.graphql").read_text() + rating.SELECTIONS
PATIENCE: Final = 60


class Frame(Checked):
    revision: int
    events: list[Event]


class Data(Checked):
    pbc_events: Frame


class Payload(Checked, forbid_unknown_fields=True):
    data: Data


class Message(Checked):
    type: Literal["next"]
    payload: Payload


Schedule = dict[Table, list[float]]
"""When each table's commands are due, in seconds from the start."""


async def measure(servers: Servers, plan: Plan) -> Findings:
    hantei = await servers.hantei(await servers.redis())
    tables = list(await lay(hantei.port, math.ceil(plan.subscribers / SEATS)))
    seats = [(table, token) for table in tables for token in table.all_tokens][: plan.subscribers]
    schedule = evenly(tables, plan.commands_a_second, plan.listening_seconds)
    log.info("  subscribing %d seats", len(seats))
    async with AsyncExitStack() as stack:
        sockets = [(await _subscribe(stack, hantei, table, token), table) for table, token in seats]
        await servers.settle()
        start, server_cpu, own_cpu = time.perf_counter(), cpu_seconds(hantei.pid), time.process_time()
        listeners = [_listen(socket, table.revision, schedule[table], start) for socket, table in sockets]
        async with asyncio.timeout(plan.listening_seconds + PATIENCE):
            heard, _ = await asyncio.gather(asyncio.gather(*listeners), _play(hantei, schedule, start))
        elapsed = time.perf_counter() - start
        delays = [1e3 * delay for listener in heard for delay in listener]
        figures = {
            "Commands a second": sum(map(len, schedule.values())) / elapsed,
            "Deliveries a second": len(delays) / elapsed,
            "Delay at p50, ms": percentile(delays, 50),
            "Longest delay, ms": max(delays),
            "Server's use of its core, %": 100 * (cpu_seconds(hantei.pid) - server_cpu) / elapsed,
            "Generator's use of its core, %": 100 * (time.process_time() - own_cpu) / elapsed,
            "Peak memory, MB": peak_megabytes(hantei.pid),
        }
    load = f"{len(seats):,} subscribers at {plan.commands_a_second} commands a second"
    target = Target(f"An event's delay at p99, to {load}", percentile(delays, 99), "at most", 100, " ms")
    return Findings(
        f"Subscribers: every seat of {len(tables)} tables", {"deliveryP99Ms": target}, {}, figures
    )


def evenly(tables: Sequence[Table], rate: int, seconds: float) -> Schedule:
    due = [number / rate for number in range(int(rate * seconds))]
    return {table: due[place :: len(tables)] for place, table in enumerate(tables)}


async def _subscribe(stack: AsyncExitStack, hantei: Server, table: Table, token: str) -> ClientConnection:
    socket = await stack.enter_async_context(graphql_socket.connected(hantei.port, token))
    await graphql_socket.start(socket, "1", {"query": SUBSCRIPTION, "variables": {"session": table.id}})
    while (await _next_frame(socket)).revision < table.revision:
        pass
    return socket


async def _next_frame(socket: ClientConnection) -> Frame:
    return decoded(await socket.recv(decode=False), Message).payload.data.pbc_events


async def _listen(socket: ClientConnection, revision: int, due: list[float], start: float) -> list[float]:
    """Each command's delay, from when it was due, so that a server which holds the sender up pays for it."""
    delays: list[float] = []
    while len(delays) < len(due):
        frame = await _next_frame(socket)
        now = time.perf_counter() - start
        reads = sum(event.type == "RatingResolved" for event in frame.events)
        delays += [now - moment for moment in due[len(delays) : len(delays) + reads]]
        if frame.revision != revision + len(delays):
            raise Failed(f"a subscriber missed an event, or was sent one twice, by revision {frame.revision}")
    return delays


async def _play(hantei: Server, schedule: Schedule, start: float) -> None:
    timetable = iter(
        sorted(((due, table) for table in schedule for due in schedule[table]), key=itemgetter(0))
    )

    async def keep_time(connection: http.Connection) -> None:
        for due, table in timetable:
            await asyncio.sleep(start + due - time.perf_counter())
            await rating.over_graphql(connection, table)

    async with http.connections(hantei.port, CONNECTIONS) as connections:
        await asyncio.gather(*map(keep_time, connections))

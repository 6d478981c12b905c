"""Whether a command grows dearer as a session lengthens, or as sessions multiply."""

import asyncio
import logging
from collections import deque
from functools import partial

from ..findings import Findings, Target
from ..load import http
from ..load.rating import over_rest
from ..load.tables import Table, lay
from ..plan import CONNECTIONS, Plan
from ..race import Contestant, playing, race
from ..servers import Server, Servers

log = logging.getLogger(__name__)


async def measure_history(servers: Servers, plan: Plan) -> Findings:
    store = await servers.redis()
    hantei = await servers.hantei(store)
    long, *unplayed = await lay(hantei.port, plan.rounds + 2)
    await _lengthen(hantei, long, plan.long_history)
    alone = partial(playing, server=hantei, store=store, play=over_rest, connections=1)
    label = f"session with {plan.long_history:,} events"
    contestants = {
        "new": alone("A new session", tables=lambda: deque([unplayed.pop()])),
        "long": alone(f"A {label}", tables=lambda: deque([long])),
    }
    standings = await race(contestants, servers, plan)
    ratio = standings["long"].cost / standings["new"].cost
    target = Target(f"A command's cost on a {label}, against a new one", ratio, "at most", 1.1)
    return Findings("History: REST, one command at a time", {"longSessionVsNew": target}, standings)


async def measure_sessions(servers: Servers, plan: Plan) -> Findings:
    few, many = plan.fewer_sessions, 10 * plan.fewer_sessions
    contestants = {"few": await _holding(servers, few), "many": await _holding(servers, many)}
    standings = await race(contestants, servers, plan)
    ratio = standings["many"].cost / standings["few"].cost
    target = Target(f"A command's cost among {many:,} sessions, against {few:,}", ratio, "at most", 1.1)
    return Findings(f"Sessions: REST, {CONNECTIONS} at a time", {"manySessionsVsFew": target}, standings)


async def _lengthen(hantei: Server, table: Table, events: int) -> None:
    log.info("  playing %d events", events)

    async def keep_playing(connection: http.Connection) -> None:
        nonlocal events
        while events > 0:
            played = await over_rest(connection, table)
            events -= len(played.events)

    async with http.connections(hantei.port, CONNECTIONS) as connections:
        await asyncio.gather(*map(keep_playing, connections))


async def _holding(servers: Servers, sessions: int) -> Contestant:
    """A Hantei and a Redis of their own."""
    log.info("  laying %d tables", sessions)
    store = await servers.redis()
    hantei = await servers.hantei(store)
    tables = await lay(hantei.port, sessions)
    return playing(f"{sessions:,} sessions", hantei, store, over_rest, lambda: tables)

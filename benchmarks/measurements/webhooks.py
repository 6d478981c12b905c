"""How soon a webhook follows its commit, when every command causes one."""

import asyncio
import secrets
import time
from typing import Final

from ..findings import Findings, Target
from ..load import http
from ..load.endpoint import Endpoint, Notice
from ..load.trial import Failed, percentile
from ..machine import cpu_seconds, peak_megabytes
from ..plan import CONNECTIONS, Plan
from ..servers import PATIENCE, Servers

SESSIONS: Final = "/api/v1/lost-worlds/sessions"
SEATS_A_TABLE: Final = 10
WARM_UP_SECONDS: Final = 1


async def measure(servers: Servers, plan: Plan) -> Findings:
    key, rate = secrets.token_hex(16), plan.commands_a_second
    hantei = await servers.hantei(await servers.redis(), "--api-keys", key)
    arrived: asyncio.Queue[tuple[Notice, float]] = asyncio.Queue()
    listener = await asyncio.get_running_loop().create_server(
        lambda: Endpoint(lambda *arrival: arrived.put_nowait(arrival)), http.HOST, 0
    )
    url = f"http://{http.HOST}:{listener.sockets[0].getsockname()[1]}/"

    async def join_on_a_timetable(seconds: float) -> list[float]:
        """Returns the notices' delays."""
        count, start = int(rate * seconds), time.perf_counter()
        numbers = iter(range(count))

        async def keep_time(connection: http.Connection) -> None:
            for number in numbers:
                await asyncio.sleep(start + number / rate - time.perf_counter())
                table = tables[number % len(tables)]
                await connection.ask(
                    http.post(f"{SESSIONS}/{table['id']}/seats", {"name": "Ann"}, table["token"])
                )

        async with asyncio.timeout(seconds + PATIENCE):
            await asyncio.gather(*map(keep_time, connections))
            arrivals = [await arrived.get() for _ in range(count)]
        about = {(n.data.session, n.data.revision) for n, _ in arrivals if n.type == "seat.joined"}
        if len(about) != count:
            raise Failed(f"{count} commands caused {len(about)} different notices")
        return [delay for _, delay in arrivals]

    try:
        async with http.connections(hantei.port, CONNECTIONS) as connections:
            ask, opening = connections[0].json, http.post(SESSIONS, {"demo": True}, api_key=key)
            tables = [await ask(opening) for _ in range(int(rate * plan.listening_seconds / SEATS_A_TABLE))]
            await ask(http.post("/api/v1/webhooks", {"url": url}, api_key=key))
            await join_on_a_timetable(WARM_UP_SECONDS)
            await servers.settle()
            began, cpu = time.perf_counter(), cpu_seconds(hantei.pid)
            delays = await join_on_a_timetable(plan.listening_seconds)
            elapsed = time.perf_counter() - began
    finally:
        listener.close()
    figures = {
        "Commands and deliveries a second": len(delays) / elapsed,
        "Delay at p50, ms": percentile(delays, 50),
        "Longest delay, ms": max(delays),
        "Server's use of its core, %": 100 * (cpu_seconds(hantei.pid) - cpu) / elapsed,
        "Server's CPU for a command and its delivery, µs": 1e6
        * (cpu_seconds(hantei.pid) - cpu)
        / len(delays),
        "Peak memory, MB": peak_megabytes(hantei.pid),
    }
    what = f"A webhook's delay after its commit at p99, at {rate} commands a second"
    target = Target(what, percentile(delays, 99), "at most", 250, " ms")
    return Findings("Webhooks: one for every command", {"webhookP99Ms": target}, figures=figures)

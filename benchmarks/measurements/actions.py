"""The CPU time of one action list, for a seat that plays every figure of a full table."""

from statistics import median
from typing import Final

from ..findings import Findings, Target
from ..load import http
from ..load.full_tables import FULL_TABLES, FullTable, Sent
from ..load.trial import Failed
from ..machine import cpu_seconds
from ..plan import Plan
from ..servers import Server, Servers

REQUESTS: Final = 15


async def measure(servers: Servers, plan: Plan) -> Findings:
    hantei = await servers.hantei(await servers.redis())
    costs: dict[str, list[float]] = {}
    async with http.connections(hantei.port, 1) as (connection,):
        for table in FULL_TABLES:
            costs |= await _at_each_moment(hantei, connection, table)
    figures = {moment: median(each) for moment, each in costs.items()}
    what = "The CPU time of a full table's action list, at its slowest"
    target = Target(what, max(figures.values()), "under", 20, " ms")
    figures["The slowest first request, ms"] = max(each[0] for each in costs.values())
    return Findings("Action lists: one seat with every figure", {"actionListMs": target}, figures=figures)


async def _at_each_moment(
    hantei: Server, connection: http.Connection, table: FullTable
) -> dict[str, list[float]]:
    sessions = f"/api/v1/{table.ruleset}/sessions"
    created = await connection.json(http.post(sessions, {"options": table.options, "seed": 1}))
    path, token = f"{sessions}/{created['id']}", created["token"]

    async def play(commands: list[Sent]) -> None:
        for name, arguments in commands:
            await connection.ask(http.post(f"{path}/commands/{name}", arguments, token))

    await play(list(table.admissions()))
    costs = {}
    for moment, commands in table.moments.items():
        await play(commands)
        request = http.get(f"{path}/actions", token)
        name = f"`{table.ruleset}` {moment}, ms"
        costs[name] = [await _milliseconds(hantei, connection, request) for _ in range(REQUESTS)]
    return costs


async def _milliseconds(hantei: Server, connection: http.Connection, request: bytes) -> float:
    before = cpu_seconds(hantei.pid)
    answer = await connection.json(request)
    cost = 1e3 * (cpu_seconds(hantei.pid) - before)
    if not any(action["allowed"] for action in answer["actions"]):
        raise Failed("an action list allows nothing")
    return cost

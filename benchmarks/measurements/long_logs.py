"""What a very long log costs the other tables, and what it costs a copy."""

import asyncio
import time
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from typing import Final

from ..findings import Findings, Target
from ..load import http
from ..load.trial import Failed
from ..machine import cpu_seconds, peak_megabytes
from ..plan import Plan
from ..servers import Server, Servers

SESSIONS: Final = "/api/v1/magic-circle/sessions"
ROLLS: Final = 600
EXPORTS: Final = 12
NOTES: Final = 10_000


async def measure_exports(servers: Servers, plan: Plan) -> Findings:
    hantei = await servers.hantei(await servers.redis())
    async with http.connections(hantei.port, 2) as (neighbour, importer):
        path, token = await _played(neighbour, "roll", {"command": "x5 200D6"}, ROLLS)
        other, others_token = await _played(neighbour, "note", {"text": "…"}, 0)
        note = http.post(f"{other}/commands/note", {"text": "…"}, others_token)

        with ThreadPoolExecutor(EXPORTS) as threads:
            downloads = (threads.submit(_size_of, hantei, f"{path}/export", token) for _ in range(EXPORTS))
            exporting = asyncio.gather(*map(asyncio.wrap_future, downloads))
            slowest = await _slowest_during(exporting, neighbour, note)
        peak = peak_megabytes(hantei.pid)
        export = await importer.ask(http.get(f"{path}/export", token))
        if set(exporting.result()) != {len(export)}:
            raise Failed("two exports of one session differ")

        head = b"POST /api/v1/magic-circle/imports HTTP/1.1\r\nContent-Length: %d\r\n\r\n" % len(export)
        began = time.monotonic()
        slowest_in_import = await _slowest_during(importer.ask(head + export), neighbour, note)
    targets = {
        "exportsPeakMb": Target(
            f"The worker's peak memory during {EXPORTS} large exports", peak, "under", 300, " MB"
        ),
        "exportsNeighbourMs": Target(
            "Another table's slowest command meanwhile", slowest, "under", 100, " ms"
        ),
    }
    figures = {
        "One export, MB": len(export) / 1e6,
        "Importing it, s": time.monotonic() - began,
        "Another table's slowest command during the import, ms": slowest_in_import,
        "The worker's peak memory after the import, MB": peak_megabytes(hantei.pid),
    }
    return Findings(f"Exports: {EXPORTS} at once, of {ROLLS} rolls of 1,000 dice", targets, figures=figures)


async def measure_copies(servers: Servers, plan: Plan) -> Findings:
    hantei = await servers.hantei(await servers.redis())
    async with http.connections(hantei.port, 1) as (connection,):
        path, token = await _played(connection, "note", {"text": "…"}, NOTES)
        fork = await connection.json(http.post(f"{path}/forks", {}, token))
        original, copy = [
            min([await _catch_up(hantei, connection, *session) for _ in range(plan.repeats)])
            for session in ((path, token), (f"{SESSIONS}/{fork['id']}", fork["token"]))
        ]
    target = Target(
        f"Catching up on a fork of {NOTES:,} commands, against the original", copy / original, "at most", 1.5
    )
    figures = {"The original, ms of CPU": 1e3 * original, "The fork, ms of CPU": 1e3 * copy}
    return Findings("Copies: reading the whole history", {"forkVsOriginal": target}, figures=figures)


async def _played(connection: http.Connection, command: str, body: object, times: int) -> tuple[str, str]:
    """The path and the GM's token of a test session that has had one command many times."""
    created = await connection.json(http.post(SESSIONS, {"seed": 1}))
    path, token = f"{SESSIONS}/{created['id']}", created["token"]
    for _ in range(times):
        await connection.ask(http.post(f"{path}/commands/{command}", body, token))
    return path, token


def _size_of(hantei: Server, path: str, token: str) -> int:
    """In a thread, so that taking in the download does not delay the requests that are timed."""
    with closing(HTTPConnection(http.HOST, hantei.port)) as connection:
        connection.request("GET", path, headers={"Authorization": f"Bearer {token}"})
        response = connection.getresponse()
        return sum(map(len, iter(lambda: response.read(2**20), b"")))


async def _slowest_during(work: Awaitable[object], connection: http.Connection, request: bytes) -> float:
    """In milliseconds, of a request that is sent again and again until the work is done."""
    running, slowest = asyncio.ensure_future(work), 0.0
    while not running.done():
        began = time.monotonic()
        await connection.ask(request)
        slowest = max(slowest, time.monotonic() - began)
        await asyncio.sleep(0.01)
    await running
    return 1e3 * slowest


async def _catch_up(hantei: Server, connection: http.Connection, path: str, token: str) -> float:
    before, page, events = cpu_seconds(hantei.pid), {"cursor": "0", "hasMore": True}, 0
    while page["hasMore"]:
        answer = await connection.json(http.get(f"{path}/events?after={page['cursor']}", token))
        page, events = answer, events + len(answer["events"])
    if events <= NOTES:
        raise Failed("a history lacks events")
    return cpu_seconds(hantei.pid) - before

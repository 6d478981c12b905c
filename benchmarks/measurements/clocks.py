"""How late a timeout is among very many clocked sessions, and what a worker costs while none is due."""

import asyncio
import logging
import time
from collections.abc import Callable
from functools import partial
from typing import Final

from hantei.store import keys
from hantei.store.redis_time import from_rfc3339
from hantei.store.sweeper import MIN_PAUSE_SECONDS, PAUSE_FACTOR

from ..findings import Findings, Target
from ..load.duels import DAY, WAITS, Duels
from ..load.trial import Failed, percentile
from ..machine import cpu_seconds, peak_megabytes
from ..plan import Plan
from ..servers import PATIENCE, Server, Servers, Store

log = logging.getLogger(__name__)

IDLE_SECONDS: Final = 8
"""Less than the least pause between sweeps."""
LEAD_MS: Final = 3000


async def measure(servers: Servers, plan: Plan) -> Findings:
    store = await servers.redis()
    store.client.config_set("auto-aof-rewrite-percentage", 0)  # It would be the copying that set one off.
    duels = await Duels.like_one_from(server := await servers.hantei(store, "--no-background"), store)
    servers.stop(server)
    due_soon = int(plan.timeouts_a_second / WAITS * plan.listening_seconds)
    log.info("  laying %d duels", plan.clocked_sessions)
    later, waiting = _now() + 1000 * DAY // 2, plan.clocked_sessions - due_soon
    duels.lay((f"later-{number}", later + 100 * number) for number in range(waiting))

    polling, sweeping = await _idle_shares(worker := await servers.worker(store), store, waiting)
    servers.stop(worker)

    worker = await servers.worker(store)  # A new one, so that its first sweep falls among the timeouts.
    start, apart = _now() + LEAD_MS, 1000 * WAITS / plan.timeouts_a_second
    deadlines = {f"soon-{number}": start + int(number * apart) for number in range(due_soon)}
    duels.lay(deadlines.items())
    await asyncio.sleep((start - _now()) / 1000)
    cpu, last = cpu_seconds(worker.pid), max(deadlines.values())
    await asyncio.sleep(plan.listening_seconds)
    busy = (cpu_seconds(worker.pid) - cpu) / plan.listening_seconds
    for session in reversed(deadlines):
        await _until(partial(duels.entries, session))
    await _until(lambda: not store.client.zcount(keys.alarms(0), "-inf", last))
    await asyncio.sleep(1)
    delays = [delay for session, due in deadlines.items() for delay in _delays(duels, session, due)]

    among = f"{plan.clocked_sessions:,} clocked sessions"
    targets = {
        "timeoutP99Ms": Target(
            f"A timeout's delay at p99, among {among}", percentile(delays, 99), "at most", 1000, " ms"
        ),
        "idleWorkerPercent": Target(
            "An idle worker's use of its core, among them", 100 * (polling + sweeping), "under", 2, "%"
        ),
    }
    figures = {
        "Timeouts a second": len(delays) / plan.listening_seconds,
        "Delay at p50, ms": percentile(delays, 50),
        "Longest delay, ms": max(delays),
        "The worker's use of its core meanwhile, %": 100 * busy,
        "Idle: polling, % of a core": 100 * polling,
        "Idle: sweeping, % of a core": 100 * sweeping,
        "The worker's peak memory, MB": peak_megabytes(worker.pid),
    }
    return Findings(f"Clocks: one `hantei worker` and {among}", targets, figures=figures)


async def _idle_shares(worker: Server, store: Store, sessions: int) -> tuple[float, float]:
    """Of a core: between sweeps, and for a sweep spread over the pause that follows it."""

    def calls(command: str) -> int:
        counts = store.client.info("commandstats")
        return int(counts.get(f"cmdstat_{command}", {}).get("calls", 0))

    def clocks() -> tuple[float, float]:
        return time.perf_counter(), cpu_seconds(worker.pid)

    store.client.config_resetstat()
    await _until(lambda: calls("scan") > 0)
    began, cpu_before = clocks()
    scans = 0
    while scans < (scans := calls("scan")) or calls("hget") < sessions / 2:
        await asyncio.sleep(0.25)
        if time.perf_counter() - began > PATIENCE:
            raise Failed("the worker did not sweep the sessions")
    ended, cpu_after = clocks()
    await asyncio.sleep(IDLE_SECONDS)
    polling = (cpu_seconds(worker.pid) - cpu_after) / IDLE_SECONDS
    period = ended - began + max(MIN_PAUSE_SECONDS, PAUSE_FACTOR * (ended - began))
    return polling, (cpu_after - cpu_before) / period


def _delays(duels: Duels, session: str, deadline: int) -> list[float]:
    """Waits that were reached so late as to be given a grace period count as that late."""
    entries = duels.entries(session)
    delays: list[float] = [from_rfc3339(entry.at) - deadline for entry in entries]
    commands = [entry.command for entry in entries]
    if commands not in (["run-out"] * WAITS, ["give-grace"], ["run-out", "give-grace"]) or min(delays) < -1:
        raise Failed(f"a duel whose time was up got {commands}, {delays} ms after its deadline")
    return (delays * WAITS)[:WAITS]


async def _until(condition: Callable[[], object]) -> None:
    async with asyncio.timeout(PATIENCE):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def _now() -> int:
    return time.time_ns() // 1_000_000

"""How long a worker takes to start, and how much of Redis a new session takes."""

from collections import defaultdict
from statistics import median
from typing import Final, cast

from ..findings import Findings, Target
from ..load.tables import lay
from ..machine import cpu_seconds
from ..plan import Plan
from ..servers import Servers, Store

SESSIONS: Final = 100


async def measure(servers: Servers, plan: Plan) -> Findings:
    store = await servers.redis()
    workers = [await servers.hantei(store) for _ in range(plan.repeats)]
    start = median(worker.seconds_to_ready for worker in workers)
    start_cpu = median(cpu_seconds(worker.pid) for worker in workers)
    await lay(workers[0].port, SESSIONS)
    kilobytes = _kilobytes_a_session(store)
    size = sum(kilobytes.values())
    targets = {
        "sessionKilobytes": Target("A new six-character session in Redis", size, "under", 20, " KB"),
        "readySeconds": Target("From start to ready", start, "at most", 3, " s"),
    }
    figures = {f"A new session's `{kind}` key, KB": used for kind, used in kilobytes.items()}
    return Findings("Footprint", targets, figures=figures | {"A start's CPU time, s": start_cpu})


def _kilobytes_a_session(store: Store) -> dict[str, float]:
    """By the last word of the key."""
    used: defaultdict[str, float] = defaultdict(float)
    for key in sorted(set(store.client.scan_iter())):
        kind = key.decode().rpartition(":")[2]
        used[kind] += cast(int, store.client.memory_usage(key, samples=0)) / SESSIONS / 1e3
    return used

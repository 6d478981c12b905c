"""How long a worker takes to start, and how much of Redis a new session takes."""

from statistics import median
from typing import Final, cast

from ..findings import Findings, Target
from ..load.tables import lay
from ..plan import Plan
from ..servers import Servers

SESSIONS: Final = 100


async def measure(servers: Servers, plan: Plan) -> Findings:
    store = await servers.redis()
    workers = [await servers.hantei(store) for _ in range(plan.rounds)]
    starts = [worker.seconds_to_ready for worker in workers]
    await lay(workers[0].port, SESSIONS)
    kilobytes: dict[str, float] = {}
    for key in sorted(store.client.scan_iter()):
        label = f"A new session's `{key.decode().rpartition(':')[2]}` key, KB"
        used = cast(int, store.client.memory_usage(key, samples=0))
        kilobytes[label] = kilobytes.get(label, 0) + used / SESSIONS / 1e3
    size = sum(kilobytes.values())
    targets = {
        "sessionKilobytes": Target("A new six-character session in Redis", size, "under", 20, " KB"),
        "readySeconds": Target("From start to ready", median(starts), "at most", 3, " s"),
    }
    return Findings("Footprint", targets, figures=kilobytes | {"The slowest start, s": max(starts)})

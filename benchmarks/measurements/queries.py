"""The CPU time of A's Magic Circle's exact odds, for pools of up to 200 dice."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, Final

from ..findings import Findings, Target
from ..load import http
from ..load.trial import Failed
from ..machine import cpu_seconds
from ..plan import Plan
from ..servers import Server, Servers

POOL: Final = 200
DIFFICULTIES: Final = range(4, 101, 4)
QUESTIONS: Final[dict[str, Callable[[int, int], dict[str, int]]]] = {
    "odds": lambda difficulty, pool: {"difficulty": difficulty, "dice": pool},
    "best-split": lambda difficulty, pool: {"difficulty": difficulty, "pool": pool},
}


async def measure(servers: Servers, plan: Plan) -> Findings:
    store = await servers.redis()
    slowest = {name: await _slowest(await servers.hantei(store), name) for name in QUESTIONS}
    what = f"The CPU time of a rule query on {POOL} dice, at its slowest"
    target = Target(what, max(slowest.values()), "under", 50, " ms")
    figures = {f"The slowest `{name}`, ms": cost for name, cost in slowest.items()}
    return Findings("Rule queries: A's Magic Circle", {"ruleQueryMs": target}, figures=figures)


async def _slowest(hantei: Server, name: str) -> float:
    """In milliseconds. The worker is new and no question is repeated, so no cache can hide the work."""
    path, question = f"/api/v1/magic-circle/queries/{name}", QUESTIONS[name]
    costs = []
    async with http.connections(hantei.port, 1) as (connection,):
        await connection.ask(http.post(path, question(2, 1)))
        for difficulty in DIFFICULTIES:
            before = cpu_seconds(hantei.pid)
            answer = await connection.json(http.post(path, question(difficulty, POOL)))
            costs.append(1e3 * (cpu_seconds(hantei.pid) - before))
            for split in answer.get("splits", [answer]):
                _require_whole(split)
    return max(costs)


def _require_whole(split: dict[str, Any]) -> None:
    chances = (Fraction(split[outcome]["fraction"]) for outcome in ("success", "intermediate", "failure"))
    if sum(chances) != 1 or split["dice"] + split["fixed"] != POOL:
        raise Failed(f"the chances of {split['notation']} are not those of a whole pool")

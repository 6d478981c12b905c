"""One stretch of load, and what it cost."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass

from ..machine import cpu_seconds

Request = Callable[[], Awaitable[object]]
"""Sends one request, and returns once its answer has been checked."""


class Failed(Exception):
    """A server did not start, or gave a wrong answer. The run has no figures."""


@dataclass(frozen=True)
class Trial:
    """All in seconds."""

    latencies: list[float]
    elapsed: float
    server_cpu: float
    redis_cpu: float
    generator_cpu: float


async def run(requests: Iterable[Request], seconds: float, server: int, redis: int | None) -> Trial:
    """A closed loop: each request is sent again as soon as it is answered. Processes are given by id."""
    latencies: list[float] = []
    now = time.perf_counter

    def clocks() -> list[float]:
        return [now(), cpu_seconds(server), cpu_seconds(redis) if redis else 0, time.process_time()]

    async def repeat(request: Request) -> None:
        while (sent := now()) < deadline:
            await request()
            latencies.append(now() - sent)

    before, deadline = clocks(), now() + seconds
    async with asyncio.timeout(seconds + 60):
        await asyncio.gather(*map(repeat, requests))
    return Trial(latencies, *(end - start for start, end in zip(before, clocks(), strict=True)))


def percentile(values: Sequence[float], percent: int) -> float:
    """By nearest rank, so always a value that was seen."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]

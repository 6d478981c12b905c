"""Prometheus metrics. A request only adds to plain counters; workers pool theirs through a folder."""

import asyncio
import os
import time
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import ip_address
from itertools import accumulate
from pathlib import Path
from typing import Final

import msgspec
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily, Metric
from starlette.requests import Request
from starlette.responses import Response

from hantei.api import http
from hantei.api.operation import Runtime
from hantei.api.telemetry.backlog import backlog_metrics

BUCKETS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0)
SECONDS_BETWEEN_REPORTS: Final = 1
STALE_WORKER_SECONDS: Final = 10
"""A worker that has not reported for this many seconds keeps its counts, and loses its gauges."""


class OperationCounts(msgspec.Struct):
    """One operation's requests."""

    statuses: dict[int, int] = {}
    refusals: dict[str, int] = {}
    buckets: list[int] = msgspec.field(default_factory=lambda: [0] * (len(BUCKETS) + 1))
    seconds: float = 0


class WorkerReport(msgspec.Struct):
    """One worker's figures."""

    at: float
    operations: dict[str, OperationCounts]
    cpu_seconds: float
    streams: int
    costly_jobs: int


class Metrics:
    def __init__(self, pool: Path | None) -> None:
        self._operations: defaultdict[str, OperationCounts] = defaultdict(OperationCounts)
        self._file = pool and pool / f"{os.getpid()}-{time.time_ns()}.json"

    def count(self, operation: str, status: int, refusal: str, seconds: float) -> None:
        counts = self._operations[operation]
        counts.statuses[status] = counts.statuses.get(status, 0) + 1
        counts.buckets[bisect_left(BUCKETS, seconds)] += 1
        counts.seconds += seconds
        if refusal:
            counts.refusals[refusal] = counts.refusals.get(refusal, 0) + 1

    async def serve(self, request: Request) -> Response:
        """On a quiet server the counts show who sends which command, so players may not read them."""
        runtime: Runtime = request.state.runtime
        if not _is_internal(request):
            runtime.service.authenticator.backend(http.caller_of(request.headers, request.scope))
        reports = [self._report(runtime)]
        if self._file:
            # Ours goes by its file as well, so that no count falls when another worker answers next.
            with suppress(OSError):  # On a full disk, the last reports stand.
                _publish(reports[0], self._file)
            files = self._file.parent.glob("*.json")
            reports = [msgspec.json.decode(each.read_bytes(), type=WorkerReport) for each in files] or reports
        collector = Collector(reports, await backlog_metrics(runtime.service))
        return http.written(generate_latest(collector), media_type=CONTENT_TYPE_PLAIN_0_0_4)

    async def keep_reporting(self, runtime: Runtime) -> None:
        while self._file:
            with suppress(OSError):
                _publish(self._report(runtime), self._file)
            await asyncio.sleep(SECONDS_BETWEEN_REPORTS)

    def _report(self, runtime: Runtime) -> WorkerReport:
        streams, jobs = runtime.quotas.streams, runtime.service.worker_pool.jobs
        return WorkerReport(time.time(), self._operations, time.process_time(), streams, jobs)


@dataclass
class Collector:
    """Every worker's figures, as a Prometheus collector."""

    reports: list[WorkerReport]
    backlog: list[Metric]

    def collect(self) -> Iterator[Metric]:
        yield from self._requests()
        yield from self.backlog
        alive = [each for each in self.reports if each.at > time.time() - STALE_WORKER_SECONDS]
        cpu_seconds = sum(each.cpu_seconds for each in self.reports)
        streams, jobs = sum(each.streams for each in alive), sum(each.costly_jobs for each in alive)
        yield CounterMetricFamily("hantei_cpu_seconds", "Processor time that workers have used.", cpu_seconds)
        yield GaugeMetricFamily("hantei_workers", "Processes that are serving.", len(alive))
        yield GaugeMetricFamily(
            "hantei_streams", "Open WebSockets, subscriptions and event streams.", streams
        )
        yield GaugeMetricFamily("hantei_costly_jobs", "Costly queries that are running or waiting.", jobs)

    def _requests(self) -> Iterator[Metric]:
        requests = CounterMetricFamily(
            "hantei_requests", "Requests answered.", labels=["operation", "status"]
        )
        refusals = CounterMetricFamily("hantei_refusals", "Requests that met a refusal.", labels=["code"])
        durations = HistogramMetricFamily(
            "hantei_request_duration_seconds", "Time until an answer began.", labels=["operation"]
        )
        by_operation: defaultdict[str, list[OperationCounts]] = defaultdict(list)
        codes: Counter[str] = Counter()
        for report in self.reports:
            for operation, counts in report.operations.items():
                by_operation[operation].append(counts)
                codes.update(counts.refusals)
        for operation, workers in sorted(by_operation.items()):
            for status, count in sum((Counter(each.statuses) for each in workers), Counter[int]()).items():
                requests.add_metric([operation, str(status)], count)
            totals = accumulate(map(sum, zip(*(each.buckets for each in workers), strict=True)))
            buckets = list(zip([*map(str, BUCKETS), "+Inf"], totals, strict=True))
            durations.add_metric([operation], buckets, sum(each.seconds for each in workers))
        for code, count in sorted(codes.items()):
            refusals.add_metric([code], count)
        yield from (requests, refusals, durations)


def _publish(report: WorkerReport, file: Path) -> None:
    draft = file.with_suffix(".draft")
    draft.write_bytes(msgspec.json.encode(report))
    draft.replace(file)


def _is_internal(request: Request) -> bool:
    """Whether it came straight from this machine or a private network, through no proxy."""
    if not request.client or any(name in request.headers for name in ("x-forwarded-for", "forwarded")):
        return False
    try:
        return not ip_address(request.client.host).is_global
    except ValueError:  # Another server, or a test client, may give a name.
        return False

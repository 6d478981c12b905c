"""Costly work takes turns, and leaves the event loop to other players."""

import asyncio
import resource
import threading
from concurrent.futures import ThreadPoolExecutor

import graphql
import pytest

from hantei.kernel import Refused
from hantei.sessions.worker_pool import WorkerPool
from hantei.settings import MB, Settings
from tests.support.probes import ask, limit_in, metric
from tests.support.servers import PATIENCE, wait_until
from tests.support.table import BACKEND_KEY, Table

OWNER = {"X-API-Key": BACKEND_KEY}


class Jobs:
    """Work that goes on until it is released."""

    def __init__(self, **settings):
        self.worker_pool, self.begun, self.release = WorkerPool(Settings(**settings)), [], threading.Event()

    def start(self, line, name):
        return asyncio.create_task(self.worker_pool.run(line, self._work, name))

    async def until_begun(self, count):
        await asyncio.to_thread(wait_until, lambda: len(self.begun) >= count)

    def _work(self, name):
        self.begun.append(name)
        assert self.release.wait(PATIENCE)
        return name


def test_a_client_with_many_jobs_takes_one_place_and_others_go_between_them():
    async def scene():
        jobs = Jobs(max_costly_queries=1)
        tasks = [jobs.start(name[0], name) for name in ("a1", "a2", "a3", "b1")]
        await jobs.until_begun(1)
        assert (jobs.begun, jobs.worker_pool.jobs) == (["a1"], 4)
        jobs.release.set()
        assert await asyncio.gather(*tasks) == ["a1", "a2", "a3", "b1"]
        assert (jobs.begun, jobs.worker_pool.jobs) == (["a1", "b1", "a2", "a3"], 0)

    asyncio.run(scene())


def test_a_job_that_waits_too_long_is_refused_but_one_that_has_begun_is_finished():
    async def scene():
        jobs = Jobs(max_costly_queries=2, queue_timeout=0.05)
        *running, waiting = (jobs.start(name, name) for name in "abc")
        with pytest.raises(Refused) as refused:
            await waiting
        refusal = refused.value.told("en")
        assert (refusal.code, refusal.status, refusal.retryable) == ("SERVER_BUSY", 503, True)
        jobs.release.set()
        assert await asyncio.gather(*running) == ["a", "b"]
        assert sorted(jobs.begun) == ["a", "b"]

    asyncio.run(scene())


def test_abandoning_a_job_starts_no_more_threads():
    async def scene():
        jobs = Jobs(max_costly_queries=1)
        abandoned = jobs.start("a", "first")
        await jobs.until_begun(1)
        abandoned.cancel()
        second = jobs.start("a", "second")
        await asyncio.sleep(0.05)
        assert jobs.begun == ["first"]
        jobs.release.set()
        assert await second == "second"

    asyncio.run(scene())


def test_a_move_is_answered_while_costly_queries_are_still_waiting(guarded):
    table = Table.open(guarded, "cho-han", OWNER)
    roll = 'rollDice(input: {command: "x50 200D10000"}) { success }'
    query = "{" + " ".join(f"a{number}: {roll}" for number in range(10)) + "}"
    enough = threading.Event()

    def keep_asking():
        while not enough.is_set():
            assert list(ask(guarded, query).json()) == ["data"]

    def moved_meanwhile():
        before = metric(guarded, "hantei_costly_jobs")
        table.play("gm", "note", {"text": "My turn."})
        return min(before, metric(guarded, "hantei_costly_jobs")) > 1

    with ThreadPoolExecutor() as pool:
        askers = [pool.submit(keep_asking) for _ in range(3)]
        try:
            wait_until(moved_meanwhile)
        finally:
            enough.set()
    assert [each.result() for each in askers] == [None] * 3


def test_the_standard_introspection_query_is_within_the_default_limits(guarded):
    data = ask(guarded, graphql.get_introspection_query()).json()["data"]
    assert "choHanNote" in graphql.build_client_schema(data).mutation_type.fields


def doubling(levels):
    spreads = (f"fragment F{n} on Query {{ ...F{n + 1} ...F{n + 1} }}" for n in range(levels))
    return f"{{ ...F0 }} {' '.join(spreads)} fragment F{levels} on Query {{ __typename }}"


MONSTERS = {
    "deep fields": ("{ a " * 4000 + "}" * 4000, "max-graphql-depth"),
    "deep values": ("{ a(b: " + "[" * 5000 + "]" * 5000 + ") }", "max-graphql-depth"),
    "short and deep": ("{a(b:" + "[" * 990, "max-graphql-depth"),
    "doubling fragments": (doubling(60), "repeats of one field"),
    "one field over and over": ("{" + " __typename" * 10_000 + "}", "repeats of one field"),
    "tokens": ("{" + " a" * 400_000 + "}", "max-graphql-tokens"),
    "the schema many times": (
        "{ __schema { " + " ".join(f"a{n}: types {{ fields {{ name }} }}" for n in range(100)) + " } }",
        "max-graphql-cost",
    ),
    "the schema squared": (
        "{ __schema { types { interfaces { possibleTypes { name } } } } }",
        "max-graphql-cost",
    ),
}


@pytest.fixture
def capped(guarded):
    """The default limits, in a process that cannot take more than 512 MB."""
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can cap another process's memory.")
    _, hard = before = resource.prlimit(guarded.process.pid, resource.RLIMIT_DATA)
    resource.prlimit(guarded.process.pid, resource.RLIMIT_DATA, (512 * MB, hard))
    yield guarded
    resource.prlimit(guarded.process.pid, resource.RLIMIT_DATA, before)


@pytest.mark.parametrize("name", MONSTERS)
def test_a_monstrous_document_is_refused_under_a_memory_cap(capped, name):
    query, limit = MONSTERS[name]
    assert limit_in(ask(capped, query)) == limit


def test_monstrous_bodies_are_refused_under_a_memory_cap(capped):
    def send(content):
        return limit_in(capped.http.post("/api/v1/dice/roll", content=content))

    assert send(b" " * MB for _ in range(600)) == "max-body-bytes"
    assert send(b"[" * MB) == "max-json-depth"
    assert send(b"[" * 500 + b"]" * 500) == "max-json-depth"
    assert Table.open(capped, "cho-han", OWNER).play("gm", "note", {"text": "Still here."})["revision"] == 1


@pytest.mark.parametrize(("arrays", "limit"), [(2**21, None), (2**21 + 1, "objects and arrays in one body")])
def test_an_import_has_at_most_one_array_for_each_16_bytes_of_32_mb(capped, arrays, limit):
    content = b"[" + b"[]," * (arrays - 1) + b"0]"
    response = capped.http.post("/api/v1/cho-han/imports", content=content, headers=OWNER)
    assert (response.status_code, limit_in(response)) == (413 if limit else 422, limit)

"""`/metrics`: what it counts, who may read it, and that it adds up under several workers."""

import json
import os
import re
import signal
from contextlib import ExitStack

import httpx
import pytest

from tests.support.live import graphql_socket
from tests.support.probes import ask, metric, new_client, samples
from tests.support.servers import PATIENCE, Hantei, wait_until
from tests.support.table import BACKEND_KEY, long_key, refused


def growth(server, action):
    before = samples(server.http.get("/metrics").text)
    action()
    after = samples(server.http.get("/metrics").text)
    return {key: value - before.get(key, 0) for key, value in after.items() if value != before.get(key, 0)}


def of_name(figures, name):
    return {key[1:]: value for key, value in figures.items() if key[0] == name and key[1] != "/metrics"}


def test_requests_are_counted_by_operation_and_refusals_by_code(guarded):
    def action():
        for command in ("1D6", "2D6", 7):
            guarded.http.post("/api/v1/dice/roll", json={"command": command})
        ask(guarded, "{ sessions { cursor } }")

    grown = growth(guarded, action)
    assert of_name(grown, "hantei_requests_total") == {
        ("rollDice", "200"): 2,
        ("rollDice", "422"): 1,
        ("graphql sessions", "200"): 1,
    }
    assert of_name(grown, "hantei_refusals_total") == {("INVALID_INPUT",): 1, ("API_KEY_REQUIRED",): 1}
    assert grown["hantei_request_duration_seconds_count", "rollDice"] == 3
    assert grown["hantei_request_duration_seconds_sum", "rollDice"] > 0


def test_no_caller_can_coin_a_label(guarded):
    def action():
        for _ in range(5):
            word = "w" + long_key().replace("-", "")
            for path in (f"/{word}", f"/api/v1/{word}", f"/api/v1/cho-han/sessions/{word}", f"/v2/{word}"):
                guarded.http.get(path)
            ask(guarded, f"query {word} {{ {word}: rulesets {{ id }} }}")
            ask(guarded, f"{{ {word} }}")

    counted = of_name(growth(guarded, action), "hantei_requests_total")
    assert list(counted.values()) == [5] * 6


def test_only_an_insider_or_a_backend_reads_the_metrics(guarded):
    assert guarded.http.get("/metrics").headers["content-type"].startswith("text/plain; version=0.0.4")
    assert refused(guarded.http.get("/metrics", headers=new_client())) == (401, "API_KEY_REQUIRED")
    assert guarded.http.get("/metrics", headers=new_client() | {"X-API-Key": BACKEND_KEY}).status_code == 200


@pytest.fixture
def workers(redis_server, tmp_path):
    with Hantei(tmp_path, "--redis", redis_server.url, "--workers", 2) as server:
        wait_until(lambda: metric(server, "hantei_workers") == 2, "both workers")
        yield server


def test_workers_add_up_and_a_dead_ones_counts_remain(workers):
    pids = [int(pid) for pid in re.findall(r"Started server process \[(\d+)\]", workers.output)]
    requests = ("hantei_requests_total", "rulesets", "200")

    def anew(path):
        return httpx.get(workers.url + path, timeout=PATIENCE, trust_env=False, verify=False)

    def figure(*key):
        return samples(anew("/metrics").text).get(key, 0)

    with ExitStack() as sockets:
        # While one worker is held, the other must take every new connection.
        for held, count in zip(pids, (3, 4), strict=True):
            os.kill(held, signal.SIGSTOP)
            try:
                sockets.enter_context(graphql_socket(workers))
                assert [anew("/api/v1/rulesets").status_code for _ in range(count)] == [200] * count
                figure(*requests)
            finally:
                os.kill(held, signal.SIGCONT)
        assert [(figure(*requests), figure("hantei_streams")) for _ in range(4)] == [(7, 2)] * 4
    wait_until(lambda: workers.output.count('"operation":"rulesets"') == 7, "both workers' lines")
    assert all(json.loads(line) for line in workers.output.splitlines())

    os.kill(pids[0], signal.SIGKILL)
    assert figure(*requests) == 7

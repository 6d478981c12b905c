"""`hantei worker`, beside a server that does no background work."""

import pytest

from tests.support.backends import BACKEND_KEYS, Backend
from tests.support.receiver import Receiver
from tests.support.servers import Hantei, Redis, Worker, wait_until
from tests.support.stores import hantei_command
from tests.support.table import ok


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """The variables that the server and the workers all get."""
    with Redis(tmp_path_factory.mktemp("redis")) as redis:
        yield {"HANTEI_REDIS": redis.url, "HANTEI_API_KEYS": BACKEND_KEYS, "HANTEI_BACKGROUND": "false"}


@pytest.fixture(scope="module")
def server(shared, tmp_path_factory):
    with Hantei(tmp_path_factory.mktemp("hantei"), env=shared, games="cho-han") as server:
        yield server


def test_it_runs_clocks_bots_and_webhooks_serves_only_probes_and_stops_cleanly(server, shared, tmp_path):
    backend = Backend(server)
    with Receiver() as receiver:
        backend.add(receiver.url)
        table = backend.open(demo=True, clock={"seconds": 1})
        ok(table.request("gm", "PUT", "/seats/seat-2/bot", json={"level": "EASY"}))
        with Worker(tmp_path, "--webhook-networks", "127.0.0.1", env=shared, games="cho-han") as worker:
            table.play("gm", "shake-cup")
            wait_until(lambda: not table.get("gm")["waitingFor"], "the bot and the clock")
            assert [each["seat"] for each in table.events("gm") if each["type"] == "TimedOut"] == ["seat-1"]
            assert receiver.wait_for(table, "seat.awaited")[0].data["seat"] == "seat-1"

            assert worker.http.get("/healthz").status_code == 200
            assert "hantei_alarms_overdue 0" in worker.http.get("/metrics").text
            assert worker.http.get("/metrics", headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 401
            for path in ("/", "/graphql", "/api/v1/rulesets", "/openapi.json", "/v2/version"):
                assert worker.http.get(path).status_code == 404
            assert worker.stop() == 0
            assert '"level":"error"' not in worker.output


def test_on_loopback_it_still_refuses_a_private_address(server, shared, tmp_path):
    """The webhook was added on loopback, so it has no guard of its own to rely on."""
    backend = Backend(server, "backend1")
    with (
        Receiver() as receiver,
        Worker(tmp_path, "--webhook-retry-seconds", "0", env=shared, games="cho-han"),
    ):
        webhook = backend.add(receiver.url)
        backend.close_one()
        wait_until(lambda: receiver.connections or backend.get(webhook)["failed"], "the delivery")
        assert receiver.connections == 0
        assert backend.get(webhook)["lastAttempt"]["error"] == "ADDRESS_NOT_ALLOWED"


@pytest.mark.parametrize("flags", [(), ("--memory",), ("--data-dir", "data")])
def test_it_needs_the_servers_redis(flags):
    result = hantei_command("worker", *flags)
    assert result.exit_code == 2
    assert "give --redis or HANTEI_REDIS" in result.output

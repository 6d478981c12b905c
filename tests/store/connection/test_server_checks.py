"""`/readyz`, and the checks of Redis at start."""

import asyncio

import pytest

from hantei.store.connection import server_checks
from hantei.store.connection.server_checks import check_servers, warnings_about
from tests.support.mishaps import DURABLE
from tests.support.servers import PATIENCE, Hantei, Redis, wait_until
from tests.support.stores import with_client
from tests.support.table import refused

SOUND = {"maxmemory_policy": "noeviction", "aof_enabled": "1"}


def warnings_at_start(redis, caplog):
    async def until_warned(client):
        checking = asyncio.create_task(check_servers(client))
        async with asyncio.timeout(PATIENCE):
            while not caplog.messages:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        checking.cancel()

    caplog.set_level("WARNING", "hantei.store")
    with_client(redis.url, until_warned)
    return caplog.messages


@pytest.mark.parametrize(
    ("flags", "warning"),
    [
        (["--maxmemory-policy", "allkeys-lru"], "allkeys-lru, and may drop any session"),
        (["--maxmemory-policy", "volatile-ttl"], "may drop sessions that have a time to live"),
        (
            ["--maxmemory-policy", "allkeys-lfu", "--rename-command", "CONFIG", ""],
            "allkeys-lfu, and may drop",
        ),
        (
            ["--rename-command", "CONFIG", "", "--rename-command", "INFO", ""],
            "does not tell its maxmemory-policy",
        ),
        (["--appendonly", "no"], "has appendonly off"),
    ],
)
def test_a_redis_that_could_lose_sessions_gets_one_warning(tmp_path, caplog, flags, warning):
    with Redis(tmp_path, *DURABLE, *flags) as redis:
        (message,) = warnings_at_start(redis, caplog)
    assert message.startswith(f"Redis at 127.0.0.1:{redis.port} ")
    assert warning in message


@pytest.mark.parametrize("may_read_info", [True, False])
def test_a_real_servers_version_is_read(tmp_path, caplog, monkeypatch, may_read_info):
    monkeypatch.setattr(server_checks, "LOWEST_VERSION", (99, 0))
    with Redis(tmp_path, *DURABLE) as redis, redis.client() as client:
        version = client.info()["redis_version"].rpartition(".")[0]
        client.execute_command("ACL", "SETUSER", "default", "+info" if may_read_info else "-info")
        assert f"is version {version}, and Hantei needs 99.0" in warnings_at_start(redis, caplog)[0]


@pytest.mark.parametrize("version", ["5.0.14", "6.0.20"])
def test_a_redis_that_is_too_old_is_named(version):
    (warning,) = warnings_about(SOUND | {"redis_version": version}, as_cluster=False)
    assert f"is version {version[:3]}, and Hantei needs 6.2 or later" in warning


@pytest.mark.parametrize("version", ["6.2.0", "7.0.15", "10.0.0"])
def test_the_lowest_version_and_later_ones_pass(version):
    assert list(warnings_about(SOUND | {"redis_version": version}, as_cluster=False)) == []


def test_a_process_is_not_ready_while_its_redis_is_a_read_only_replica(tmp_path):
    with (
        Redis(tmp_path / "first") as first,
        Redis(tmp_path / "second") as second,
        Hantei(tmp_path, "--redis", first.url, games="magic-circle") as server,
        first.client() as client,
    ):
        client.replicaof("127.0.0.1", second.port)
        assert refused(server.http.get("/readyz")) == (503, "STORE_UNAVAILABLE")
        wait_until(lambda: "it is a replica" in server.output, "the cause")
        client.replicaof("NO", "ONE")
        wait_until(server.is_ready)

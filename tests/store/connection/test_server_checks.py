"""`/readyz`, and the check of Redis's version."""

import pytest

from hantei.store.connection.server_checks import warnings_about
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.table import refused

SOUND = {"maxmemory_policy": "noeviction", "aof_enabled": "1"}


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
        Hantei(tmp_path, "--redis", first.url) as server,
        first.client() as client,
    ):
        client.replicaof("127.0.0.1", second.port)
        assert refused(server.http.get("/readyz")) == (503, "STORE_UNAVAILABLE")
        wait_until(lambda: "it is a replica" in server.output, "the cause")
        client.replicaof("NO", "ONE")
        wait_until(server.is_ready)

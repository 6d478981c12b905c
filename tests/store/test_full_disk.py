"""The disk under Redis fills while it serves. The disk is a small tmpfs that only that Redis sees."""

import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.servers import Hantei, Redis, wait_until
from tests.support.table import Table, long_key, refused

MOUNT_AND_RUN = 'mount -t tmpfs -o size=256k tmpfs "$0" && exec "$@"'


class OnSmallDisk(Redis):
    def __init__(self, folder, *flags):
        self.disk = folder / "disk"
        self.disk.mkdir()
        self.prefix = ["unshare", "--map-root-user", "--mount", "sh", "-c", MOUNT_AND_RUN, str(self.disk)]
        if subprocess.run(["env", *self.prefix, "true"], capture_output=True, check=False).returncode:
            pytest.skip("this machine does not let `unshare` mount a tmpfs")
        super().__init__(folder, *flags, "--dir", str(self.disk))

    def start(self):
        self.command = [*self.prefix, *self.command]
        super().start()

    @contextmanager
    def disk_full(self):
        filler = Path(f"/proc/{self.process.pid}/root{self.disk}/filler")
        with pytest.raises(OSError, match="No space left"):
            filler.write_bytes(bytes(512 * 1024))
        try:
            yield
        finally:
            filler.unlink()


def test_an_append_only_file_that_cannot_grow(tmp_path):
    with (
        OnSmallDisk(tmp_path, "--appendonly", "yes", "--appendfsync", "everysec") as redis,
        Hantei(tmp_path, "--redis", redis.url, games="magic-circle") as server,
        redis.client() as client,
    ):
        table, earlier, key = Table.open(server, "magic-circle"), long_key(), long_key()
        table.play("gm", "note", {"text": "earlier"}, key=earlier)
        with redis.disk_full():
            client.set("more than a page", bytes(20_000))
            wait_until(lambda: client.info("persistence")["aof_last_write_status"] == "err")
            assert refused(table.send("gm", "note", {"text": "later"}, key=key)) == (503, "STORE_FULL")
            assert refused(server.http.get("/readyz")) == (503, "STORE_FULL")
            assert table.play("gm", "note", {"text": "earlier"}, key=earlier)["replayed"] is True
            assert table.get("gm")["revision"] == 1
            wait_until(lambda: "its disk is full" in server.output, "the cause")
        wait_until(server.is_ready)
        assert table.play("gm", "note", {"text": "later"}, key=key)["revision"] == 2


def test_a_snapshot_that_cannot_be_saved(tmp_path):
    with (
        OnSmallDisk(tmp_path, "--save", "3600", "1") as redis,
        Hantei(tmp_path, "--redis", redis.url, games="magic-circle") as server,
        redis.client() as client,
    ):
        table = Table.open(server, "magic-circle")
        with redis.disk_full():
            client.bgsave()
            wait_until(lambda: client.info("persistence")["rdb_last_bgsave_status"] == "err")
            assert refused(table.send("gm", "note", {"text": "later"})) == (503, "STORE_UNAVAILABLE")
            wait_until(lambda: "cannot write to its disk, which may be full" in server.output, "the cause")

"""The private Redis on a disk that is full, and on files that have been cut short."""

import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.servers import PATIENCE, Hantei, free_port, wait_until
from tests.support.table import Table, long_key, refused

HANTEI = (sys.executable, "-m", "hantei")


class SmallDisk:
    """A real 4 MiB file system, mounted in a namespace that ends with the process that holds it."""

    def __init__(self, folder, holder):
        self.data = folder / "data"
        namespace = ("nsenter", "--target", str(holder), "--user", "--mount", "--preserve-credentials")
        self.hantei = (*namespace, *HANTEI)
        self._ballast = Path(f"/proc/{holder}/root{folder}/ballast")

    def fill(self):
        with self._ballast.open("wb", 0) as ballast, suppress(OSError):
            while ballast.write(bytes(4096)):
                pass

    def empty(self):
        self._ballast.unlink()

    def run(self, *arguments):
        command = [*self.hantei, *map(str, arguments), "--data-dir", self.data]
        return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


@pytest.fixture
def disk(tmp_path):
    (folder := tmp_path / "disk").mkdir()
    script = 'unshare -rm sh -c \'mount -t tmpfs -o size=4m tmpfs "$0" && echo mounted && cat\' "$0"'
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(["sh", "-c", f"exec {script}", folder], **pipes) as holder:
        if not holder.stdout.readline():
            pytest.skip("a small disk needs Linux, and leave to mount in a user namespace")
        yield SmallDisk(folder, holder.pid)


def notes(table):
    return [event["narration"] for event in table.events("gm") if "narration" in event]


def test_a_full_disk_is_named_at_start(disk):
    disk.fill()
    ended = disk.run("serve", "--port", free_port())
    assert (ended.returncode, ended.stderr) == (
        1,
        f"Error: The disk that holds {disk.data} is full. Make room on it, or give another --data-dir.\n",
    )


def test_a_disk_that_fills_is_named_loses_nothing_and_recovers_unaided(disk, tmp_path):
    with Hantei(tmp_path, "--data-dir", disk.data, program=disk.hantei, games="magic-circle") as server:
        table, acknowledged = Table.open(server, "magic-circle"), []
        disk.fill()
        while (answer := table.send("gm", "note", {"text": (text := long_key())}, key=text)).is_success:
            acknowledged.append(text)
            assert len(acknowledged) < 100
        assert answer.status_code == 503
        wait_until(lambda: "serves reads only" in server.output, "the restart")
        assert f"The private Redis stopped: the disk that holds {disk.data} is full" in server.output
        assert notes(table) == acknowledged
        assert refused(table.send("gm", "note", {"text": text}, key=text)) == (503, "STORE_FULL")

        disk.empty()
        wait_until(lambda: table.send("gm", "note", {"text": text}, key=text).is_success, "room")
        assert notes(table) == [*acknowledged, text]
        disk.fill()
    assert "Traceback" not in server.output
    backup = disk.run("backup", tmp_path / "rescued")
    assert (backup.returncode, "Sessions: 1." in backup.stdout + backup.stderr) == (0, True)


def test_a_truncated_append_only_file_is_named_wherever_it_was_cut(tmp_path):
    data = tmp_path / "data"
    with Hantei(tmp_path, "--data-dir", data, program=HANTEI, games="magic-circle") as server:
        table = Table.open(server, "magic-circle")
        table.play("gm", "note", {"text": "kept"})
        aof = max(data.rglob("appendonly*.aof"), key=lambda file: file.stat().st_size)
        between_commands = aof.stat().st_size
        table.play("gm", "note", {"text": "cut off"})
        server.stop()
        server.start()
        assert "is truncated" not in server.output

        server.stop()
        whole = aof.stat().st_size
        os.truncate(aof, between_commands)
        server.start()
        assert f"{aof} is truncated: it has {between_commands:,} bytes, and had {whole:,}" in server.output
        assert notes(table) == ["kept"]

        table.play("gm", "note", {"text": "cut in two"})
        server.kill()
        os.kill(int((data / "redis.pid").read_text()), signal.SIGKILL)
        os.truncate(aof, aof.stat().st_size - 100)
        server.start()
        assert f"The append-only file in {data} is truncated" in server.output
        assert notes(table) == ["kept"]

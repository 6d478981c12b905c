"""`hantei serve` with nothing set up: the private Redis, and what happens without one."""

import os
import re
import signal
import socket
import subprocess
import sys
from random import Random

import pytest
import redis

from hantei.store.private import find_program
from tests.support.servers import Hantei, free_port, wait_until
from tests.support.table import Table

HANTEI = (sys.executable, "-m", "hantei")


def refusal_to_start(*flags, env=None):
    command = [*HANTEI, "serve", "--port", str(free_port()), *map(str, flags)]
    ended = subprocess.run(command, capture_output=True, text=True, env=os.environ | (env or {}), timeout=90)
    assert ended.returncode != 0
    assert "Traceback" not in ended.stderr
    return ended.stderr


def redis_pid(folder):
    return int((folder / "redis.pid").read_text())


def is_running(pid):
    state = subprocess.run(
        ["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True
    ).stdout.strip()
    return state[:1] not in ("", "Z")


def test_a_check_goes_on_after_the_server_is_killed_in_the_middle_of_it(tmp_path):
    data = tmp_path / "データ folder"
    with Hantei(tmp_path, "--data-dir", data, program=HANTEI) as server:
        table = Table.open(server, "sword-world-pbc", demo=True, seed=1)
        table.play_example("gm", "call-check")
        before = {seat: table.get(seat) for seat in table.tokens}
        (wait,) = before["gm"]["waitingFor"]
        orphan = redis_pid(data)
        server.kill()
        assert is_running(orphan)

        server.start()
        assert not is_running(orphan)
        assert {seat: table.get(seat) for seat in table.tokens} == before
        while any(each["step"] == wait["step"] for each in table.get("gm")["waitingFor"]):
            table.play_at_random(Random(1), 1)
        assert server.http.get("/readyz").json()["persistent"]
    assert not is_running(redis_pid(data))


def test_the_private_redis_syncs_every_write_and_is_restarted_if_it_dies(tmp_path_factory, tmp_path):
    data = tmp_path_factory.mktemp("d")
    with Hantei(
        tmp_path,
        env={"HANTEI_DATA_DIR": str(data), "HANTEI_WORKERS": "2"},
        program=HANTEI,
        games="magic-circle",
    ) as server:
        with redis.Redis(unix_socket_path=str(data / "redis.sock"), decode_responses=True) as client:
            assert client.config_get("appendonly", "appendfsync", "port") == {
                "appendonly": "yes",
                "appendfsync": "always",
                "port": "0",
            }
        table = Table.open(server, "magic-circle")
        table.play("gm", "note", {"text": "kept"})
        os.kill(redis_pid(data), signal.SIGKILL)
        wait_until(lambda: table.request("gm", "GET").is_success)
        assert table.events("gm")[-1]["narration"] == "kept"
        assert "The private Redis stopped: it was killed by signal 9" in server.output
        assert f"Another Hantei is using {data}" in refusal_to_start("--data-dir", data)
        assert table.get("gm")["revision"] == 1
    assert not is_running(redis_pid(data))


def test_a_plain_serve_keeps_its_data_in_the_users_folder_however_deep_and_under_valkeys_name(tmp_path):
    home, programs = tmp_path / ("deep" * 30), tmp_path / "bin"
    programs.mkdir()
    (programs / "valkey-server").symlink_to(find_program())
    with Hantei(
        tmp_path,
        env={"XDG_DATA_HOME": str(home), "PATH": str(programs)},
        program=HANTEI,
        games="magic-circle",
    ) as server:
        table = Table.open(server, "magic-circle")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(90) == 0
        server.start()
        assert table.get("gm")["revision"] == 0
    assert any((home / "hantei").glob("appendonly*"))


def test_without_redis_a_plain_serve_runs_in_memory_and_says_so(tmp_path):
    with Hantei(tmp_path, env={"PATH": str(tmp_path)}, program=HANTEI) as server:
        table = Table.open(server, "sword-world-pbc", demo=True, seed=1)
        table.play_at_random(Random(1), 5)
        assert table.play("gm", "undo", {"count": 2})["revision"] == 6
        ready = server.http.get("/readyz").json()
    assert (ready["persistent"], "NOTHING IS SAVED" in ready["warning"]) == (False, True)
    assert "NOTHING IS SAVED" in server.output
    assert "install redis-server" in server.output


@pytest.mark.parametrize("flags", [("--data-dir", "data"), ("--workers", "2")])
def test_without_redis_anything_more_is_refused_with_the_install_command(tmp_path, flags):
    assert "install redis-server" in refusal_to_start(*flags, env={"PATH": str(tmp_path)})


def test_contradictions_are_refused(tmp_path):
    assert "one worker only" in refusal_to_start("--memory", "--workers", "2")
    assert "only one of" in refusal_to_start("--memory", "--data-dir", tmp_path)
    (tmp_path / "file").touch()
    assert "Cannot use" in refusal_to_start("--data-dir", tmp_path / "file")


@pytest.mark.parametrize("workers", [1, 2])
def test_a_busy_port_is_named_before_anything_starts(tmp_path, workers):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        said = refusal_to_start("--port", port, "--workers", workers, "--data-dir", tmp_path / "data")
    assert f"Cannot listen on 127.0.0.1, port {port}: another program is using that port" in said
    assert not (tmp_path / "data").exists()


def test_other_addresses_that_cannot_be_used_are_named():
    # 192.0.2.1 is for documentation, and a label of 64 letters is refused without asking a resolver.
    assert "no such address" in refusal_to_start("--memory", "--open", "--host", "192.0.2.1")
    assert "host name is unknown" in refusal_to_start("--memory", "--open", "--host", "x" * 64)
    assert "65535" in refusal_to_start("--memory", "--port", 65536)


def test_workers_stop_when_their_parent_is_killed_and_the_next_server_takes_over(tmp_path):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    flags = ("--data-dir", tmp_path / "data", "--workers", 2)
    with Hantei(
        tmp_path, *flags, env={"TMPDIR": str(scratch)}, program=HANTEI, games="magic-circle"
    ) as server:
        table = Table.open(server, "magic-circle")
        wait_until(lambda: server.output.count("Application startup complete") == 2, "both workers")
        workers = [int(pid) for pid in re.findall(r"Started server process \[(\d+)\]", server.output)]
        (metrics_pool,) = scratch.glob("hantei-metrics-*")
        try:
            server.kill()
            server.start()
            wait_until(lambda: not any(map(is_running, workers)), "the workers to stop")
        finally:
            for pid in filter(is_running, workers):
                os.kill(pid, signal.SIGKILL)
        wait_until(server.is_ready)
        assert table.play("gm", "note", {"text": "Still here."})["revision"] == 1
        assert not metrics_pool.exists()
    assert server.output.count("The parent process has gone") == 2
    assert "Traceback" not in server.output

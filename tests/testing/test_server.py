"""`start_server`, without the fixtures."""

import signal
import socket
import time
from types import SimpleNamespace

import pytest

from hantei.testing import ServerError, start_server
from hantei.testing import server as module

SMALL = ("--rulesets", "twenty-d")


def test_a_data_folder_outlives_its_server(tmp_path):
    with start_server(*SMALL, f"--data-dir={tmp_path}", "--workers", 2) as first:
        created = first.http.post("/api/v1/twenty-d/sessions", json={}).json()
    first.stop()
    assert "by a private Redis" in first.output
    with start_server(*SMALL, "--data-dir", tmp_path) as second:
        headers = {"Authorization": f"Bearer {created['token']}"}
        assert (
            second.http.get(f"/api/v1/twenty-d/sessions/{created['id']}", headers=headers).status_code == 200
        )


def test_one_that_is_never_ready_is_stopped_and_shows_its_output(tmp_path, monkeypatch):
    pauses = []  # Time runs out once the server has answered, however long it takes to start.

    def sleep(seconds):
        pauses.append(seconds)
        time.sleep(0.05)

    clock = SimpleNamespace(sleep=sleep, monotonic=lambda: time.monotonic() + 100 * (2 in pauses))
    monkeypatch.setattr(module, "time", clock)
    with pytest.raises(ServerError, match=r"was not ready in 90 seconds.*STORE_UNAVAILABLE") as error:
        start_server(*SMALL, redis=f"unix://{tmp_path}/absent.sock", timeout=90)
    assert "A call to Redis failed" in str(error.value)
    assert "Finished server process" in str(error.value)


def test_one_that_will_not_stop_is_killed(monkeypatch):
    monkeypatch.setattr(module, "STOP_SECONDS", 0.2)
    with start_server(*SMALL) as server:
        server._process.send_signal(signal.SIGSTOP)
    assert server._process.returncode == -signal.SIGKILL


@pytest.mark.parametrize("flag", ["--port=8000", "--host"])
def test_its_address_cannot_be_chosen(flag):
    with pytest.raises(ValueError, match=f"Leave out {flag[:6]}"):
        start_server(flag)


def test_a_free_port_is_kept_for_a_server():
    address = "127.0.0.1", module.free_port()
    with socket.socket() as stranger, pytest.raises(OSError, match="in use"):
        stranger.bind(address)
    socket.create_server(address).close()

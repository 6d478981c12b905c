import socket
import subprocess
import sys
import time
from contextlib import suppress

import httpx
import pytest


@pytest.fixture(scope="session")
def hantei():
    """An HTTP client for a Hantei that lasts as long as the tests."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "hantei", "serve", "--memory", "--port", str(port)]
    with (
        subprocess.Popen(command) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client,
    ):
        try:
            wait_until_ready(server, client)
            yield client
        finally:
            server.terminate()


def wait_until_ready(server, client):
    deadline = time.monotonic() + 90
    while server.poll() is None and time.monotonic() < deadline:
        with suppress(httpx.TransportError):
            if client.get("/readyz").is_success:
                return
        time.sleep(0.1)
    pytest.fail("Hantei did not start")

"""A real `hantei serve` process on a free loopback port, for as long as some tests need it."""

import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import suppress
from tempfile import TemporaryFile
from typing import Final, Self

import httpx

HOST: Final = "127.0.0.1"
STORE_SETTINGS: Final = ("--redis", "--data-dir", "HANTEI_REDIS", "HANTEI_DATA_DIR")
LOG_SECONDS: Final = 0.3
"""The server writes its log in batches, up to 0.1 seconds late."""
STOP_SECONDS: Final = 30
"""More than the 20 that the server gives its requests to finish."""


class ServerError(RuntimeError):
    """The server did not start. The message ends with all that it printed."""


class Server:
    """A running server, from `start_server`. Leaving a `with` block stops it."""

    url: str
    """Such as `http://127.0.0.1:41234`."""
    http: httpx.Client
    """A client with that as its `base_url`."""

    def __init__(self, args: list[str], env: Mapping[str, str]) -> None:
        port = free_port()
        self.url = f"http://{HOST}:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)
        self._last_output = ""
        self._log = TemporaryFile(prefix="hantei-")  # noqa: SIM115 - `stop` closes it.
        command = [sys.executable, "-m", "hantei.testing.tethered", "serve"]
        self._process = subprocess.Popen(
            [*command, f"--host={HOST}", f"--port={port}", *args],
            stdin=subprocess.PIPE,
            stdout=self._log,
            stderr=self._log,
            env=env,
            start_new_session=True,
        )

    @property
    def output(self) -> str:
        """All that the server has printed. While it runs, this takes a moment, for its log to catch up."""
        if self._log.closed:
            return self._last_output
        if self._process.poll() is None:
            time.sleep(LOG_SECONDS)
        log = self._log.fileno()  # The server shares its position, so read without moving that.
        return os.pread(log, os.fstat(log).st_size, 0).decode(errors="replace")

    def stop(self) -> None:
        """Stop it and wait until it has gone. Stopping it again does nothing."""
        if self._log.closed:
            return
        self.http.close()
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.terminate()
                self._process.wait(STOP_SECONDS)
        finally:
            if self._process.poll() is None:
                os.killpg(self._process.pid, signal.SIGKILL)
                self._process.wait()
            with self._process, self._log:
                self._last_output = self.output

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def _await_ready(self, timeout: float) -> str | None:
        """Why it is not ready, unless it becomes so in time."""
        deadline, answer = time.monotonic() + timeout, ""
        while (status := self._process.poll()) is None:
            with suppress(httpx.TransportError):
                response = self.http.get("/readyz", timeout=timeout)
                if response.is_success:
                    return None
                answer = f", and /readyz said {response.text}"
            if time.monotonic() > deadline:
                return f"was not ready in {timeout:g} seconds{answer}"
            time.sleep(2 if answer else 0.05)  # It logs each refusal, and those must not bury the cause.
        return f"exited with status {status}"


def start_server(
    *args: object, redis: str | None = None, env: Mapping[str, str] | None = None, timeout: float = 60
) -> Server:
    """Run `hantei serve` with these arguments, and wait until it is ready.

    It keeps its sessions in memory unless it is given `redis`, a URL, or a store among its arguments. It has
    this process's environment less every `HANTEI_*` variable, and then `env`.
    """
    __tracebackhide__ = True
    words = [str(arg) for arg in args]
    flags = {word.partition("=")[0] for word in words}
    if fixed := flags & {"--host", "--port"}:
        raise ValueError(f"Leave out {min(fixed)}: the server listens on {HOST}, on a port that is free.")
    variables = {name: value for name, value in os.environ.items() if not name.startswith("HANTEI_")}
    variables |= env or {}
    if redis:
        variables["HANTEI_REDIS"] = redis  # Unlike an argument, it does not show its password to `ps`.
    if not any(name in flags or variables.get(name) for name in STORE_SETTINGS):
        variables.setdefault("HANTEI_MEMORY", "true")

    server = Server(words, variables)
    try:
        problem = server._await_ready(timeout)
    except BaseException:
        server.stop()
        raise
    if problem:
        server.stop()
        raise ServerError(f"`hantei serve` {problem}. It printed:\n{server.output}")
    return server


def free_port() -> int:
    """A port left in TIME_WAIT. The server can bind it, and for a minute nobody else is handed it."""
    with socket.create_server((HOST, 0)) as listener, socket.create_connection(listener.getsockname()):
        listener.accept()[0].close()
        port: int = listener.getsockname()[1]
    return port

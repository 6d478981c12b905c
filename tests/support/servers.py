"""Real Redis and Hantei processes on loopback. Each is stopped by its own id."""

import os
import subprocess
import sys
import time
import uuid

import httpx
import redis

from hantei.store.private import find_program
from hantei.testing.server import free_port
from tests.support.rulesets import ROOT

PATIENCE = 90


def wait_until(condition, what="the condition"):
    deadline = time.monotonic() + PATIENCE
    while not (outcome := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return outcome


class Process:
    def __init__(self, command, log, env=None, cwd=ROOT):
        self.command, self.log, self.cwd = command, log, cwd
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("HANTEI_")}
        self.env = inherited | (env or {})
        self.start()

    def start(self):
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(self.command, stdout=log, stderr=log, env=self.env, cwd=self.cwd)
        try:
            wait_until(self._ready_or_dead, self.command)
            assert self.process.poll() is None, self.output
        except BaseException:
            self.kill()
            raise

    @property
    def output(self):
        """What has been written so far. To show that a running Hantei lacks something, use `whole_log`."""
        return self.log.read_text(errors="replace")

    def stop(self):
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def _ready_or_dead(self):
        return self.process.poll() is not None or self.is_ready()


class Redis(Process):
    def __init__(self, folder, *flags, port=None):
        program = find_program()
        assert program, "The tests need redis-server or valkey-server: scripts/test installs one."
        self.port = port or free_port()
        self.url = f"redis://127.0.0.1:{self.port}"
        folder.mkdir(exist_ok=True)
        command = [
            program,
            "--bind",
            "127.0.0.1",
            "--port",
            str(self.port),
            "--save",
            "",
            "--dir",
            str(folder),
        ]
        super().__init__([*command, *flags], folder / "redis.log")

    def client(self, **options):
        return redis.Redis(host="127.0.0.1", port=self.port, protocol=2, retry=None, **options)

    def is_ready(self):
        try:
            with self.client() as client:
                return client.ping()
        except redis.RedisError:
            return False


class Hantei(Process):
    """`hantei serve`, with the example ruleset as well unless another `program` is given.

    With `games` it serves only those, and starts in a third of the time. It then needs a Redis of its own.
    """

    verb = "serve"

    def __init__(
        self,
        folder,
        *flags,
        games="",
        env=None,
        program=(sys.executable, "-m", "tests.support.serve"),
        cwd=ROOT,
    ):
        flags += ("--rulesets", games) if games else ()
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE, trust_env=False, verify=False)
        command = [*program, self.verb, "--port", str(self.port), *map(str, flags)]
        super().__init__(command, folder / f"hantei-{self.port}.log", env, cwd)

    def is_ready(self):
        try:
            return self.http.get("/readyz").is_success
        except httpx.TransportError:
            return False

    def whole_log(self, *request_ids):
        """The log, once all that has been answered is in it: lines are written late, but in order.

        A stream has its line only when the server has seen it end, so give the id of any that matters.
        """
        for request_id in request_ids:
            wait_until(lambda request_id=request_id: request_id in self.output, "a stream's line")
        marker = uuid.uuid4().hex
        self.http.get("/api/v1/rulesets", headers={"X-Request-Id": marker})
        wait_until(lambda: marker in self.output, "the log")
        output = self.output
        return output[: output.rindex("\n") + 1]

    def __exit__(self, *_):
        self.http.close()
        self.stop()


class Worker(Hantei):
    """`hantei worker`."""

    verb = "worker"

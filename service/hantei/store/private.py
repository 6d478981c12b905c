"""A Redis of Hantei's own, for a machine on which nobody has set one up."""

import fcntl
import os
import shutil
import signal
import subprocess
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

PATIENCE_SECONDS = 120
LONGEST_SOCKET_PATH = 100
INSTALLERS = {
    "apt-get": "sudo apt-get install redis-server",
    "dnf": "sudo dnf install valkey",
    "apk": "sudo apk add redis",
    "pacman": "sudo pacman -S valkey",
    "brew": "brew install redis",
}


class CannotStart(Exception):
    """The private Redis did not start, for a reason that the operator can act on."""


def find_program() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


def install_command() -> str:
    known = (command for manager, command in INSTALLERS.items() if shutil.which(manager))
    return next(known, INSTALLERS["apt-get"])


def default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "hantei"


@contextmanager
def private_redis(program: str, data_dir: Path) -> Iterator[str]:
    """Run Redis on a data folder, syncing every write to disk, and give its URL."""
    data_dir = data_dir.expanduser().resolve()
    with ExitStack() as stack:
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            ours = stack.enter_context((data_dir / "hantei.lock").open("a"))
            inherited = stack.enter_context((data_dir / "redis.lock").open("a"))
        except OSError as error:
            raise CannotStart(f"Cannot use {data_dir} as the data folder: {error.strerror}.") from error
        if not _locked(ours):
            raise CannotStart(f"Another Hantei is using {data_dir}. Stop it, or give another --data-dir.")
        _stop_orphan(data_dir, inherited)
        socket = data_dir / "redis.sock"
        if len(bytes(socket)) > LONGEST_SOCKET_PATH:
            socket = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hantei-"))) / "redis.sock"
            (data_dir / "redis.sock").unlink(missing_ok=True)
            (data_dir / "redis.sock").symlink_to(socket)  # For `hantei backup` to find.
        server = _Server(program, data_dir, socket, inherited)
        stack.callback(server.stop)
        server.wait_until_ready()
        threading.Thread(target=server.keep_running, daemon=True).start()
        yield f"unix://{quote(str(socket))}"


class _Server:
    def __init__(self, program: str, data_dir: Path, socket: Path, lock: IO[str]) -> None:
        self._program, self._data_dir, self._socket, self._lock = program, data_dir, socket, lock
        self._stopping = threading.Event()
        self._restarting = threading.Lock()
        self._start()

    def wait_until_ready(self) -> None:
        with redis.Redis(
            unix_socket_path=str(self._socket), retry=Retry(NoBackoff(), 0), protocol=2
        ) as client:
            while self._process.poll() is None:
                with suppress(redis.RedisError):
                    client.ping()
                    return
                time.sleep(0.01)
        said = (self._data_dir / "redis.log").read_text(errors="replace").splitlines()[-8:]
        raise CannotStart("\n".join([f"{self._program} stopped as it started. Its log ends:", *said]))

    def keep_running(self) -> None:
        while True:
            self._process.wait()
            if self._stopping.wait(0.5):
                return
            with self._restarting:
                if not self._stopping.is_set():
                    self._start()

    def stop(self) -> None:
        with self._restarting:
            self._stopping.set()
        self._process.terminate()
        self._process.wait(PATIENCE_SECONDS)

    def _start(self) -> None:
        options = {
            "port": "0",
            "unixsocket": str(self._socket),
            "unixsocketperm": "700",
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
        }
        flags = [part for name, value in options.items() for part in (f"--{name}", value)]
        with (self._data_dir / "redis.log").open("a") as log:
            # In a session of its own, so that Ctrl-C leaves it up until the last request has finished.
            self._process = subprocess.Popen(
                [self._program, *flags],
                cwd=self._data_dir,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                pass_fds=[self._lock.fileno()],
                start_new_session=True,
            )
        (self._data_dir / "redis.pid").write_text(str(self._process.pid))


def _locked(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _stop_orphan(data_dir: Path, lock: IO[str]) -> None:
    """Redis inherits this lock. If it is held while no Hantei runs, the pid on file is a Redis of ours."""
    if _locked(lock):
        return
    with suppress(OSError, ValueError):
        os.kill(int((data_dir / "redis.pid").read_text()), signal.SIGTERM)
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not _locked(lock):
        if time.monotonic() > deadline:
            raise CannotStart(
                f"A Redis left by an earlier Hantei is still using {data_dir}, and will not stop."
            )
        time.sleep(0.02)

"""A Redis of Hantei's own, for a machine on which nobody has set one up."""

import fcntl
import os
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

from hantei.store.private import disk
from hantei.store.private.supervisor import STOP_SECONDS, Supervisor
from hantei.store.private.supervisor import CannotStart as CannotStart

LONGEST_SOCKET_PATH = 100
INSTALLERS = {
    "apt-get": "sudo apt-get install redis-server",
    "dnf": "sudo dnf install valkey",
    "apk": "sudo apk add redis",
    "pacman": "sudo pacman -S valkey",
    "brew": "brew install redis",
}


def find_program() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


def install_command() -> str:
    known = (command for manager, command in INSTALLERS.items() if shutil.which(manager))
    return next(known, INSTALLERS["apt-get"])


def default_data_dir() -> Path:
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share") / "hantei"


@contextmanager
def private_redis(program: str, data_dir: Path, *, needs_room: bool = True) -> Iterator[str]:
    """Run Redis on a data folder, syncing every write to disk, and give its URL."""
    data_dir = data_dir.expanduser().resolve()
    with ExitStack() as stack:
        try:
            data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            ours = stack.enter_context((data_dir / "hantei.lock").open("a"))
            inherited = stack.enter_context((data_dir / "redis.lock").open("a"))
            if not _locked(ours):
                raise CannotStart(f"Another Hantei is using {data_dir}. Stop it, or give another --data-dir.")
            if needs_room and disk.is_full(data_dir):
                raise CannotStart(
                    f"The disk that holds {data_dir} is full. Make room on it, or give another --data-dir."
                )
            _stop_orphan(data_dir, inherited)
            socket = _socket_for(data_dir, stack)
        except OSError as error:
            raise CannotStart(f"Cannot use {data_dir} as the data folder: {error.strerror}.") from error
        supervisor = Supervisor(program, data_dir, socket, inherited)
        stack.callback(supervisor.stop)
        supervisor.start()
        yield f"unix://{quote(str(socket))}"


def _socket_for(data_dir: Path, stack: ExitStack) -> Path:
    usual = data_dir / "redis.sock"
    if len(bytes(usual)) <= LONGEST_SOCKET_PATH:
        return usual
    socket = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="hantei-"))) / "redis.sock"
    usual.unlink(missing_ok=True)
    usual.symlink_to(socket)  # For `hantei backup` to find.
    return socket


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
    deadline = time.monotonic() + STOP_SECONDS
    while not _locked(lock):
        if time.monotonic() > deadline:
            raise CannotStart(
                f"A Redis left by an earlier Hantei is still using {data_dir}, and will not stop."
            )
        time.sleep(0.02)

"""The private Redis's process: starting it, starting it again, and saying why it stopped."""

import logging
import os
import subprocess
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Final

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

from hantei.store.private import disk

log = logging.getLogger(__name__)

STOP_SECONDS: Final = 120
RETRY_SECONDS: Final = 0.5
RESTORE: Final = "`hantei restore --replace` brings back what a backup holds."


class CannotStart(Exception):
    """The private Redis did not start, for a reason that the operator can act on."""


class Supervisor:
    def __init__(self, program: str, data_dir: Path, socket: Path, lock: IO[str]) -> None:
        self._program, self._data_dir, self._socket, self._lock = program, data_dir, socket, lock
        self._log_file = data_dir / "redis.log"
        self._log_start = 0
        self._stopping = threading.Event()
        self._spawning = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._loaded = False
        self._refusing_writes = False
        self._last_report = ""

    def start(self) -> None:
        """Returns once Redis answers. From then on, a thread keeps it running."""
        shortened = list(disk.shortened_files(self._data_dir))
        try:
            self._spawn()
        except OSError as error:
            raise CannotStart(f"Cannot run {self._program} in {self._data_dir}: {error.strerror}.") from error
        if not self._wait_until_ready():
            last_words = self._output().splitlines()[-8:]
            stopped = f"{self._program} stopped as it started: {self._cause()}. Its log ends:"
            raise CannotStart("\n".join([*shortened, stopped, *last_words]))
        for sentence in shortened:
            log.error("%s Acknowledged moves are lost. %s", sentence, RESTORE)
        if not shortened:
            self._report_truncation()
        disk.forget_sizes(self._data_dir)
        self._loaded = True
        threading.Thread(target=self._keep_running, daemon=True).start()

    def stop(self) -> None:
        with self._spawning:
            self._stopping.set()
        if self._process:
            self._process.terminate()
            if self._process.wait(STOP_SECONDS) == 0 and self._loaded:
                disk.record_sizes(self._data_dir)

    def _keep_running(self) -> None:
        failure = ""
        while True:
            self._wait_for_exit()
            if self._stopping.is_set():
                return
            self._report(failure or f"The private Redis stopped: {self._cause()}. Starting it again.")
            failure = ""
            if self._stopping.wait(RETRY_SECONDS):
                return
            try:
                self._spawn()
            except OSError as error:
                failure = f"Cannot run {self._program} in {self._data_dir}: {error.strerror}."
                continue
            if self._wait_until_ready():
                self._last_report = ""
                self._report_truncation()
                if self._refusing_writes:
                    log.error(
                        "Until the disk that holds %s has room, the private Redis serves reads only: "
                        "its maxmemory is lowered, so that changes are refused with STORE_FULL.",
                        self._data_dir,
                    )

    def _wait_for_exit(self) -> None:
        """Meanwhile, let writes in again once the disk has room."""
        assert self._process
        while self._refusing_writes and self._process.poll() is None:
            if not disk.is_full(self._data_dir):
                with suppress(redis.RedisError), self._client() as client:
                    client.config_set("maxmemory", 0)
                    self._refusing_writes = False
                    log.warning("The disk that holds %s has room again.", self._data_dir)
            time.sleep(RETRY_SECONDS)
        self._process.wait()

    def _spawn(self) -> None:
        # With `appendfsync always`, Redis exits at a write that does not fit, so it must not be given one.
        self._refusing_writes = disk.is_full(self._data_dir)
        options = {
            "port": "0",
            "unixsocket": str(self._socket),
            "unixsocketperm": "700",
            "appendonly": "yes",
            "appendfsync": "always",
            "save": "",
            "maxmemory": "1" if self._refusing_writes else "0",
        }
        flags = [part for name, value in options.items() for part in (f"--{name}", value)]
        with self._spawning, self._log_file.open("ab") as output:
            if self._stopping.is_set():
                return
            self._log_start = output.tell()
            # In a session of its own, so that Ctrl-C leaves it up until the last request has finished.
            self._process = subprocess.Popen(
                [self._program, *flags],
                cwd=self._data_dir,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                pass_fds=[self._lock.fileno()],
                start_new_session=True,
            )
            with suppress(OSError):  # Only the next start needs it, and only if this process is killed.
                (self._data_dir / "redis.pid").write_text(str(self._process.pid))

    def _wait_until_ready(self) -> bool:
        assert self._process
        with self._client() as client:
            while self._process.poll() is None:
                with suppress(redis.RedisError):
                    client.ping()
                    return True
                time.sleep(0.01)
        return False

    def _client(self) -> redis.Redis:
        return redis.Redis(unix_socket_path=str(self._socket), retry=Retry(NoBackoff(), 0), protocol=2)

    def _output(self) -> str:
        """What the latest process has logged. A crash report quotes commands, so it stays out of our log."""
        with suppress(OSError), self._log_file.open("rb") as output:
            output.seek(self._log_start)
            return output.read().decode(errors="replace")
        return ""

    def _cause(self) -> str:
        assert self._process
        output = self._output()
        if disk.is_full(self._data_dir) or any(os.strerror(number) in output for number in disk.NO_ROOM):
            return f"the disk that holds {self._data_dir} is full"
        if (status := self._process.returncode) < 0:
            return f"it was killed by signal {-status}"
        return f"it exited with status {status}; see {self._log_file}"

    def _report_truncation(self) -> None:
        if "aof-load-truncated" in self._output():
            log.error(
                "The append-only file in %s is truncated, and its unfinished last write was dropped. "
                "If a crash interrupted that write, it was never acknowledged. "
                "If the file was cut or copied in part, every later move is lost too: %s",
                self._data_dir,
                RESTORE,
            )

    def _report(self, failure: str) -> None:
        """Once, however often the same thing fails in a row."""
        if failure != self._last_report:
            self._last_report = failure
            log.error("%s", failure)

"""The log: lines of JSON or text on stderr, written in batches by a thread."""

import errno
import logging
import os
import queue
import re
import threading
import traceback
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime
from typing import Final

import msgspec

from hantei.api.telemetry import trace
from hantei.api.telemetry.trace import Trace
from hantei.settings import Settings

STDERR: Final = 2
SECONDS_BETWEEN_WRITES: Final = 0.1
BACKLOG: Final = 50_000
"""Lines kept while the log's reader is stuck. Beyond that the oldest go, and players are still served."""
ATOMIC_WRITE: Final = 4096
"""A pipe keeps a write of this size whole, so that workers' lines do not run into each other."""


class Notice(msgspec.Struct, rename="camel", omit_defaults=True):
    """Any line but a request's."""

    time: datetime
    level: str
    message: str
    logger: str
    request_id: str = ""
    error: str = ""
    stack: str = ""


class BatchingHandler(logging.Handler):
    def __init__(self, *, as_text: bool) -> None:
        super().__init__()
        self.lines: deque[Trace | Notice] = deque(maxlen=BACKLOG)
        self._encode = _as_text if as_text else msgspec.json.Encoder().encode_lines
        self._flushes: queue.SimpleQueue[threading.Event] = queue.SimpleQueue()
        threading.Thread(target=self._keep_writing, name="log", daemon=True).start()

    def emit(self, record: logging.LogRecord) -> None:
        request = trace.current.get()
        notice = Notice(
            datetime.fromtimestamp(record.created, UTC),
            record.levelname.lower(),
            _message_of(record).strip().encode(errors="replace").decode(),
            record.name,
            request.request_id if request else "",
        )
        if record.exc_info and (error := record.exc_info[1]):
            # Its kind and its place, but not its message, which could quote anything.
            notice.error = _kind_of(error)
            notice.stack = "".join(traceback.format_tb(error.__traceback__))
        self.lines.append(notice)
        self.flush()

    def flush(self) -> None:
        written = threading.Event()
        self._flushes.put(written)
        written.wait(SECONDS_BETWEEN_WRITES)

    def _keep_writing(self) -> None:
        while True:
            try:
                written = self._flushes.get(timeout=SECONDS_BETWEEN_WRITES)
            except queue.Empty:
                written = threading.Event()
            with suppress(OSError):
                _write(self._encode([self.lines.popleft() for _ in range(len(self.lines))]))
            written.set()


def install(settings: Settings) -> None:
    """Send all that this process logs through one `BatchingHandler`."""
    if installed():
        return
    as_text = os.isatty(STDERR) if settings.log_format == "auto" else settings.log_format == "text"
    log = BatchingHandler(as_text=as_text)
    log.addFilter(_should_log)
    logging.basicConfig(level=settings.log_level.upper(), handlers=[log], force=True)
    logging.captureWarnings(True)


def installed() -> BatchingHandler | None:
    return next((each for each in logging.root.handlers if isinstance(each, BatchingHandler)), None)


def _should_log(record: logging.LogRecord) -> bool:
    """uvicorn tells of each WebSocket, with a query string that may hold a ticket. We tell of them too."""
    sockets = ('%s - "WebSocket', "connection open", "connection closed", "connection rejected")
    return record.levelno >= logging.root.level and not str(record.msg).startswith(sockets)


def _message_of(record: logging.LogRecord) -> str:
    """Other libraries quote what they were given, so only their opening words are kept."""
    if not isinstance(record.msg, str):
        return _kind_of(record.msg)
    if record.name.partition(".")[0] in ("hantei", "uvicorn"):
        return record.getMessage()
    return re.split(r"""[\n(<{\['"%]""", record.msg, maxsplit=1)[0]


def _kind_of(error: object) -> str:
    """The system's own words for an error number quote nothing."""
    number = (error.errno or 0) if isinstance(error, OSError) else 0
    return type(error).__name__ + (f" ({os.strerror(number)})" if number in errno.errorcode else "")


def _as_text(lines: list[Trace | Notice]) -> bytes:
    return "".join(
        f"{line.time.astimezone():%H:%M:%S} {line.level.upper():7} {_line_as_text(line).rstrip()}\n"
        for line in lines
    ).encode()


def _line_as_text(line: Trace | Notice) -> str:
    request = f" [{line.request_id}]" if line.request_id else ""
    if isinstance(line, Notice):
        return f"{line.message}{request} {line.error}\n{line.stack}"
    outcome = f"{line.status} {line.refusal}".rstrip()
    return f"{line.client} {line.method} {line.operation} {outcome} {line.ms:.1f} ms{request}"


def _write(data: bytes) -> None:
    start = 0
    while start < len(data):
        end = data.rfind(b"\n", start, start + ATOMIC_WRITE) + 1 or len(data)
        start += os.write(STDERR, data[start:end])

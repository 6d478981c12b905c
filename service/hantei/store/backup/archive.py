"""The backup file: gzipped JSON, one record to a line, between a header and a count. The format is stable."""

import gzip
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from io import BufferedReader
from typing import IO, Final, Literal

import msgspec

VERSION: Final = 2
MAX_HEADER_BYTES: Final = 4096


class BadArchive(Exception):
    """A file that is not a whole backup that we can read."""


class Binary(msgspec.Struct):
    base64: bytes


Blob = str | Binary
"""Stored bytes, as text where they are UTF-8. Even a corrupt snapshot is copied exactly."""


def to_blob(stored: bytes) -> Blob:
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return Binary(stored)


def from_blob(blob: Blob) -> bytes:
    return blob.encode() if isinstance(blob, str) else blob.base64


class Header(msgspec.Struct):
    hantei: Literal["backup"]
    version: int
    at: str = ""


class TaggedRecord(msgspec.Struct, tag_field="kind", tag=str.lower, rename="camel"):
    pass


class Session(TaggedRecord):
    id: str
    expires_at: int | None
    """Milliseconds since 1970."""
    snapshot: Blob
    link: Blob
    attempts: dict[str, Blob]
    journal: list[Blob]
    undo: list[Blob]
    background: dict[str, Blob] = {}
    """Whichever it has of `alarm`, `outbox` and `reminded`."""


class Outbox(TaggedRecord):
    """The notices that a deleted session has yet to send."""

    session: str
    alarm: Blob
    outbox: Blob


class Work(TaggedRecord):
    ruleset: str
    id: str
    content: Blob


class Owner(TaggedRecord):
    """Some or all of a backend's sessions, with the microsecond of each one's last change."""

    owner: str
    sessions: dict[str, int]


class User(TaggedRecord):
    """Some or all of the sessions in which a backend's user, known by a hash, has had a seat."""

    owner: str
    user: str
    sessions: list[str]


class Backend(TaggedRecord):
    """A backend that wants notices. Times are milliseconds since 1970."""

    owner: str
    since: int
    streamed_until: int
    horizon: str
    """The cursor after which its log is whole."""
    webhooks: dict[str, Blob]


class Notices(TaggedRecord):
    """The next part of a backend's log, by cursor."""

    owner: str
    notices: dict[str, Blob]


class Delivery(msgspec.Struct):
    id: str
    notice: Blob
    tried: Blob
    at: int
    """When it is due, or when it failed."""
    failed: bool


class Deliveries(TaggedRecord):
    """Some or all of a webhook's queued and failed deliveries."""

    owner: str
    webhook: str
    deliveries: list[Delivery]


class End(TaggedRecord):
    records: int


Record = Session | Outbox | Work | Owner | User | Backend | Notices | Deliveries

_decoder: msgspec.json.Decoder[Record | End] = msgspec.json.Decoder(Record | End)


class Writer:
    def __init__(self, file: gzip.GzipFile) -> None:
        self._file = file
        self.records = 0

    def add(self, record: Record) -> None:
        self._file.write(_line(record))
        self.records += 1


@contextmanager
def writing(file: IO[bytes]) -> Iterator[Writer]:
    """The count comes last, so a backup that failed is never taken for a whole one."""
    with gzip.GzipFile("", "wb", compresslevel=4, fileobj=file) as packed:
        packed.write(_line(Header("backup", VERSION, datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"))))
        yield (writer := Writer(packed))
        packed.write(_line(End(writer.records)))


def read(file: BufferedReader) -> Iterator[Record]:
    """The records of a backup, gzipped or not."""
    lines = gzip.GzipFile(fileobj=file) if file.peek(1).startswith(b"\x1f") else file
    count = 0
    try:
        _check(lines.readline(MAX_HEADER_BYTES))
        while line := lines.readline():
            record = _decoder.decode(line)
            if isinstance(record, End):
                if record.records != count or lines.read(MAX_HEADER_BYTES).strip():
                    raise BadArchive(f"The backup is damaged: it should end after {record.records} records.")
                return
            yield record
            count += 1
    except (ValueError, gzip.BadGzipFile, zlib.error):
        raise BadArchive(f"The backup is damaged, after {count} records.") from None
    except EOFError:
        pass
    raise BadArchive(f"The backup is cut short, after {count} records.")


def _check(first_line: bytes) -> None:
    try:
        version = msgspec.json.decode(first_line, type=Header).version
    except ValueError:
        raise BadArchive("This is not a file that `hantei backup` wrote.") from None
    if version > VERSION:
        raise BadArchive(f"The backup is in version {version}, and this Hantei reads up to {VERSION}.")


def _line(content: Header | TaggedRecord) -> bytes:
    return msgspec.json.encode(content) + b"\n"

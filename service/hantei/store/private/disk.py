"""What can go wrong with a data folder: its disk fills, or its append-only files lose their ends."""

import errno
import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final

import msgspec

from hantei.settings import MB

LEAST_ROOM: Final = 1 * MB
NO_ROOM: Final = (errno.ENOSPC, errno.EDQUOT)
SIZES_FILE: Final = "aof-sizes.json"


def is_full(folder: Path) -> bool:
    """Tried by writing, since the free space that a disk reports leaves out quotas."""
    try:
        with tempfile.TemporaryFile(dir=folder) as probe:
            probe.write(os.urandom(LEAST_ROOM))
            probe.flush()
    except OSError as error:
        return error.errno in NO_ROOM
    return False


def record_sizes(folder: Path) -> None:
    """Once Redis has stopped. It cannot itself tell a file that was cut between two commands."""
    with suppress(OSError):
        files = (*folder.glob("appendonly.aof"), *folder.glob("appendonlydir/*"))
        sizes = {str(file.relative_to(folder)): file.stat().st_size for file in files}
        (folder / SIZES_FILE).write_bytes(msgspec.json.encode(sizes))


def shortened_files(folder: Path) -> Iterator[str]:
    """Before Redis starts: a sentence for each file that has shrunk since `record_sizes`."""
    record = folder / SIZES_FILE
    with suppress(OSError, msgspec.DecodeError):
        for name, recorded in msgspec.json.decode(record.read_bytes(), type=dict[str, int]).items():
            if (file := folder / name).exists() and (size := file.stat().st_size) < recorded:
                yield f"{file} is truncated: it has {size:,} bytes, and had {recorded:,} when Hantei stopped."


def forget_sizes(folder: Path) -> None:
    """Once Redis runs, for it may rewrite the files."""
    (folder / SIZES_FILE).unlink(missing_ok=True)

"""Compression of large journal entries and undo snapshots, which are most of a session's size."""

from typing import Final

import zstandard

from hantei.store.refusals import DATA_CORRUPT

MIN_COMPRESSED_BYTES: Final = 2048

_compress = zstandard.ZstdCompressor(level=-1).compress
_decompress = zstandard.ZstdDecompressor().decompress


def compress(document: bytes) -> bytes:
    return _compress(document) if len(document) >= MIN_COMPRESSED_BYTES else document


def decompress(stored: bytes) -> bytes:
    """Passes uncompressed JSON through: it cannot start with a Zstandard frame's magic number."""
    try:
        return _decompress(stored) if stored.startswith(zstandard.FRAME_HEADER) else stored
    except zstandard.ZstdError as error:
        raise DATA_CORRUPT() from error

"""Compression of large journal entries and undo snapshots, which are most of a session's size."""

from typing import Final

import zstandard

from hantei.store.refusals import DATA_CORRUPT

MIN_COMPRESSED_BYTES: Final = 2048

_compress = zstandard.ZstdCompressor(level=-1).compress
_compress_tightly = zstandard.ZstdCompressor(level=3).compress
_decompress = zstandard.ZstdDecompressor().decompress


def compress(document: bytes, *, tightly: bool = False) -> bytes:
    """`tightly` saves a quarter more and takes twice as long, which is worth it off a command's path."""
    if len(document) < MIN_COMPRESSED_BYTES:
        return document
    return _compress_tightly(document) if tightly else _compress(document)


def decompress(stored: bytes) -> bytes:
    """Passes uncompressed JSON through: it cannot start with a Zstandard frame's magic number."""
    try:
        return _decompress(stored) if stored.startswith(zstandard.FRAME_HEADER) else stored
    except zstandard.ZstdError as error:
        raise DATA_CORRUPT() from error

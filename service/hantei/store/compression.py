"""What is large and seldom read is kept compressed: a session's undo list would otherwise be most of it."""

from typing import Final

import zstandard

from hantei.store.refusals import DATA_CORRUPT

MIN_COMPRESSED_BYTES: Final = 2048

_compress = zstandard.ZstdCompressor(level=-1).compress
_decompress = zstandard.ZstdDecompressor().decompress


def compress(document: bytes) -> bytes:
    return _compress(document) if len(document) >= MIN_COMPRESSED_BYTES else document


def decompress(stored: bytes) -> bytes:
    """JSON never begins as a Zstandard frame does."""
    try:
        return _decompress(stored) if stored.startswith(zstandard.FRAME_HEADER) else stored
    except zstandard.ZstdError as error:
        raise DATA_CORRUPT() from error

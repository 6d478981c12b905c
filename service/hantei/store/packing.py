"""What is large and seldom read is kept compressed: a session's undo list would otherwise be most of it."""

from typing import Final

import zstandard

from hantei.store.refusals import DATA_CORRUPT

WORTH_PACKING: Final = 2048

_compress = zstandard.ZstdCompressor(level=-1).compress
_decompress = zstandard.ZstdDecompressor().decompress


def packed(document: bytes) -> bytes:
    return _compress(document) if len(document) >= WORTH_PACKING else document


def unpacked(stored: bytes) -> bytes:
    """JSON never begins as a Zstandard frame does."""
    try:
        return _decompress(stored) if stored.startswith(zstandard.FRAME_HEADER) else stored
    except zstandard.ZstdError as error:
        raise DATA_CORRUPT() from error

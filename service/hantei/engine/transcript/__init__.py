"""A session's log for people to read, in plain text, Markdown or HTML."""

from hantei.engine.transcript.request import (
    TranscriptAudience,
    TranscriptFormat,
    TranscriptLanguage,
    TranscriptRequest,
)
from hantei.engine.transcript.transcript import WRITERS, Transcript

__all__ = [
    "WRITERS",
    "Transcript",
    "TranscriptAudience",
    "TranscriptFormat",
    "TranscriptLanguage",
    "TranscriptRequest",
]

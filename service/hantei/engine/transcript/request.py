"""What a transcript is asked to be."""

from datetime import UTC, tzinfo
from enum import StrEnum, auto
from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from msgspec import Meta

from hantei.kernel.records.model import Model
from hantei.kernel.records.text import Text, folded
from hantei.kernel.refusals import invalid


class TranscriptFormat(StrEnum):
    """Plain text, Markdown, or one HTML page that needs no other file."""

    TEXT = auto()
    MARKDOWN = auto()
    HTML = auto()


class TranscriptAudience(StrEnum):
    """What a spectator is told, or all that the caller's seat is."""

    PUBLIC = auto()
    MINE = auto()


class TranscriptLanguage(StrEnum):
    """English or Japanese."""

    EN = auto()
    JA = auto()


class TranscriptRequest(Model):
    format: TranscriptFormat = TranscriptFormat.TEXT
    """Plain text, Markdown or HTML."""
    audience: TranscriptAudience = TranscriptAudience.PUBLIC
    """Whose share of the log: a spectator's, which is safe to publish, or the seat's own."""
    language: TranscriptLanguage | None = None
    """By default, the caller's."""
    time_zone: Annotated[str, Meta(max_length=64, examples=["Asia/Tokyo"])] | None = None
    """The IANA zone of its dates and times, such as `Asia/Tokyo`. By default, UTC."""

    def zone(self) -> tzinfo:
        if not self.time_zone:
            return UTC
        if not (name := _zone_names().get(folded(self.time_zone))):
            problem = Text(
                "it takes an IANA name, such as Asia/Tokyo", "Asia/Tokyo のような IANA の名前で指定します"
            )
            raise invalid("timeZone", problem)
        return ZoneInfo(name)


@cache
def _zone_names() -> dict[str, str]:
    return {folded(name): name for name in available_timezones() - {"localtime"}}

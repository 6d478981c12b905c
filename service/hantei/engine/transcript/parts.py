"""What a transcript is made of, in any format. No string here has a line break or a control character."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from itertools import groupby
from typing import ClassVar

from hantei.kernel.inputs.names import clean_name
from hantei.kernel.records.text import Language


@dataclass(frozen=True, slots=True)
class Participant:
    name: str
    about: str
    """Its role and its characters."""


@dataclass(frozen=True, slots=True)
class Heading:
    language: Language
    title: str
    facts: dict[str, str]
    """The game and the date, by their labels."""
    seats_label: str
    seats: list[Participant]
    notices: list[str]
    """What a reader should know first, such as that it was a test session."""
    credits: list[str]


@dataclass(frozen=True, slots=True)
class Passage:
    """One event."""

    time: str
    new_minute: bool
    """Whether its time differs from that of the passage before."""
    new_command: bool
    """Whether it is the first that is shown of its command."""
    sentence: list[str]
    """The lines of the event's text."""
    narrative: bool
    """Whether it has someone's own words, where otherwise it is the referee's."""
    speaker: str
    """In a note, who wrote it."""
    words: list[str]
    """The sentence, less the speaker."""
    seat: int | None
    """The place, among the heading's seats, of the one that sent the command."""
    undone: bool
    private: bool
    marks: list[str]
    """Those two, in words."""


class Writer(ABC):
    """One format. A transcript calls it for each part in order, and joins what it returns."""

    media_type: ClassVar[str]
    extension: ClassVar[str]

    @abstractmethod
    def opening(self, heading: Heading) -> str: ...

    @abstractmethod
    def day(self, date: str) -> str: ...

    @abstractmethod
    def passage(self, passage: Passage) -> str: ...

    @abstractmethod
    def ending(self, heading: Heading) -> str: ...


def lines_of(text: str) -> list[str]:
    r"""Without what a terminal or a page would obey, and with no more than one blank line in a row.

    >>> lines_of("\none\r\n\n\n\x1b[31mtwo\u2028three\n")
    ['one', '', 'two', 'three']
    """
    cleaned = (clean_name(line).rstrip() for line in text.splitlines())
    paragraphs = (lines for filled, lines in groupby(cleaned, bool) if filled)
    return [line for lines in paragraphs for line in ("", *lines)][1:] or [""]


def one_line(text: str) -> str:
    """A name or a title. One that was stored before names were cleaned can hold anything."""
    return clean_name(text).strip()

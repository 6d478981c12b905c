"""A transcript, written an entry at a time, so that no log is ever held whole.

It has no revision numbers, and no time but those of the events that it shows. So a command of which its
reader was told nothing leaves no gap, and neither does the undoing of one.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from functools import cache, cached_property
from typing import Final

import msgspec

from hantei.engine.log import LogEntry, SeatLog, Told
from hantei.engine.match import AnyMatch
from hantei.engine.transcript.heading import ONLOOKER, heading_of, spelled
from hantei.engine.transcript.html import HtmlWriter
from hantei.engine.transcript.markdown import MarkdownWriter
from hantei.engine.transcript.parts import Heading, Passage, Writer, lines_of, one_line
from hantei.engine.transcript.request import (
    TranscriptAudience,
    TranscriptFormat,
    TranscriptLanguage,
    TranscriptRequest,
)
from hantei.engine.transcript.survey import Survey
from hantei.engine.transcript.text import TextWriter
from hantei.kernel.common_commands.talk import Noted
from hantei.kernel.common_commands.undo import Undone
from hantei.kernel.records.model import Narration
from hantei.kernel.records.text import Language, Text, counted
from hantei.kernel.state.event import Event
from hantei.kernel.state.seats import EVERYONE, includes

WRITERS: Final[dict[TranscriptFormat, type[Writer]]] = {
    TranscriptFormat.TEXT: TextWriter,
    TranscriptFormat.MARKDOWN: MarkdownWriter,
    TranscriptFormat.HTML: HtmlWriter,
}
LONGEST_FILE_STEM: Final = 60
"""At four bytes a character, a file's name still fits in 255."""

_UNDONE: Final = Text("undone", "取り消し")
_PRIVATE: Final = Text("private", "非公開")


class Transcript:
    """Give `survey` every entry of the log. Then join `opening`, `write` of every entry, and `ending`."""

    def __init__(
        self,
        match: AnyMatch,
        seat: str,
        request: TranscriptRequest,
        *,
        language: Language,
        inherited: int,
        title: str | None,
    ) -> None:
        own = match.state.seat(seat)
        if request.language:
            language = "ja" if request.language is TranscriptLanguage.JA else "en"
        self._match, self._title, self._zone = match, title, request.zone()
        self._reader = own if request.audience is TranscriptAudience.MINE else ONLOOKER
        self._log = SeatLog(match.ruleset, self._reader.id, language, inherited)
        self._places = {each.id: place for place, each in enumerate(match.state.seats)}
        self._kind = WRITERS[request.format]
        self.media_type = self._kind.media_type
        self.survey = Survey(self._reader.id)

    @cached_property
    def heading(self) -> Heading:
        return heading_of(
            self._match,
            self._reader,
            self._log.language,
            title=self._title,
            days=(self._local(self.survey.began).date(), self._local(self.survey.ended).date()),
            zone=str(self._zone),
            copied=self._log.inherited > 0,
        )

    @property
    def file_name(self) -> str:
        """The title's letters and digits, which any file system takes, and the first day."""
        words = re.findall(r"\w+", self._title or "") or [self._match.ruleset.id]
        stem = "-".join(words)[:LONGEST_FILE_STEM]
        return f"{stem}-{self._local(self.survey.began).date()}.{self._kind.extension}"

    def whole(self, entries: Callable[[], Iterable[LogEntry]]) -> Iterator[str]:
        """All of it, from a log that is at hand."""
        for entry in entries():
            self.survey.read(entry)
        yield self.opening()
        for position, entry in enumerate(entries()):
            yield self.write(entry, position)
        yield self.ending()

    def opening(self) -> str:
        self._writer, self._day, self._time = self._kind(), "", ""
        return self._writer.opening(self.heading)

    def write(self, entry: LogEntry, position: int) -> str:
        audiences = (each.to for each in entry.events if includes(each.to, self._reader.id))
        at = self._local(entry.at)
        day, time = spelled(at.date())[self._log.language], f"{at:%H:%M}"
        first, undone = True, self.survey.is_undone(position)
        written = []
        for told, audience in zip(self._log.tell(entry, position), audiences, strict=True):
            if told["type"] == Undone.__name__:
                if not (count := self.survey.undo_counts[position]):
                    continue
                told["text"] = _undoing(self._sender(told), count)[self._log.language]
            if day != self._day:
                written.append(self._writer.day(day))
                self._day, self._time = day, ""
            passage = self._passage(told, time, first=first, undone=undone, private=audience != EVERYONE)
            written.append(self._writer.passage(passage))
            self._time, first = time, False
        return "".join(written)

    def ending(self) -> str:
        return self._writer.ending(self.heading)

    def _passage(self, told: Told, time: str, *, first: bool, undone: bool, private: bool) -> Passage:
        sentence, is_note = lines_of(told["text"]), told["type"] == Noted.__name__
        return Passage(
            time=time,
            new_minute=time != self._time,
            new_command=first,
            sentence=sentence,
            narrative=_has_narration(self._match.ruleset.events[told["type"]]),
            speaker=one_line(self._sender(told)) if is_note else "",
            words=lines_of(told["narration"]) if is_note else sentence,
            seat=self._places.get(told["actor"]),
            undone=undone,
            private=private,
            marks=[mark[self._log.language] for mark in [_UNDONE] * undone + [_PRIVATE] * private],
        )

    def _sender(self, told: Told) -> str:
        return self._match.ruleset.seat_name(told["seat"], told["name"], self._log.language)

    def _local(self, at: str) -> datetime:
        moment = datetime.fromisoformat(at)
        try:
            return moment.astimezone(self._zone)
        except (OverflowError, ValueError):  # An imported log can claim the first or last day of all.
            return moment


def _undoing(name: str, count: int) -> Text:
    return Text(f"{name} undid {counted(count, 'command')}.", f"{name}が操作を{count}件取り消しました。")


@cache
def _has_narration(event: type[Event]) -> bool:
    return any(field.type == Narration for field in msgspec.structs.fields(event))

"""A table in this process, which plays as a server's does and needs none."""

import secrets
from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any, Generic, Protocol, Self, get_args

import msgspec

from hantei.engine import bots, copies, fixtures, journal
from hantei.engine.export import Export
from hantei.engine.log import Cursor, SeatLog, Told, events_seen, read_log_entry
from hantei.engine.match import Match
from hantei.engine.opening import Opening
from hantei.engine.refusals import request_named
from hantei.engine.replay import Replay
from hantei.engine.timeline import Timeline
from hantei.engine.transcript import Transcript, TranscriptRequest
from hantei.kernel.common_commands.bots import SetBot
from hantei.kernel.common_commands.seating import AddSeat, Close
from hantei.kernel.inputs import read_as
from hantei.kernel.records.model import Model, through_json
from hantei.kernel.records.text import Language, Text
from hantei.kernel.refusals import invalid
from hantei.kernel.requests.actions import Action
from hantei.kernel.requests.command import Command, V
from hantei.kernel.ruleset import AnyRuleset, Ruleset
from hantei.kernel.state.event import Event
from hantei.kernel.state.figures import FigureChange
from hantei.kernel.state.game import G, Wait
from hantei.kernel.state.seats import GM_SEAT, BotLevel, Role, Seat
from hantei.kernel.state.shelf import Upload, using_works, work_id
from hantei.kernel.state.table import Status

Input = Mapping[str, Any]
"""What REST takes as a request's body."""
Level = BotLevel | str


class LoggedEvent(Protocol):
    """An event as a seat is told it: an instance of the ruleset's own class, with these fields added."""

    rule: str | None
    text: str
    revision: int
    cursor: str
    actor: str
    at: str
    figure_changes: list[FigureChange]

    @property
    def type(self) -> str: ...

    def __getattr__(self, field: str) -> Any: ...


class CommandResult(Model, Generic[V]):
    """What came of a command, as its sender sees it."""

    revision: int
    cursor: str
    replayed: bool
    events: list[LoggedEvent]
    view: V


class LocalTable(Generic[G, V]):
    """One session in memory. Its answers are typed records, and a refusal is raised and changes nothing.

    Whoever holds it can act as any seat. Like a file, it is for one thread at a time.
    """

    def __init__(
        self, match: Match[G, V], first_entry: journal.Entry, inherited: list[bytes], language: Language
    ) -> None:
        if language not in get_args(Language):
            raise invalid("language", Text("it must be en or ja", "en か ja を指定してください"))
        self.id = secrets.token_hex(12)
        self.ruleset = match.ruleset
        self.language = language
        self._works = match.works = dict(match.works)
        self._timeline = Timeline(match)
        self._inherited = len(inherited)
        self._journal = [*inherited, msgspec.json.encode(first_entry)]
        self._link = first_entry.link
        self._bot_moves: Counter[str] = Counter()
        self._findings: dict[str, bytes] = {}

    @classmethod
    def open(
        cls, ruleset: Ruleset[G, V], opening: Opening, works: Mapping[str, Any], language: Language
    ) -> Self:
        if opening.state is None:
            match, entry = journal.opened(ruleset, opening)
            match.works = works
        else:
            match = fixtures.read_state(ruleset, opening)
            match.works = works
            entry = fixtures.first_entry(match)
        return cls(match, entry, [], language)

    @property
    def revision(self) -> int:
        return len(self._journal) - self._inherited - 1

    @property
    def seats(self) -> list[Seat]:
        """The GM's, and then the others in the order of joining."""
        return self._timeline.match.state.seats

    @property
    def waiting_for(self) -> list[Wait]:
        return self._timeline.match.waiting_for()

    def add_seat(self, name: str, role: Role | str = Role.PLAYER, *, bot: Level | None = None) -> Seat:
        command = read_as(AddSeat, {"name": name, "role": role, "bot": bot})
        if command.role is Role.GM:
            raise invalid("role", Text("a table has one GM", "GM は卓に1人だけです"))
        self.play(GM_SEAT, command)
        return self.seats[-1]

    def play(
        self, seat: str, command: str | Command[Any, Any], input: Input | None = None
    ) -> CommandResult[V]:
        """Send a command as a seat: by its name and input, or as an instance of its class."""
        if isinstance(command, str):
            command = read_as(request_named(self.ruleset, self.ruleset.commands, command), _plain(input))
        else:
            command = read_as(type(command), _plain(command))
        move = self._timeline.play(seat, command)
        match = self._timeline.match
        entry = journal.played(match, self._link, seat, command, move)
        self._journal.append(msgspec.json.encode(entry))
        self._link = entry.link
        events = self._log(seat).tell(entry, len(self._journal) - 1)
        cursor = str(Cursor.after(entry.revision))
        return CommandResult(entry.revision, cursor, False, list(map(self._typed, events)), match.view(seat))

    def set_bot(self, seat: str, level: Level | None) -> None:
        """Hand a seat to the computer, which moves in `play_bots`; or with None take it back."""
        self.play(GM_SEAT, read_as(SetBot, {"seat": seat, "level": level}))

    def play_bots(self, most: int = 1000) -> int:
        """Let the bots move until the game waits only for people. Returns how many moves they made."""
        for made in range(most):
            match = self._timeline.match
            for seat, level in bots.awaited_bots(match):
                if command := self._player(match, seat, level).move(self._bot_moves[seat]):
                    self.play(seat, command)
                    self._bot_moves[seat] += 1
                    break
            else:
                return made
        return most

    def suggestions(self, seat: str, level: Level = BotLevel.HARD) -> list[bots.Suggestion]:
        """What the computer would do in the seat's place, with weights and reasons."""
        known = read_as(SetBot, {"seat": seat, "level": level}).level or BotLevel.HARD
        return self._player(self._timeline.match, seat, known).suggestions(self.language)

    def study(self, seat: str) -> None:
        """Do now the long work that a server does in the background for a HARD bot. It can take minutes."""
        for study in bots.studies_for(self._timeline.match, seat, BotLevel.HARD):
            if study.key not in self._findings:
                self._findings[study.key] = study.work_out()

    def view(self, seat: str) -> V:
        return self._timeline.match.view(seat)

    def actions(self, seat: str, *, allowed: bool | None = None) -> list[Action]:
        """What the seat can do now, with its choices, and why not the rest."""
        return self._timeline.match.actions(seat, self.language, allowed=allowed)

    def events(self, seat: str, after: str | None = None) -> list[LoggedEvent]:
        """All that the seat has been told, or all since a cursor."""
        log = self._log(self._timeline.match.state.seat(seat).id)
        first, start = log.locate(Cursor.parse(after), self.revision)
        return [
            self._typed(told)
            for position, stored in enumerate(self._journal[first:], first)
            for told in log.tell(
                read_log_entry(stored, self.ruleset), position, start if position == first else 0
            )
        ]

    def ask(self, seat: str, query: str, input: Input | None = None) -> Any:
        """Answer one of the ruleset's queries, from what the seat may know."""
        ruleset = self.ruleset
        request_named(ruleset, ruleset.queries | ruleset.session_queries, query)
        if query in ruleset.session_queries:
            return self._timeline.match.ask(seat, read_as(ruleset.session_queries[query], _plain(input)))
        with using_works(self._works):
            return read_as(ruleset.queries[query], _plain(input)).answer()

    def character_file(self, seat: str, character: str | None = None, *, of_seat: str | None = None) -> Any:
        """A file for `import-character`: of one character, of those that `of_seat` plays, or of all."""
        return self._timeline.match.character_file(seat, character, of_seat=of_seat)

    def transcript(
        self,
        seat: str = GM_SEAT,
        *,
        format: str = "text",
        audience: str = "public",
        language: Language | None = None,
        time_zone: str | None = None,
        title: str | None = None,
    ) -> str:
        """The log for people to read, in `text`, `markdown` or `html`. `mine` adds the seat's secrets."""
        asked = {"format": format, "audience": audience, "language": language, "timeZone": time_zone}
        request, match = read_as(TranscriptRequest, asked), self._timeline.match
        written = Transcript(
            match, seat, request, language=self.language, inherited=self._inherited, title=title
        )
        return "".join(written.whole(lambda: (read_log_entry(each, self.ruleset) for each in self._journal)))

    def upload(self, input: Input) -> Any:
        """Give this table a work, such as a Lost Worlds book. The answer has its `id`."""
        work, warnings = _as_upload(self.ruleset, input).read_with_warnings()
        self._works[work_id(work)] = work
        assert self.ruleset.shelf
        return self.ruleset.shelf.receipt(work, warnings, self.language)

    def close(self) -> CommandResult[V]:
        """End the session for good."""
        return self.play(GM_SEAT, Close())

    def fork(self, revision: int | None = None) -> Self:
        """An independent table, from now or an earlier revision, with the chance that lay ahead of it."""
        match = self._match_at(self.revision if revision is None else revision)
        inheritance = copies.Inheritance()
        log = self._journal[: self._inherited + match.state.revision + 1]
        inherited = [
            part for stored in log for part in inheritance.take(read_log_entry(stored, self.ruleset))
        ]
        return type(self)(match, inheritance.first_entry(match, self.id), inherited, self.language)

    def state(self) -> dict[str, Any]:
        """A test session's state, to edit and pass to `open_table`."""
        state: dict[str, Any] = _plain(fixtures.state_of(self._timeline.match))
        return state

    def export(self) -> Export:
        """The whole session, which a server imports and `hantei verify` checks.

        An ordinary session's export must end with its closing, so one is added. The table itself stays open.
        """
        match, entries = self._timeline.match, list(map(msgspec.json.decode, self._journal))
        if match.state.status is Status.OPEN and not match.state.test:
            entries.append(
                _plain(journal.played(match, self._link, GM_SEAT, Close(), match.play(GM_SEAT, Close())))
            )
        shipped = self.ruleset.shelf.built_in if self.ruleset.shelf else {}
        inherited, own = entries[: self._inherited], entries[self._inherited :]
        return Export.of(self.id, match, entries=own, inherited=inherited, works={**shipped, **self._works})

    def _match_at(self, revision: int) -> Match[G, V]:
        if revision == self.revision:
            return self._timeline.match
        if not 0 <= revision < self.revision:
            raise invalid(
                "revision", Text(f"it runs from 0 to {self.revision}", f"範囲は 0〜{self.revision} です")
            )
        replay = Replay(self.ruleset, self._works)
        for stored in self._journal[self._inherited : self._inherited + revision + 1]:
            replay.follow_stored(stored)
        return replay.reached()

    def _player(self, match: Match[G, V], seat: str, level: BotLevel) -> bots.Player:
        latest = self._journal[max(len(self._journal) - self.ruleset.bot.remembers, 0) :]
        events = events_seen(self.ruleset, (read_log_entry(each, self.ruleset) for each in latest), seat)
        return bots.Player(match, seat, level, events, self._findings)

    def _log(self, seat: str) -> SeatLog:
        return SeatLog(self.ruleset, seat, self.language, self._inherited)

    def _typed(self, told: Told) -> LoggedEvent:
        return msgspec.convert(told, _logged(self.ruleset.events[told["type"]]))


def read_upload(ruleset: AnyRuleset, input: Input) -> Any:
    return _as_upload(ruleset, input).read()


def _as_upload(ruleset: AnyRuleset, input: Input) -> Upload[Any]:
    if not ruleset.shelf:
        raise invalid("", Text("this ruleset takes no uploads", "このルールセットにアップロードはありません"))
    return read_as(ruleset.shelf.upload, _plain(input))


def _plain(value: object) -> Any:
    """A copy as it would come over the wire, so that the table shares nothing with its caller."""
    return through_json({} if value is None else value)


@cache
def _logged(event: type[Event]) -> type[LoggedEvent]:
    added = list(LoggedEvent.__annotations__.items())
    namespace = {"type": event.__name__}
    logged: Any = msgspec.defstruct(event.__name__, added, bases=(event,), kw_only=True, namespace=namespace)
    return logged  # type: ignore[no-any-return]

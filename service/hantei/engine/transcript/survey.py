"""A first reading of the log, for what a transcript must know ahead: its dates, and what will be undone."""

from array import array
from bisect import bisect_left
from typing import Final

import msgspec

from hantei.engine.log import LogEntry
from hantei.kernel.common_commands.undo import Undone
from hantei.kernel.state.seats import includes
from hantei.kernel.state.table import UNDO_DEPTH

_UNSEEN: Final = 0
_SEEN: Final = 1
_UNDONE: Final = 2


class _Tagged(msgspec.Struct):
    type: str


_tag_of = msgspec.json.Decoder(_Tagged).decode


class Survey:
    """Of one seat's share, in ten bytes an entry, since a log can have a million."""

    def __init__(self, seat: str) -> None:
        self._seat = seat
        self.events = 0
        """How many the transcript shows."""
        self.began = self.ended = ""
        """The times of the first and last of those."""
        self.undo_counts = bytearray()
        """By position, how many of the commands that the seat was told of an entry steps back over."""
        self._session = 0
        """Goes up with each copy, which numbers its revisions afresh."""
        self._commands = array("Q")
        """By position, the session and revision, and so in order. A copy may have split one's entry."""
        self._fates = bytearray()
        """What became of each command, at the position of its first entry."""

    def read(self, entry: LogEntry) -> None:
        """Take in the log's next entry."""
        self._session += entry.revision == 0
        self._commands.append(self._command(entry.revision or 0))
        self._fates.append(_UNSEEN)
        self.undo_counts.append(0)
        shown = 0
        for emitted in entry.events:
            if includes(emitted.to, self._seat):
                is_undo = _tag_of(emitted.event).type == Undone.__name__
                shown += not is_undo or self._undo(entry, emitted.event) > 0
        if shown:
            self.events += shown
            self.began, self.ended = self.began or entry.at, entry.at
            self._advance(self._commands[-1], _UNSEEN, _SEEN)

    def is_undone(self, position: int) -> bool:
        first = self._first_position(self._commands[position])
        return first is not None and self._fates[first] == _UNDONE

    def _undo(self, entry: LogEntry, event: msgspec.Raw) -> int:
        revisions = msgspec.json.decode(event, type=Undone).revisions[:UNDO_DEPTH]
        if entry.revision is not None:
            revisions = [each for each in revisions if self._advance(self._command(each), _SEEN, _UNDONE)]
        self.undo_counts[-1] = len(revisions)
        return len(revisions)

    def _advance(self, command: int, before: int, after: int) -> bool:
        first = self._first_position(command)
        if first is None or self._fates[first] != before:
            return False
        self._fates[first] = after
        return True

    def _command(self, revision: int) -> int:
        return self._session << 32 | revision

    def _first_position(self, command: int) -> int | None:
        position = bisect_left(self._commands, command)
        return position if command in self._commands[position : position + 1] else None

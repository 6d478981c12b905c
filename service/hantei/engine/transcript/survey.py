"""A first reading of the log, for what a transcript must know ahead: its dates, and what will be undone."""

from collections import defaultdict
from dataclasses import dataclass, field

import msgspec

from hantei.engine.log import LogEntry
from hantei.kernel.common_commands.undo import Undone
from hantei.kernel.state.seats import includes
from hantei.kernel.state.table import UNDO_DEPTH


class _Tagged(msgspec.Struct):
    type: str


_tag_of = msgspec.json.Decoder(_Tagged).decode


@dataclass(slots=True)
class Survey:
    """Of one seat's share. A command of which the seat was told nothing leaves no trace in it."""

    seat: str
    events: int = 0
    """How many the transcript shows."""
    began: str = ""
    ended: str = ""
    undone: set[int] = field(default_factory=set)
    """The positions of the entries that no longer count."""
    undos: dict[int, int] = field(default_factory=dict)
    """By an undo's position, how many of the commands that the seat was told of it steps back over."""
    _positions: dict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    """By revision. A copy may have split one entry into several."""

    def read(self, entry: LogEntry, position: int) -> None:
        if entry.revision == 0:  # A copy numbers its revisions afresh.
            self._positions.clear()
        shown = 0
        for emitted in entry.events:
            if includes(emitted.to, self.seat):
                is_undo = _tag_of(emitted.event).type == Undone.__name__
                shown += not is_undo or self._undo(entry, position, emitted.event)
        if shown:
            self.events += shown
            self.began, self.ended = self.began or entry.at, entry.at
            if entry.revision is not None:
                self._positions[entry.revision].append(position)

    def _undo(self, entry: LogEntry, position: int, event: msgspec.Raw) -> bool:
        """Whether it is to be shown."""
        revisions = msgspec.json.decode(event, type=Undone).revisions[:UNDO_DEPTH]
        seen = [self._positions.pop(each) for each in revisions if each in self._positions]
        self.undone.update(*seen)
        self.undos[position] = len(revisions if entry.revision is None else seen)
        return self.undos[position] > 0

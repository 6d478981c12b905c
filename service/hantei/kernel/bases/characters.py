"""Characters who come to the table, and leave it."""

from typing import ClassVar

from hantei.kernel.bases.commands import CharacterCommand
from hantei.kernel.records.model import CharacterId, Name, SeatId
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import Command, V
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import MAX_CHARACTERS, G
from hantei.kernel.state.seats import GM_ONLY
from hantei.kernel.state.table import Table


class CharacterEvent(Event):
    """Something that a character did, or that befell it."""

    character: CharacterId
    name: Name


class Admission(Command[G, V], kw_only=True):
    """Adds a character. Its `seat` pick is `view.seat_pick()`."""

    label = Text("Add a character", "キャラクターを追加する")
    limit: ClassVar[int] = MAX_CHARACTERS

    seat: SeatId | None = None
    """Who plays the character; the sender by default. Only the GM can name another seat."""
    """担当する席: 省略すると送信した席。ほかの席を指定できるのは GM だけです。"""

    def check(self, view: V) -> None:
        view.require_place_for(self.seat, self.limit)

    def identity(self, table: Table, name: str) -> tuple[str, str, str]:
        """A new id, the name and the seat: the fields with which every `Character` begins."""
        return *table.new_character(name), self.seat or table.actor.id


class Removal(CharacterCommand[G, V]):
    """The GM takes a character off the table. `verify` refuses one that the game cannot spare."""

    label = Text("Remove a character", "キャラクターを外す")
    roles = GM_ONLY
    aside = True

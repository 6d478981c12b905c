"""Words for the table's log."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel.records.model import Name, Narration, SeatId
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import Command
from hantei.kernel.requests.offer import Offer
from hantei.kernel.state.event import Event
from hantei.kernel.state.game import Game
from hantei.kernel.state.seats import EVERYONE
from hantei.kernel.state.table import Table
from hantei.kernel.view import View


class Noted(Event):
    """A seat added narration to the log."""

    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name
    narration: Narration

    def describe(self) -> Text:
        return Text(f"{self.name}: {self.narration}", f"{self.name}「{self.narration}」")


class RealDiceEntered(Event):
    """The dice of this command were rolled at the table and entered by a seat, not drawn by the service."""

    names_a_seat = ("seat", "name")

    seat: SeatId
    name: Name

    def describe(self) -> Text:
        return Text(f"{self.name} entered real dice.", f"{self.name}が実物のダイスの出目を入力しました。")


class Note(Command[Game, View]):
    """Add narration to the table's log."""

    """卓のログに発言を残します。"""

    label = Text("Narrate", "発言する")
    aside = True

    text: Narration

    @classmethod
    def ready(cls, view: View) -> Iterator[Offer[Self]]:
        yield Offer(cls(text="…"))

    def apply(self, game: Game, table: Table) -> None:
        table.emit(None, Noted(table.actor.id, table.actor.name, self.text), to=EVERYONE)

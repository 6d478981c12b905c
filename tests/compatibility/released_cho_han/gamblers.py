"""Joining the game (CH-1)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Event,
    Name,
    Offer,
    SeatId,
    Table,
    Text,
    one_of,
)

from .state import ChoHan, Gambler
from .view import ChoHanView


class GamblerAdded(Event):
    """A gambler joined."""

    character: CharacterId
    name: Name

    def describe(self) -> Text:
        return Text(f"{self.name} joins the game.", f"{self.name}が勝負に加わりました。")


class AddGambler(Command[ChoHan, ChoHanView]):
    """Give a seat a gambler with a full purse."""

    label = Text("Add a gambler", "客を迎える")
    rules = ("CH-1",)
    roles = GM_ONLY

    name: Name
    seat: SeatId

    @classmethod
    def ready(cls, view: ChoHanView) -> Iterator[Offer[Self]]:
        seats = [(seat.id, seat.name) for seat in view.playing_seats()]
        yield Offer(cls(f"Gambler {len(view.gamblers) + 1}", view.me.id), one_of("seat", seats))

    def check(self, view: ChoHanView) -> None:
        view.playing_seat(self.seat)

    def apply(self, game: ChoHan, table: Table) -> None:
        gambler = Gambler(table.new_id("character"), self.name, self.seat, game.options.purse)
        game.gamblers.append(gambler)
        table.emit("CH-1", GamblerAdded(gambler.id, gambler.name), to=EVERYONE)


def lay_demo(game: ChoHan, table: Table) -> None:
    for name in ("Oryu", "Ichi"):
        AddGambler(name, table.add_seat(name).id).apply(game, table)

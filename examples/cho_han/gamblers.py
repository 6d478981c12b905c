"""Joining the game (CH-1)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import EVERYONE, GM_ONLY, Admission, CharacterEvent, Name, Offer, Table, Text, localised

from .state import ChoHan, Gambler
from .view import ChoHanView


class GamblerAdded(CharacterEvent):
    """A gambler joined."""

    sentence = Text("{name} joins the game.", "{name}が勝負に加わりました。")


class AddGambler(Admission[ChoHan, ChoHanView]):
    """Give a seat a gambler with a full purse."""

    """持ち金を持たせた客を、席に迎えます。"""

    label = Text("Add a gambler", "客を迎える")
    rules = ("CH-1",)
    roles = GM_ONLY

    name: Name

    @classmethod
    def ready(cls, view: ChoHanView) -> Iterator[Offer[Self]]:
        name = f"{localised('Gambler', '客')} {len(view.gamblers) + 1}"
        yield Offer(cls(name, seat=view.me.id), view.seat_pick())

    def apply(self, game: ChoHan, table: Table) -> None:
        gambler = Gambler(*self.identity(table, self.name), game.options.purse)
        game.gamblers.append(gambler)
        table.emit("CH-1", GamblerAdded(gambler.id, gambler.name), to=EVERYONE)


def lay_demo(game: ChoHan, table: Table) -> None:
    for name in ("Oryu", "Ichi"):
        AddGambler(name, seat=table.add_seat(name).id).apply(game, table)

"""The master's say over good and dead suits (PBC-N3, 7.2, O2.1)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Offer,
    Table,
    Text,
    one_of,
)

from ..events.characters import SuitsSet
from ..state.cards import Suit
from ..state.table import Pbc, Person
from ..view import PbcView, PersonView
from .base import PbcCommand
from .characters import ANY_SUIT, require_suits


class SuitChange(PbcCommand):
    roles = GM_ONLY
    aside = True

    character: CharacterId
    suit: Suit | None = None
    """The new suit, or null for none."""

    def suits_after(self, who: Person | PersonView) -> tuple[Suit | None, Suit | None]:
        raise NotImplementedError

    @classmethod
    def ready(cls, view: PbcView) -> Iterator[Offer[Self]]:
        return (Offer(cls(who.id), one_of("suit", ANY_SUIT)) for who in view.in_play())

    def check(self, view: PbcView) -> None:
        who = view.character(self.character)
        require_suits(view, *self.suits_after(who), pc=who.is_pc, name=who.name)

    def perform(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        who.good_suit, who.dead_suit = self.suits_after(who)
        table.emit(self.rules[0], SuitsSet(who.id, who.name, who.good_suit, who.dead_suit), to=EVERYONE)


class ChangeGoodSuit(SuitChange):
    """Change a character's good suit, as when too many share one."""

    label = Text("Change a good suit", "グッドスートを変更する")
    rules = ("PBC-N3", "PBC-7.2")

    def suits_after(self, who: Person | PersonView) -> tuple[Suit | None, Suit | None]:
        return self.suit, who.dead_suit


class ChangeDeadSuit(SuitChange):
    """Give a PC a dead suit, change it, or lift it."""

    label = Text("Change a dead suit", "デッドスートを変更する")
    rules = ("PBC-O2.1",)

    def suits_after(self, who: Person | PersonView) -> tuple[Suit | None, Suit | None]:
        return who.good_suit, self.suit

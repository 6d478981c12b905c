"""The master's say over good and dead suits (PBC-N3, 7.2, O2.1)."""

from collections.abc import Callable
from typing import Final, Self

from hantei.kernel import EVERYONE, GM_ONLY, Offer, Table, Text, cached_check, one_of

from ..events.characters import SuitsSet
from ..options import DeadSuitRule
from ..rules.arithmetic import Suits
from ..state.cards import Suit
from ..state.table import Pbc
from ..view import PbcView, PersonView
from .base import PersonCommand
from .characters import ANY_SUIT, require_suits

SUITS: Final = one_of("suit", ANY_SUIT)


class SuitChange(PersonCommand):
    roles = GM_ONLY
    aside = True

    suit: Suit | None = None
    """The new suit, or null for none."""
    """スート: 変更後のスート。なしにもできます。"""

    @staticmethod
    def suits_after(suits: Suits, suit: Suit | None) -> Suits:
        raise NotImplementedError

    def verify(self, view: PbcView, who: PersonView) -> None:
        self.option_check(view, "suit")(self.suit)

    def option_check(self, view: PbcView, field: str) -> Callable[[Suit | None], object]:
        who = view.character(self.character)
        return cached_check(self._require, view.options.dead_suit, who.name, who.is_pc, who.suits)

    @classmethod
    def _require(cls, rule: DeadSuitRule, name: str, pc: bool, suits: Suits, suit: Suit | None) -> None:
        require_suits(rule, *cls.suits_after(suits, suit), pc=pc, name=name)

    def apply(self, game: Pbc, table: Table) -> None:
        who = game.character(self.character)
        who.good_suit, who.dead_suit = self.suits_after(who.suits, self.suit)
        table.emit(self.rules[0], SuitsSet(who.id, who.name, who.good_suit, who.dead_suit), to=EVERYONE)


class ChangeGoodSuit(SuitChange):
    """Change a character's good suit, as when too many share one."""

    """同じスートに偏ったときなどに、グッドスートを変更します。"""

    label = Text("Change a good suit", "グッドスートを変更する")
    rules = ("PBC-N3", "PBC-7.2")

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        return Offer(cls(who.id, who.good_suit), SUITS)

    @staticmethod
    def suits_after(suits: Suits, suit: Suit | None) -> Suits:
        return Suits(suit, suits.dead)


class ChangeDeadSuit(SuitChange):
    """Give a PC a dead suit, change it, or lift it."""

    """PC のデッドスートを決める、変える、またはなくします。"""

    label = Text("Change a dead suit", "デッドスートを変更する")
    rules = ("PBC-O2.1",)

    @classmethod
    def offer(cls, view: PbcView, who: PersonView) -> Offer[Self]:
        return Offer(cls(who.id, who.dead_suit), SUITS)

    @staticmethod
    def suits_after(suits: Suits, suit: Suit | None) -> Suits:
        return Suits(suits.good, suit)

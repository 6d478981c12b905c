"""Who is at the table, and what the master changes by hand."""

from hantei.kernel import SeatId, Text

from ..state.cards import SUIT_NAMES, Suit
from ..state.sheet import Armour, Spell, Weapon
from .base import CharacterEvent

NO_SUIT = Text("none", "なし")


class CharacterAdded(CharacterEvent):
    """A finished character came into play."""

    seat: SeatId

    def describe(self) -> Text:
        return self.say("{name} joins the table.", "{name}が卓に加わりました。")


class CharacterRemoved(CharacterEvent):
    """A character left the table. Its cards went face down on the pile."""

    def describe(self) -> Text:
        return self.say("{name} leaves the table.", "{name}が卓を離れました。")


class Equipped(CharacterEvent):
    """A character's weapons, armour or spells changed."""

    weapons: list[Weapon]
    """Its weapons now."""
    armour: Armour
    """Its armour now."""
    spells: list[Spell]
    """Its spells now."""

    def describe(self) -> Text:
        return self.say("{name} changes arms or spells.", "{name}の装備・魔法が更新されました。")


class SuitsSet(CharacterEvent):
    """A character's good suit or dead suit was settled or changed."""

    good_suit: Suit | None
    """Its good suit."""
    dead_suit: Suit | None
    """Its dead suit."""

    def describe(self) -> Text:
        good = SUIT_NAMES[self.good_suit] if self.good_suit else NO_SUIT
        if self.dead_suit is None:
            return self.say("{name}'s good suit is {good}.", "{name}のグッドスートは{good}です。", good=good)
        return self.say(
            "{name}'s good suit is {good}, and the dead suit is {dead}.",
            "{name}のグッドスートは{good}、デッドスートは{dead}です。",
            good=good,
            dead=SUIT_NAMES[self.dead_suit],
        )

"""Money, and things gained, dropped and used."""

from hantei.kernel import CharacterEvent, Name, Term, Text, labelled

from .base import TargetEvent


class Belonging(Term):
    """Which of a sheet's lists something is on."""

    WEAPON = labelled("weapon", "武器")
    SPELL = labelled("spell", "魔法")
    ITEM = labelled("item", "所持品")


class BelongingEvent(CharacterEvent):
    belonging: Belonging
    """What kind of thing it is."""
    thing: Name
    """Its name."""
    count: int
    """How many; 1 for a weapon or a spell."""

    @property
    def things(self) -> str:
        return self.thing if self.count == 1 else f"{self.thing} ×{self.count}"


class BelongingAdded(BelongingEvent):
    """A character gained a weapon, a spell or items."""

    def describe(self) -> Text:
        return self.say(
            "{name} gains the {belonging} {things}.", "{name}が{belonging}「{things}」を得ました。"
        )


class BelongingDropped(BelongingEvent):
    """A character gave up a weapon, a spell or items."""

    def describe(self) -> Text:
        return self.say(
            "{name} gives up the {belonging} {things}.", "{name}が{belonging}「{things}」を手放しました。"
        )


class ItemUsed(TargetEvent):
    """A character used up one of an item."""

    item: Name
    """The item's name."""

    def describe(self) -> Text:
        if self.target == self.character:
            return self.say("{name} uses {item}.", "{name}が{item}を使いました。")
        return self.say("{name} uses {item} on {target_name}.", "{name}が{target_name}に{item}を使いました。")


class MoneyEvent(CharacterEvent):
    amount: int
    """How much."""
    money: int
    """What is now in the purse."""
    purpose: str | None
    """What it was for."""


class MoneySpent(MoneyEvent):
    """A character paid for something, or handed money over."""

    def describe(self) -> Text:
        return self.say(
            "{name} pays {amount}, and has {money} left.",
            "{name}が{amount}を支払いました。残りは{money}です。",
        ).aside(self.purpose)


class MoneyReceived(MoneyEvent):
    """A character was paid."""

    def describe(self) -> Text:
        return self.say(
            "{name} receives {amount}, and has {money}.", "{name}が{amount}を受け取り、所持金は{money}です。"
        ).aside(self.purpose)

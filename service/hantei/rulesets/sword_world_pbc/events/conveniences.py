"""What convenience cards buy."""

from enum import auto

from hantei.kernel import Narration, Term, Text

from ..state.cards import Card, spelled
from .base import CharacterEvent, TargetEvent


class Convenience(Term):
    """What convenience cards were played for."""

    EXTRA_ATTACKS = auto()
    SPELL = auto()
    COVER = auto()
    SUCCESS = auto()
    OTHER = auto()


_CONVENIENCES = {
    Convenience.EXTRA_ATTACKS: Text("for extra attacks", "複数攻撃を行います"),
    Convenience.SPELL: Text("to cast a spell", "魔法を発動します"),
    Convenience.COVER: Text("to cover another", "仲間をかばいます"),
    Convenience.SUCCESS: Text("to turn failure into success", "失敗を成功に変えます"),
    Convenience.OTHER: Text("to make it so", "ご都合を通します"),
}


class ConveniencePaid(CharacterEvent):
    """A PC played convenience cards."""

    convenience: Convenience
    """What for."""
    cards: list[Card]
    """The cards."""
    narration: Narration

    def describe(self) -> Text:
        return self.say(
            "{name} plays {cards} {convenience}: {narration}",
            "{name}が{cards}を切り、{convenience}: {narration}",
            cards=spelled(self.cards),
            convenience=_CONVENIENCES[self.convenience],
        )


class ConvenienceAsked(CharacterEvent):
    """A player asked for something convenient to be so."""

    narration: Narration

    def describe(self) -> Text:
        return self.say(
            "{name} asks for a convenience: {narration}", "{name}がご都合を宣言しました: {narration}"
        )


class ConveniencePriced(CharacterEvent):
    """The master named a convenience's value."""

    price: int
    """What the cards must be worth."""

    def describe(self) -> Text:
        return self.say(
            "The master prices {name}'s convenience at {price}.", "{name}の宣言のご都合値は{price}です。"
        )


class ConvenienceWithdrawn(CharacterEvent):
    """A convenience was dropped unpaid."""

    def describe(self) -> Text:
        return self.say("{name}'s convenience is withdrawn.", "{name}のご都合の宣言は取り下げられました。")


class FailureAccepted(CharacterEvent):
    """A failure was not bought off."""

    def describe(self) -> Text:
        return self.say("{name} lets the failure stand.", "{name}は失敗を受け入れました。")


class Covered(TargetEvent):
    """A PC took a hit that was meant for another."""

    def describe(self) -> Text:
        return self.say("{name} takes the hit for {target_name}.", "{name}が{target_name}をかばいました。")

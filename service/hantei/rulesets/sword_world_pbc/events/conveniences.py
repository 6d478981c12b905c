"""What convenience cards buy."""

from hantei.kernel import CharacterEvent, Narration, Term, Text, labelled

from ..state.cards import Card, spelled
from .base import TargetEvent


class Convenience(Term):
    """What convenience cards were played for."""

    EXTRA_ATTACKS = labelled("for extra attacks", "複数攻撃を行います")
    SPELL = labelled("to cast a spell", "魔法を発動します")
    COVER = labelled("to cover another", "仲間をかばいます")
    SUCCESS = labelled("to turn failure into success", "失敗を成功に変えます")
    OTHER = labelled("to make it so", "ご都合を通します")


class ConveniencePaid(CharacterEvent):
    """A PC played convenience cards."""

    convenience: Convenience
    """What the cards paid for."""
    cards: list[Card]
    """The convenience cards that were spent."""
    narration: Narration

    def describe(self) -> Text:
        return self.say(
            "{name} plays {cards} {convenience}: {narration}",
            "{name}が{cards}を切り、{convenience}: {narration}",
            cards=spelled(self.cards),
        )


class ConvenienceAsked(CharacterEvent):
    """A player asked for something convenient to be so."""

    sentence = Text("{name} asks for a convenience: {narration}", "{name}がご都合を宣言しました: {narration}")

    narration: Narration


class ConveniencePriced(CharacterEvent):
    """The master named a convenience's value."""

    sentence = Text(
        "The master prices {name}'s convenience at {price}.", "{name}の宣言のご都合値は{price}です。"
    )

    price: int
    """What the cards must be worth."""


class ConvenienceWithdrawn(CharacterEvent):
    """A convenience was dropped unpaid."""

    sentence = Text("{name}'s convenience is withdrawn.", "{name}のご都合の宣言は取り下げられました。")


class FailureAccepted(CharacterEvent):
    """A failure was not bought off."""

    sentence = Text("{name} lets the failure stand.", "{name}は失敗を受け入れました。")


class Covered(TargetEvent):
    """A PC took a hit that was meant for another."""

    sentence = Text("{name} takes the hit for {target_name}.", "{name}が{target_name}をかばいました。")

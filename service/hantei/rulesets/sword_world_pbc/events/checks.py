"""The course of a check."""

from hantei.kernel import CharacterEvent, Text

from ..state.cards import Card, Operation, spelled
from .base import TargetEvent


class CheckCalled(CharacterEvent):
    """A character is to make a check."""

    base_value: int
    """What its cards are added to."""
    purpose: str | None
    """What the check is for."""

    def describe(self) -> Text:
        return self.say(
            "{name} makes a check with base value {base_value}.", "{name}が基準値{base_value}で判定します。"
        ).aside(self.purpose)


class TargetValueSet(CharacterEvent):
    """A check's target value. If it is secret, only the master is told."""

    sentence = Text("{name} needs {target_value}.", "{name}の目標値は{target_value}です。")

    target_value: int
    """The total to reach."""


class DeadStockDeclared(CharacterEvent):
    """The master declared dead stock. Nobody else is told until the cards are shown."""

    sentence = Text("Whatever {name} plays will be dead.", "{name}の判定にデッドストックを宣言しました。")


class CardDrawn(CharacterEvent):
    """A character drew for operation 1, and has yet to play."""

    sentence = Text("{name} draws a card before playing.", "{name}が山から1枚引きました。")


class PlaySealed(CharacterEvent):
    """One side of an opposed check has played, face down."""

    sentence = Text("{name} has played face down.", "{name}がカードを伏せました。")


class PlayWithdrawn(CharacterEvent):
    """A sealed play, or an offer to helpers, was taken back unseen, because its character changed hands."""

    sentence = Text("{name} takes the face-down play back.", "{name}が伏せたカードを取り下げました。")


class CheckPlayed(CharacterEvent):
    """The cards of a check were shown."""

    operation: Operation
    """How they were played."""
    cards: list[Card]
    """The cards that were played for the check."""
    base_value: int
    """What they were added to."""
    total: int
    """The base value and the cards."""
    ace: bool
    """Whether it is an automatic success."""
    fumble: bool
    """Whether it is an automatic failure."""
    dead_stock: bool
    """Whether the master had declared dead stock."""

    def describe(self) -> Text:
        if self.fumble:
            return self.say("{name} turns up a fumble.", "{name}はファンブルカードを引きました。")
        if self.ace:
            return self.say("{name} plays an ace.", "{name}がエースを切りました。")
        return self.say(
            "{name} plays {cards}{dead} for a total of {total}.",
            "{name}が{cards}を切りました{dead}。達成値は{total}です。",
            cards=spelled(self.cards),
            dead=Text(", under dead stock,", "(デッドストック)") if self.dead_stock else "",
        )


class CheckResolved(CharacterEvent):
    """A check succeeded or failed."""

    total: int
    """What it came to."""
    success: bool
    """Whether it succeeded."""

    def describe(self) -> Text:
        if self.success:
            return self.say("{name} succeeds.", "{name}の判定は成功です。")
        return self.say("{name} fails.", "{name}の判定は失敗です。")


class OpposedCheckResolved(TargetEvent):
    """An opposed check was decided."""

    total: int
    """What the actor came to."""
    opposing_total: int
    """What the opponent came to."""
    success: bool
    """Whether the actor won."""

    def describe(self) -> Text:
        return self.say(
            "{name} ({total}) against {target_name} ({opposing_total}): {winner} wins.",
            "{name}({total})対{target_name}({opposing_total})は、{winner}の勝ちです。",
            winner=self.name if self.success else self.target_name,
        )


class Feinted(CharacterEvent):
    """A side added a convenience card to its play."""

    sentence = Text(
        "{name} feints with {card}, for a total of {total}.",
        "{name}がフェイントで{card}を足しました。達成値は{total}です。",
    )

    card: Card
    """The convenience card that was added."""
    total: int
    """What the side now comes to."""


class Stood(CharacterEvent):
    """A side added no card."""

    sentence = Text("{name} stands.", "{name}はカードを足しません。")


class SuccessOffered(CharacterEvent):
    """A failure can be bought off. If the target value is secret, only the player and the master are told."""

    sentence = Text(
        "{name} falls {price} short, and may pay that in convenience cards.",
        "{name}は{price}足りません。ご都合値{price}で成功にできます。",
    )

    price: int
    """What the convenience cards must be worth."""

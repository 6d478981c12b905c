"""What the table is told in place of an event that holds secret figures."""

from hantei.kernel import CharacterEvent, CharacterId, Name, Text

from ..state.cards import Card, spelled
from ..state.sheet import Gauge


class FiguresShown(CharacterEvent):
    """The master showed a character's figures to the table, or made them secret."""

    shown: bool
    """Whether everyone now sees them."""

    def describe(self) -> Text:
        if self.shown:
            return self.say("{name}'s figures are shown.", "{name}のデータが公開されました。")
        return self.say("{name}'s figures are now secret.", "{name}のデータは非公開になりました。")


class CheckBegun(CharacterEvent):
    """A character with secret figures is to make a check."""

    purpose: str | None
    """What the check is for."""

    def describe(self) -> Text:
        return self.say("{name} makes a check.", "{name}が判定します。").aside(self.purpose)


class CardsShown(CharacterEvent):
    """A character with secret figures played cards, in a check or on the rating table."""

    cards: list[Card]
    """The cards, which are now face up on the pile."""

    def describe(self) -> Text:
        return self.say("{name} plays {cards}.", "{name}が{cards}を切りました。", cards=spelled(self.cards))


class CheckDecided(CharacterEvent):
    """A check ended in which a side has secret figures."""

    success: bool
    """Whether the actor succeeded."""
    opponent: CharacterId | None = None
    """Who opposed it, if anyone did."""
    opponent_name: Name | None = None

    def describe(self) -> Text:
        if self.opponent_name:
            return self.say(
                "{name} against {opponent_name}: {winner} wins.",
                "{name}対{opponent_name}は、{winner}の勝ちです。",
                winner=self.name if self.success else self.opponent_name,
            )
        if self.success:
            return self.say("{name} succeeds.", "{name}の判定は成功です。")
        return self.say("{name} fails.", "{name}の判定は失敗です。")


class Struck(CharacterEvent):
    """Damage reached a character with secret figures."""

    gauge: Gauge
    """What it was aimed at."""
    hurt: bool
    """Whether any of it got through."""

    def describe(self) -> Text:
        if self.hurt:
            return self.say("{name} loses some {gauge}.", "{name}の{gauge}が減りました。")
        return self.say("{name} is unhurt.", "{name}にダメージはありません。")


class Recovered(CharacterEvent):
    """Healing reached a character with secret figures."""

    sentence = Text("{name} recovers {gauge}.", "{name}の{gauge}が回復しました。")

    gauge: Gauge
    """What was healed."""


class SpellSpoken(CharacterEvent):
    """A character with secret figures cast a spell."""

    sentence = Text("{name} casts {spell}.", "{name}が{spell}を唱えました。")

    spell: str
    """The spell's name."""

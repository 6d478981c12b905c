"""Turns within a round (TD-R2)."""

from hantei.kernel import CharacterEvent, CharacterId, Event, Name, Text


class TurnOrderSet(Event):
    """The GM gave an order of turns for one combat, or took it back."""

    characters: list[CharacterId]
    """Who goes first, in order. Everyone else follows."""
    names: list[Name]
    """Their names."""

    def describe(self) -> Text:
        if not self.names:
            return Text("Turns go by the table's options again.", "行動順を卓の設定どおりに戻しました。")
        return self.say("The order of turns: {who}.", "行動順: {who}。", who=Text.listing(self.names))


class TurnBegan(CharacterEvent):
    """The order of turns came to a character."""

    sentence = Text("It is {name}'s turn.", "{name}の手番です。")


class TurnPassed(CharacterEvent):
    """A character ended its turn without acting."""

    sentence = Text("{name} takes no action.", "{name}は行動しませんでした。")


class TurnLost(CharacterEvent):
    """A status cost a character its turn."""

    status_name: Name
    """The status, as everyone knows it."""
    status_name_ja: Name
    """The same in Japanese."""

    sentence = Text("{name} loses a turn to {status_name}.", "{name}は{status_name_ja}のため行動できません。")

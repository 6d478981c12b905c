"""The course of a rating read."""

from hantei.kernel import CharacterEvent, Text

from ..state.cards import Card, Operation


class RatingCalled(CharacterEvent):
    """A character is to read the rating table."""

    sentence = Text(
        "{name} reads the rating table at key {key}, {bonus:+}.",
        "{name}がキーナンバー{key}、{bonus:+}でレーティング表を引きます。",
    )

    key: int
    """The key number, which picks the rating table's row."""
    bonus: int
    """What is added to the result."""
    critical_value: int
    """The least good card that makes a critical; 13 for none."""


class RatingRead(CharacterEvent):
    """One card was played on the rating table."""

    operation: Operation
    """How it was played."""
    card: Card
    """The card that was played on the table."""
    key: int
    """The key number, which picks the rating table's row."""
    amount: int
    """What the table gives; 0 for a fumble or a dead card."""
    critical: bool
    """Whether another read follows."""

    def describe(self) -> Text:
        return self.say(
            "{name} plays {card}, which gives {amount}{critical}.",
            "{name}が{card}を切り、結果は{amount}です{critical}。",
            critical=Text(": a critical", "(クリティカル)") if self.critical else "",
        )


class RatingResolved(CharacterEvent):
    """A rating read ended."""

    total: int
    """Every read and the bonus; 0 if it is void."""
    criticals: int
    """How many criticals there were."""
    fumble: bool
    """Whether a fumble on the first read made it void."""

    def describe(self) -> Text:
        if self.fumble:
            return self.say(
                "{name} fumbles, and nothing comes of it.", "{name}はファンブルし、効果は現れません。"
            )
        return self.say("The read comes to {total} for {name}.", "{name}のレーティングの合計は{total}です。")

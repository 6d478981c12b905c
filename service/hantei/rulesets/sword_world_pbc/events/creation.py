"""The making of a character."""

from hantei.kernel import CharacterEvent, Text

from ..state.cards import Card, spelled
from ..state.sheet import Abilities


class AbilitiesDrawn(CharacterEvent):
    """A new character's abilities were settled."""

    cards: list[Card]
    """The cards that count towards its suits: one for each sub-ability that was not a declared 7."""
    sub_abilities: list[int]
    """A to H."""
    abilities: Abilities
    """What they add up to."""

    def describe(self) -> Text:
        return self.say(
            "{name} draws {cards}. Sub-abilities A to H are {numbers}.",
            "{name}が{cards}を引きました。副能力値A〜Hは{numbers}です。",
            cards=spelled(self.cards),
            numbers=Text.listing(map(str, self.sub_abilities)),
        )


class BirthLeftOpen(CharacterEvent):
    """An ace was drawn for a birth, so the player picks it."""

    sentence = Text(
        "{name} draws an ace, and may pick any birth.", "{name}はエースを引き、生まれを自由に選べます。"
    )


class BirthSettled(CharacterEvent):
    """A new character's birth was settled, with its starting skills and experience."""

    sentence = Text(
        "{name}'s birth is {birth} (row {row}), with {experience} experience.",
        "{name}の生まれは{birth_ja}({row})、初期経験点は{experience}点です。",
    )

    row: int
    """The row of the birth table."""
    birth: str
    """The row's name."""
    birth_ja: str
    """The row's name in Japanese."""
    experience: int
    """The experience that the character starts with."""


class BirthSkipped(CharacterEvent):
    """A new character's race has no birth table."""

    sentence = Text(
        "{name}'s race has no birth table, and starts with {experience} experience.",
        "{name}の種族に生まれ表はありません。初期経験点は{experience}点です。",
    )

    experience: int
    """The experience that the character starts with."""


class MoneyDrawn(CharacterEvent):
    """A new character's money was settled."""

    sentence = Text("{name} starts with {money} in money.", "{name}の所持金は{money}です。")

    values: list[int]
    """The two cards' values, or the two rolls."""
    money: int
    """Their sum, times the birth's multiplier."""

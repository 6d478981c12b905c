"""Books, reading, and the effects that they unlock (TD-11)."""

from hantei.kernel import CharacterEvent, CharacterId, Id, JapaneseName, Name, Term, Text, labelled

from ..state.pcs import BookId
from .base import faces


class Means(Term):
    """How a book is sought. Each is the same society check."""

    BUY = labelled("buying it", "買う")
    STEAL = labelled("stealing it", "くすねる")
    BORROW = labelled("borrowing it", "借りる")
    LOOK_UP = labelled("looking it up", "調べる")


class AboutEffect(CharacterEvent):
    effect: Id
    """The effect's id."""
    effect_name: Name
    effect_name_ja: JapaneseName | None

    def say(self, en: str, ja: str, **values: object) -> Text:
        return super().say(en, ja, effect_name=Text.named(self.effect_name, self.effect_name_ja), **values)


class AboutBook(CharacterEvent):
    book: BookId
    title: Name
    title_ja: JapaneseName | None

    def say(self, en: str, ja: str, **values: object) -> Text:
        return super().say(en, ja, title=Text.named(self.title, self.title_ja), **values)


class BookObtained(AboutBook):
    """A PC came by a book."""

    effect: Id
    """The id of the effect that it teaches."""
    means: Means | None
    """How, or null if the GM granted it."""

    def describe(self) -> Text:
        if self.means is None:
            return self.say("{name} receives “{title}”.", "{name}が『{title}』を得ました。")
        return self.say(
            "{name} gets “{title}” by {means}.", "{name}が『{title}』を入手しました(方法: {means})。"
        )


class BookNotFound(AboutEffect):
    """A society check fell short of a book's difficulty."""

    sentence = Text(
        "{name} finds no book on {effect_name}.", "{name}は『{effect_name}』の本を入手できませんでした。"
    )


class BookPassed(AboutBook):
    """A PC gave a book to another."""

    sentence = Text(
        "{name} passes “{title}” to {target_name}.", "{name}が『{title}』を{target_name}に譲りました。"
    )

    target: CharacterId
    target_name: Name


class BookDiscarded(AboutBook):
    """A book left the table."""

    sentence = Text("{name} parts with “{title}”.", "{name}が『{title}』を手放しました。")


class ReadingRolled(CharacterEvent):
    """A PC made the day's reading check."""

    dice: list[int]
    """What each die of the check showed."""
    gain: int
    """What each of their books gains."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} rolls {faces(self.dice)} for reading: each book gains {self.gain}.",
            f"{self.name}の読書チェック {faces(self.dice)}: 各読書ゲージが{self.gain}マス進みます。",
        )


class BookRead(AboutBook):
    """A reading gauge moved."""

    sentence = Text(
        "{name} is {filled}/{cells} through “{title}”.",
        "{name}の『{title}』の読書ゲージは {filled}/{cells} です。",
    )

    filled: int
    """The cells filled now."""
    cells: int
    """The gauge's length."""


class BookFinished(AboutEffect):
    """A full reading gauge unlocked an effect early."""

    sentence = Text(
        "{name} finishes the book, and unlocks {effect_name}.",
        "{name}は本を読了し、『{effect_name}』をアンロックしました。",
    )


class EffectUnlocked(AboutEffect):
    """A PC's stars reached an effect's unlock value."""

    sentence = Text("{name} unlocks {effect_name}.", "{name}が『{effect_name}』をアンロックしました。")


class EffectLocked(AboutEffect):
    """A correction or a new unlock value took an effect from a PC."""

    sentence = Text(
        "{name} no longer has {effect_name} unlocked.",
        "{name}の『{effect_name}』のアンロックが取り消されました。",
    )

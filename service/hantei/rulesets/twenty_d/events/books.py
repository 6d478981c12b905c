"""Books, reading, and the effects that they unlock (TD-11)."""

from enum import auto

from hantei.kernel import CharacterId, Id, JapaneseName, Name, Term, Text

from ..state.pcs import BookId
from .base import About, faces


class Means(Term):
    """How a book is sought. Each is the same society check."""

    BUY = auto()
    STEAL = auto()
    BORROW = auto()
    LOOK_UP = auto()


MEANS = {
    Means.BUY: Text("buying it", "買う"),
    Means.STEAL: Text("stealing it", "くすねる"),
    Means.BORROW: Text("borrowing it", "借りる"),
    Means.LOOK_UP: Text("looking it up", "調べる"),
}


class AboutEffect(About):
    effect: Id
    """The effect's id."""
    effect_name: Name
    effect_name_ja: JapaneseName | None

    @property
    def effect_label(self) -> Text:
        return Text.named(self.effect_name, self.effect_name_ja)


class AboutBook(About):
    book: BookId
    title: Name
    title_ja: JapaneseName | None

    @property
    def book_label(self) -> Text:
        return Text.named(self.title, self.title_ja)


class BookObtained(AboutBook):
    """A PC came by a book."""

    effect: Id
    """The id of the effect that it teaches."""
    means: Means | None
    """How, or null if the GM granted it."""

    def describe(self) -> Text:
        if self.means is None:
            return Text(
                f"{self.name} receives “{self.book_label.en}”.",
                f"{self.name}が『{self.book_label.ja}』を得ました。",
            )
        means = MEANS[self.means]
        return Text(
            f"{self.name} gets “{self.book_label.en}” by {means.en}.",
            f"{self.name}が『{self.book_label.ja}』を入手しました(方法: {means.ja})。",
        )


class BookNotFound(AboutEffect):
    """A society check fell short of a book's difficulty."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} finds no book on {self.effect_label.en}.",
            f"{self.name}は『{self.effect_label.ja}』の本を入手できませんでした。",
        )


class BookPassed(AboutBook):
    """A PC gave a book to another."""

    target: CharacterId
    target_name: Name

    def describe(self) -> Text:
        return Text(
            f"{self.name} passes “{self.book_label.en}” to {self.target_name}.",
            f"{self.name}が『{self.book_label.ja}』を{self.target_name}に譲りました。",
        )


class BookDiscarded(AboutBook):
    """A book left the table."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} parts with “{self.book_label.en}”.",
            f"{self.name}が『{self.book_label.ja}』を手放しました。",
        )


class ReadingRolled(About):
    """A PC made the day's reading check."""

    dice: list[int]
    """The faces."""
    gain: int
    """What each of their books gains."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} rolls {faces(self.dice)} for reading: each book gains {self.gain}.",
            f"{self.name}の読書チェック {faces(self.dice)}: 各読書ゲージが{self.gain}マス進みます。",
        )


class BookRead(AboutBook):
    """A reading gauge moved."""

    filled: int
    """The cells filled now."""
    cells: int
    """The gauge's length."""

    def describe(self) -> Text:
        gauge = f"{self.filled}/{self.cells}"
        return Text(
            f"{self.name} is {gauge} through “{self.book_label.en}”.",
            f"{self.name}の『{self.book_label.ja}』の読書ゲージは {gauge} です。",
        )


class BookFinished(AboutEffect):
    """A full reading gauge unlocked an effect early."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} finishes the book, and unlocks {self.effect_label.en}.",
            f"{self.name}は本を読了し、『{self.effect_label.ja}』をアンロックしました。",
        )


class EffectUnlocked(AboutEffect):
    """A PC's stars reached an effect's unlock value."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} unlocks {self.effect_label.en}.",
            f"{self.name}が『{self.effect_label.ja}』をアンロックしました。",
        )


class EffectLocked(AboutEffect):
    """A correction or a new unlock value took an effect from a PC."""

    def describe(self) -> Text:
        return Text(
            f"{self.name} no longer has {self.effect_label.en} unlocked.",
            f"{self.name}の『{self.effect_label.ja}』のアンロックが取り消されました。",
        )

"""The events of one exchange, from the sealing of moves to the reading of pages."""

from hantei.kernel import CharacterEvent, Event, Text

from .base import Numbered, PairEvent, ShownCard


class TurnOpened(Event):
    """Every fighter is to seal a move."""

    sentence = Text("Turn {turn}: choose your moves.", "第{turn}ターン。行動を選んでください。")

    turn: int
    """The turn's number, from 1."""


class Sealed(CharacterEvent):
    """A fighter has made a secret choice: cards, a move or a sign. Nothing more is said."""

    sentence = Text("{name} is ready.", "{name}の準備ができました。")


class Unsealed(CharacterEvent):
    """A fighter's sealed choice was withdrawn unseen."""

    sentence = Text("{name} must choose again.", "{name}は選び直します。")


class MoveRevealed(CharacterEvent):
    """A fighter's sealed move was shown."""

    move: Numbered
    """The move that they had sealed."""
    card: ShownCard | None
    """The card played with it."""
    escape: bool
    """Whether the fighter is trying to escape."""

    def describe(self) -> Text:
        card = Text(" with the card {card}", "、カード「{card}」を使用")
        return self.say(
            "{name} declares {move}{card}{escape}.",
            "{name}は{move}を宣言{card}{escape}。",
            move=self.move.label,
            card=card.format(card=self.card.title) if self.card else "",
            escape=Text(", and tries to escape", "、逃走を試みます") if self.escape else "",
        )


class XNumberGiven(PairEvent):
    """A distant opponent meets a close move's X move."""

    move: Numbered
    """The X move."""

    def describe(self) -> Text:
        return self.say(
            "To the distant {target_name}, {name}'s move is {move}.",
            "遠距離の{target_name}に対して、{name}の行動は{move}になります。",
            move=self.move.label,
        )


class Rejudged(PairEvent):
    """The page about the target is looked up again, with another move of the fighter's."""

    move: Numbered
    """The move that now counts."""

    def describe(self) -> Text:
        return self.say(
            "{name} re-judges against {target_name} with {move}.",
            "{name}は{target_name}に対し、{move}で再判定します。",
            move=self.move.label,
        )


class PageRead(PairEvent):
    """The page about a fighter, as the target sees them."""

    row: int
    """The row looked up: the target's move."""
    column: int
    """The column looked up: the fighter's own move."""
    voided: list[int]
    """The pages that sent the reader on to this one."""
    page: Numbered
    """The page that counts."""
    score: int | None
    """Its SCORE, if it has one."""

    def describe(self) -> Text:
        return self.say(
            "{target_name} sees {name} on page {page}{score}.",
            "{target_name}から見た{name}はページ{page}{score}。",
            page=self.page.label,
            score="" if self.score is None else Text(f", SCORE {self.score}", f"、得点{self.score}"),
        )

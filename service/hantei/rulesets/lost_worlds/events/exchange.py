"""The events of one exchange, from the sealing of moves to the new range."""

from enum import auto

from hantei.kernel import CharacterId, Event, Term, Text

from ..book.instructions import Instruction
from ..book.moves import RANGES, Range
from ..damage import Blow
from .base import FighterEvent, Numbered, PairEvent, ShownCard


class Sign(Term):
    """A hand in rock-paper-scissors (じゃんけん)."""

    ROCK = auto()
    PAPER = auto()
    SCISSORS = auto()


SIGNS = {
    Sign.ROCK: Text("rock", "グー"),
    Sign.PAPER: Text("paper", "パー"),
    Sign.SCISSORS: Text("scissors", "チョキ"),
}


class Purpose(Term):
    """What a fighter is choosing opponents for: to DAMAGE them, or to CLOSE to point-blank range."""

    DAMAGE = auto()
    CLOSE = auto()


PURPOSES = {Purpose.DAMAGE: Text("damage", "ダメージを与える"), Purpose.CLOSE: Text("close with", "接近する")}


class TurnOpened(Event):
    """Every fighter is to seal a move."""

    turn: int
    """The turn's number, from 1."""

    def describe(self) -> Text:
        return Text(f"Turn {self.turn}: choose your moves.", f"第{self.turn}ターン。行動を選んでください。")


class Sealed(FighterEvent):
    """A fighter has made a secret choice: cards, a move or a sign. Nothing more is said."""

    def describe(self) -> Text:
        return self._said("{name} is ready.", "{name}の準備ができました。")


class Unsealed(FighterEvent):
    """A fighter's sealed choice was withdrawn unseen."""

    def describe(self) -> Text:
        return self._said("{name} must choose again.", "{name}は選び直します。")


class MoveRevealed(FighterEvent):
    """A fighter's sealed move was shown."""

    move: Numbered
    """The move."""
    card: ShownCard | None
    """The card played with it."""
    escape: bool
    """Whether the fighter is trying to escape."""

    def describe(self) -> Text:
        card = Text(" with the card {card}", "、カード「{card}」を使用")
        return self._said(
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
        return self._said(
            "To the distant {target}, {name}'s move is {move}.",
            "遠距離の{target}に対して、{name}の行動は{move}になります。",
            move=self.move.label,
        )


class Rejudged(PairEvent):
    """The page about the target is looked up again, with another move of the fighter's."""

    move: Numbered
    """The move that now counts."""

    def describe(self) -> Text:
        return self._said(
            "{name} re-judges against {target} with {move}.",
            "{name}は{target}に対し、{move}で再判定します。",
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
        return self._said(
            "{target} sees {name} on page {page}{score}.",
            "{target}から見た{name}はページ{page}{score}。",
            page=self.page.label,
            score="" if self.score is None else Text(f", SCORE {self.score}", f"、得点{self.score}"),
        )


class HoldsDeadlocked(PairEvent):
    """Both throws or grabs succeeded, so the pair play rock-paper-scissors."""

    def describe(self) -> Text:
        return self._said(
            "{name} and {target} both take hold. Rock, paper, scissors!",
            "{name}と{target}の技が同時に成功。じゃんけんで決めます。",
        )


class SignsShown(PairEvent):
    """Rock-paper-scissors was played. After a draw both holds fail."""

    sign: Sign
    """The fighter's sign."""
    target_sign: Sign
    """The target's sign."""
    winner: CharacterId | None
    """Whose hold succeeds."""

    def describe(self) -> Text:
        won = Text("{name} wins", "{name}の勝ち").format(
            name=self.name if self.winner == self.character else self.target_name
        )
        return self._said(
            "{name} shows {sign} and {target} {other}: {result}.",
            "{name}は{sign}、{target}は{other}。{result}です。",
            sign=SIGNS[self.sign],
            other=SIGNS[self.target_sign],
            result=won if self.winner else Text("a draw", "あいこ"),
        )


class HoldJudged(PairEvent):
    """A throw or a grab succeeded or failed."""

    succeeded: bool
    """Whether it took hold."""

    def describe(self) -> Text:
        if self.succeeded:
            return self._said("{name}'s hold on {target} succeeds.", "{name}の技が{target}に決まりました。")
        return self._said("{name}'s hold on {target} fails.", "{name}の技は{target}にかかりませんでした。")


class TargetsAsked(FighterEvent):
    """A fighter has more opponents within reach than attacks."""

    purpose: Purpose
    """What the choice is for."""
    count: int
    """How many to choose."""

    def describe(self) -> Text:
        return self._said(
            "{name} must choose {count} to {purpose}.",
            "{name}は{purpose}相手を{count}人選びます。",
            count=self.count,
            purpose=PURPOSES[self.purpose],
        )


class TargetsChosen(FighterEvent):
    """A fighter chose among their opponents."""

    purpose: Purpose
    """What the choice was for."""
    targets: list[CharacterId]
    """Who was chosen."""
    target_names: list[str]
    """Their names."""

    def describe(self) -> Text:
        return self._said(
            "{name} chooses to {purpose} {targets}.",
            "{name}は{purpose}相手に{targets}を選びました。",
            purpose=PURPOSES[self.purpose],
            targets=Text.listing(self.target_names),
        )


class BlowStruck(PairEvent):
    """A fighter's move scored on the target, though perhaps for no damage."""

    blow: Blow
    """The damage and its sum."""
    critical: bool
    """Whether it brought on the page's critical instructions."""

    def describe(self) -> Text:
        if not self.blow.damage:
            return self._said("{name}'s blow does {target} no harm.", "{name}の攻撃は{target}に効きません。")
        return self._said(
            "{name} hits {target} for {damage}.{critical}",
            "{name}は{target}に{damage}点のダメージを与えました。{critical}",
            damage=self.blow.damage,
            critical=Text(" A critical blow!", "クリティカル!") if self.critical else "",
        )


class InstructionObeyed(FighterEvent):
    """A page or a card took effect on a fighter."""

    instruction: Instruction
    """What it said."""

    def describe(self) -> Text:
        return self._said("{name}: {told}.", "{name}: {told}。", told=self.instruction.describe())


class BodyPointsChanged(FighterEvent):
    """What an exchange did to a fighter, all told."""

    before: int
    """Body points before."""
    after: int
    """Body points now."""

    def describe(self) -> Text:
        return self._said(
            "{name} goes from {before} to {after} body points.",
            "{name}の体力は{before}から{after}になりました。",
            before=self.before,
            after=self.after,
        )


class RangeChanged(PairEvent):
    """A pair's range changed."""

    range: Range
    """The range of their next exchange."""

    def describe(self) -> Text:
        return self._said(
            "{name} and {target} are at {range}.",
            "{name}と{target}は{range}になりました。",
            range=RANGES[self.range],
        )

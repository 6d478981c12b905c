"""Holds, and the choices for which an exchange can pause (LW-2.2, LW-2.3, LW-B9, LW-5.1)."""

from enum import auto

from hantei.kernel import CharacterId, Term, Text

from .base import FighterEvent, PairEvent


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

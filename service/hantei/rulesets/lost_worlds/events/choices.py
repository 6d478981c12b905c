"""Holds, and the choices for which an exchange can pause (LW-2.2, LW-2.3, LW-B9, LW-5.1)."""

from hantei.kernel import CharacterEvent, CharacterId, Term, Text, labelled

from .base import PairEvent


class Sign(Term):
    """A hand in rock-paper-scissors (じゃんけん)."""

    ROCK = labelled("rock", "グー")
    PAPER = labelled("paper", "パー")
    SCISSORS = labelled("scissors", "チョキ")


class Purpose(Term):
    """What a fighter is choosing opponents for: to DAMAGE them, or to CLOSE to point-blank range."""

    DAMAGE = labelled("damage", "ダメージを与える")
    CLOSE = labelled("close with", "接近する")


class HoldsDeadlocked(PairEvent):
    """Both throws or grabs succeeded, so the pair play rock-paper-scissors."""

    sentence = Text(
        "{name} and {target_name} both take hold. Rock, paper, scissors!",
        "{name}と{target_name}の技が同時に成功。じゃんけんで決めます。",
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
        return self.say(
            "{name} shows {sign} and {target_name} {target_sign}: {result}.",
            "{name}は{sign}、{target_name}は{target_sign}。{result}です。",
            result=won if self.winner else Text("a draw", "あいこ"),
        )


class HoldJudged(PairEvent):
    """A throw or a grab succeeded or failed."""

    succeeded: bool
    """Whether it took hold."""

    def describe(self) -> Text:
        if self.succeeded:
            return self.say(
                "{name}'s hold on {target_name} succeeds.", "{name}の技が{target_name}に決まりました。"
            )
        return self.say(
            "{name}'s hold on {target_name} fails.", "{name}の技は{target_name}にかかりませんでした。"
        )


class TargetsAsked(CharacterEvent):
    """A fighter has more opponents within reach than attacks."""

    sentence = Text("{name} must choose {count} to {purpose}.", "{name}は{purpose}相手を{count}人選びます。")

    purpose: Purpose
    """What the choice is for."""
    count: int
    """How many to choose."""


class TargetsChosen(CharacterEvent):
    """A fighter chose among their opponents."""

    purpose: Purpose
    """What the choice was for."""
    targets: list[CharacterId]
    """Who was chosen."""
    target_names: list[str]
    """The names of `targets`, in the same order."""

    def describe(self) -> Text:
        return self.say(
            "{name} chooses to {purpose} {targets}.",
            "{name}は{purpose}相手に{targets}を選びました。",
            targets=Text.listing(self.target_names),
        )

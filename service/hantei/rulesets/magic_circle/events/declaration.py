"""A check's opening: the action and its difficulty."""

from hantei.kernel import CharacterEvent, Event, Narration, Text

from ..state import Difficulty
from .base import PersonaEvent


class ActionDeclared(CharacterEvent):
    """A character declared an action, which opens a check."""

    sentence = Text("{name} declares: {declaration}", "{name}の行動宣言「{declaration}」")

    declaration: Narration


class DifficultySet(Event):
    """The SD set the open check's difficulty."""

    sentence = Text(
        "The difficulty is {difficulty}: {success_at} or more succeeds.",
        "難易度は{difficulty}です。合計{success_at}以上で成功します。",
    )

    difficulty: Difficulty
    success_at: int
    """The least total that succeeds."""


class DifficultyChanged(PersonaEvent):
    """The SD set a new difficulty before the roll, because the approach changed (前提変換)."""

    own_words = "approach"

    previous_difficulty: Difficulty
    difficulty: Difficulty
    success_at: int
    """The least total that now succeeds."""
    approach: str | None
    """How the actor now goes about it."""
    offers_kept: bool
    """Whether what had been offered stays in the check."""

    def describe(self) -> Text:
        said = self.say(
            "{name} changes approach. The difficulty goes from {previous_difficulty} to {difficulty}: "
            "{success_at} or more succeeds.",
            "{name}の前提変換により、難易度が{previous_difficulty}から{difficulty}になりました。"
            "合計{success_at}以上で成功します。",
        )
        afresh = Text("Elements are to be offered afresh.", "成功要素は提出し直します。")
        return said if self.offers_kept else said.then(afresh)


class DeclarationQueued(CharacterEvent):
    """A character declared while a check was open. `ActionDeclared` follows when their own opens."""

    sentence = Text(
        "{name} waits in line, at place {place}, to declare: {declaration}",
        "{name}の行動宣言「{declaration}」は、順番待ちの{place}番目です。",
    )

    declaration: Narration
    place: int
    """Its place in the queue, counting from 1."""


class DeclarationDropped(CharacterEvent):
    """A declaration left the queue without a check."""

    lapsed: bool
    """Whether its character could no longer act. If not, it was withdrawn."""

    def describe(self) -> Text:
        if self.lapsed:
            return self.say(
                "{name} can no longer act this turn, so their declaration lapses.",
                "{name}はこのターン行動できなくなったため、順番待ちの行動宣言は無効になりました。",
            )
        return self.say("{name}'s declaration is withdrawn.", "{name}の行動宣言は取り下げられました。")

"""A check's opening: the action and its difficulty."""

from hantei.kernel import CharacterEvent, Event, Narration, Text

from ..state import Difficulty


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

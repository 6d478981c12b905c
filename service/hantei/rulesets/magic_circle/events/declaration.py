"""A check's opening: the action and its difficulty."""

from hantei.kernel import CharacterId, Event, Name, Narration, Text

from ..state import Difficulty


class ActionDeclared(Event):
    """A character declared an action, which opens a check."""

    character: CharacterId
    name: Name
    declaration: Narration

    def describe(self) -> Text:
        return Text(
            f"{self.name} declares: {self.declaration}", f"{self.name}の行動宣言「{self.declaration}」"
        )


class DifficultySet(Event):
    """The SD set the open check's difficulty."""

    difficulty: Difficulty
    success_at: int
    """The least total that succeeds."""

    def describe(self) -> Text:
        return Text(
            f"The difficulty is {self.difficulty}: {self.success_at} or more succeeds.",
            f"難易度は{self.difficulty}です。合計{self.success_at}以上で成功します。",
        )

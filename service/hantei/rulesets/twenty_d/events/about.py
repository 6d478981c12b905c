"""What most events begin with."""

from hantei.kernel import CharacterId, Event, Name, Text


class About(Event):
    character: CharacterId
    name: Name


class Contested(About):
    achievement: int
    """The achievement (達成度)."""
    difficulty: int | None
    """The achievement to reach, if one was named."""
    success: bool | None
    """Whether it was reached."""

    def against(self) -> Text:
        if self.difficulty is None:
            return Text("", "")
        if self.success:
            return Text(f" against {self.difficulty}: a success", f"、難易度{self.difficulty}に成功")
        return Text(f" against {self.difficulty}: a failure", f"、難易度{self.difficulty}に失敗")


def reaches(achievement: int, difficulty: int | None) -> bool | None:
    return None if difficulty is None else achievement >= difficulty


def counted(count: int, noun: str) -> str:
    """`1 wound`, `2 wounds`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def faces(dice: list[int]) -> str:
    return f"[{','.join(map(str, dice))}]"

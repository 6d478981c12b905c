"""What most events begin with."""

from hantei.kernel import CharacterEvent, Text, counted


class Contested(CharacterEvent):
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
            return Text(f" against {self.difficulty} (success)", f"、難易度{self.difficulty}に成功")
        return Text(f" against {self.difficulty} (failure)", f"、難易度{self.difficulty}に失敗")


class Toll(CharacterEvent):
    wounds: int
    """How many wounds."""
    fatigue: int
    """How much fatigue."""

    def say(self, en: str, ja: str, **values: object) -> Text:
        wounds = Text(counted(self.wounds, "wound"), f"負傷{self.wounds}")
        fatigue = Text(f"{self.fatigue} fatigue", f"疲労{self.fatigue}")
        if self.wounds and self.fatigue:
            toll = Text(f"{wounds.en} and {fatigue.en}", f"{wounds.ja}と{fatigue.ja}")
        else:
            toll = wounds if self.wounds else fatigue
        return super().say(en, ja, toll=toll, **values)


def reaches(achievement: int, difficulty: int | None) -> bool | None:
    return None if difficulty is None else achievement >= difficulty


def faces(dice: list[int]) -> str:
    return f"[{','.join(map(str, dice))}]"

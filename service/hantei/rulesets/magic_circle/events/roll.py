"""A check's roll."""

from hantei.kernel import CharacterEvent, Text

from ..rules.outcome import Outcome, notation
from ..rules.pool import Pool
from ..state import Difficulty


class CheckRolled(CharacterEvent):
    """The actor rolled. A hero point may yet change the outcome."""

    difficulty: Difficulty
    pool: Pool
    """Where the dice came from."""
    dice: list[int]
    """The faces rolled."""
    fixed: int
    """How many dice were swapped for a flat 2."""
    total: int
    """The faces and the flat 2s together."""
    outcome: Outcome
    """What the total comes to."""

    def describe(self) -> Text:
        if not self.dice:
            return self.say(
                "{name} rolls no dice and has {total} against difficulty {difficulty}: {outcome}.",
                "{name}の判定はダイスを振らずに合計{total}。難易度{difficulty}に対して{outcome}です。",
            )
        return self.say(
            "{name} rolls {split} {dice} for {total} against difficulty {difficulty}: {outcome}.",
            "{name}の判定は {split} {dice} で合計{total}。難易度{difficulty}に対して{outcome}です。",
            split=notation(len(self.dice), self.fixed),
        )

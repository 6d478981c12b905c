"""A check's roll."""

from hantei.kernel import CharacterId, Event, Name, Text

from ..rules.outcome import OUTCOMES, Outcome, notation
from ..state import Difficulty, Pool


class CheckRolled(Event):
    """The actor rolled. A hero point may yet change the outcome."""

    character: CharacterId
    name: Name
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
        if self.dice:
            sentence = Text(
                "{name} rolls {split} {faces} for {total} against difficulty {difficulty}: {outcome}.",
                "{name}の判定は {split} {faces} で合計{total}。難易度{difficulty}に対して{outcome}です。",
            )
        else:
            sentence = Text(
                "{name} rolls no dice and has {total} against difficulty {difficulty}: {outcome}.",
                "{name}の判定はダイスを振らずに合計{total}。難易度{difficulty}に対して{outcome}です。",
            )
        return sentence.format(
            name=self.name,
            split=notation(len(self.dice), self.fixed),
            faces=self.dice,
            total=self.total,
            difficulty=self.difficulty,
            outcome=OUTCOMES[self.outcome],
        )

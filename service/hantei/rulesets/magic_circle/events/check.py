"""The end of a check."""

from hantei.kernel import CharacterEvent, Text

from ..rules.outcome import Outcome


class CheckEnded(CharacterEvent):
    """A check reached its final outcome."""

    sentence = Text("{name}'s check is over: {outcome}.", "{name}の判定結果は「{outcome}」です。")

    outcome: Outcome
    """The final outcome."""


class CheckAbandoned(CharacterEvent):
    """A check was cancelled, and has no result."""

    spent: bool
    """Whether it had been rolled, so that its uses and actions stay spent."""

    def describe(self) -> Text:
        if self.spent:
            return Text(
                f"{self.name}'s check ends with no result. Its uses and actions stay spent.",
                f"{self.name}の判定は結果なしで終了しました。使用回数と行動は戻りません。",
            )
        return Text(
            f"{self.name}'s check is called off, at no cost.",
            f"{self.name}の判定は中止されました。使用回数も行動も消費しません。",
        )

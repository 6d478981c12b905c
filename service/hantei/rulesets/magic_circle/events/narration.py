"""What an intermediate result means."""

from hantei.kernel import CharacterId, Event, Name, Narration, Text


class ResultNarrated(Event):
    """The SD said what an intermediate result means."""

    character: CharacterId
    name: Name
    narration: Narration

    def describe(self) -> Text:
        return Text(
            f"What comes of {self.name}'s attempt: {self.narration}",
            f"{self.name}の行動の結果「{self.narration}」",
        )

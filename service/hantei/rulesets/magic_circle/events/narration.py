"""What an intermediate result means."""

from hantei.kernel import CharacterEvent, Narration, Text


class ResultNarrated(CharacterEvent):
    """The SD said what an intermediate result means."""

    sentence = Text("What comes of {name}'s attempt: {narration}", "{name}の行動の結果「{narration}」")

    narration: Narration

"""The passing of turns and plays."""

from hantei.kernel import CharacterEvent, Event, Text

from .base import StoryEvent


class TurnStarted(Event):
    """A turn began, and every character has an action again."""

    sentence = Text("Turn {turn} begins.", "第{turn}ターンを開始します。")

    turn: int
    """Its number within the play."""


class TurnPassed(CharacterEvent):
    """A character gave up this turn's action."""

    sentence = Text("{name} passes this turn.", "{name}はこのターンの行動を見送りました。")


class PlayEnded(Event):
    """A play ended."""

    sentence = Text("Play {play} is over.", "第{play}回のプレイが終了しました。")

    play: int
    """Which play of the session it was, counting from 1."""


class PlayStarted(StoryEvent):
    """A play began, at its first turn."""

    sentence = Text(
        "Play {play} begins. Banned: {elements}.", "第{play}回のプレイを開始します。使用禁止：{elements}"
    )

    play: int
    """Which play of the session it is, counting from 1."""
    elements: list[str]
    """The names that are banned in it."""

"""The passing of turns and plays."""

from hantei.kernel import Event, Text

from .wording import quoted


class TurnStarted(Event):
    """A turn began, and every character has an action again."""

    turn: int
    """Its number within the play."""

    def describe(self) -> Text:
        return Text(f"Turn {self.turn} begins.", f"第{self.turn}ターンを開始します。")


class PlayEnded(Event):
    """A play ended."""

    play: int
    """Its number."""

    def describe(self) -> Text:
        return Text(f"Play {self.play} is over.", f"第{self.play}回のプレイが終了しました。")


class BansFixed(Event):
    """The bans for the next play were worked out."""

    elements: list[str]
    """The names that nobody may use in it."""

    def describe(self) -> Text:
        return Text(
            "Banned in the next play: {elements}.", "次回のプレイで使用禁止になる成功要素：{elements}"
        ).format(elements=quoted(self.elements))


class PlayStarted(Event):
    """A play began, at its first turn."""

    play: int
    """Its number."""
    elements: list[str]
    """The names that are banned in it."""

    def describe(self) -> Text:
        return Text(
            "Play {play} begins. Banned: {elements}.", "第{play}回のプレイを開始します。使用禁止：{elements}"
        ).format(play=self.play, elements=quoted(self.elements))

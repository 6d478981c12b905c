"""The bans, as they are worked out, picked or brought along."""

from hantei.kernel import Text

from .base import ElementsEvent, StoryEvent


class BansFixed(StoryEvent):
    """The bans for the next play were worked out."""

    sentence = Text(
        "Banned in the next play: {elements}.", "次回のプレイで使用禁止になる成功要素：{elements}"
    )

    elements: list[str]
    """The names that nobody may use in it."""


class UsesTied(ElementsEvent):
    """A character's most-used elements tie, and the SD is to pick among them."""

    sentence = Text(
        "{name} used {elements} equally often. The SD picks what is banned.",
        "{name}の{elements}は使用回数が同じです。使用禁止にするものを SD が選びます。",
    )


class BansPicked(ElementsEvent):
    """The SD picked which of a character's tied elements are banned."""

    sentence = Text(
        "Of {name}'s tied elements, the SD bans {elements}.",
        "SD は、{name}の同数の成功要素から{elements}を使用禁止に選びました。",
    )


class BansBrought(StoryEvent):
    """The SD imported a file whose bans now bind this table too."""

    sentence = Text(
        "Banned here too, from the file: {elements}.", "ファイルから引き継いだ使用禁止：{elements}"
    )

    elements: list[str]
    """The names that were added to the bans."""

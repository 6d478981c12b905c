"""Success elements given up."""

from hantei.kernel import Text

from .base import ElementsEvent


class DeletionRequested(ElementsEvent):
    """A character asked to delete success elements."""

    sentence = Text("{name} asks to delete {elements}.", "{name}が成功要素{elements}の削除を申請しました。")

    reason: str | None
    """How the story explains their loss."""


class ElementsDeleted(ElementsEvent):
    """A character gave up success elements."""

    sentence = Text("{name} deletes {elements}.", "{name}が成功要素{elements}を削除しました。")


class DeletionDeclined(ElementsEvent):
    """The SD did not approve some deletions."""

    sentence = Text(
        "The SD does not let {name} delete {elements}.", "SD は{name}の{elements}の削除を認めませんでした。"
    )

    reason: str | None
    """The SD's comment."""

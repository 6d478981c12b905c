"""Success elements given up."""

from hantei.kernel import Text

from .requests import ElementsEvent


class DeletionRequested(ElementsEvent):
    """A character asked to delete success elements."""

    reason: str | None
    """How the story explains their loss."""

    def describe(self) -> Text:
        return self.say(
            "{name} asks to delete {elements}.{reason}",
            "{name}が成功要素{elements}の削除を申請しました。{reason}",
        )


class ElementsDeleted(ElementsEvent):
    """A character gave up success elements."""

    def describe(self) -> Text:
        return self.say("{name} deletes {elements}.", "{name}が成功要素{elements}を削除しました。")


class DeletionDeclined(ElementsEvent):
    """The SD did not approve some deletions."""

    reason: str | None
    """The SD's comment."""

    def describe(self) -> Text:
        return self.say(
            "The SD does not let {name} delete {elements}.{reason}",
            "SD は{name}の{elements}の削除を認めませんでした。{reason}",
        )

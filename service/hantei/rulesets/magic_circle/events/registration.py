"""Success elements proposed and gained."""

from hantei.kernel import Text

from .requests import ElementsEvent


class ElementsProposed(ElementsEvent):
    """A character asked to register new success elements."""

    reason: str | None
    """Why they suit the character."""

    def describe(self) -> Text:
        return self.say(
            "{name} asks to register {elements}.{reason}",
            "{name}が成功要素{elements}の登録を申請しました。{reason}",
        )


class ElementsRegistered(ElementsEvent):
    """A character gained success elements."""

    def describe(self) -> Text:
        return self.say("{name} registers {elements}.", "{name}が成功要素{elements}を登録しました。")


class ProposalDeclined(ElementsEvent):
    """The SD did not approve some proposed elements."""

    reason: str | None
    """The SD's comment."""

    def describe(self) -> Text:
        return self.say(
            "The SD does not let {name} register {elements}.{reason}",
            "SD は{name}の{elements}の登録を認めませんでした。{reason}",
        )

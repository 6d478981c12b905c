"""Success elements proposed and gained."""

from hantei.kernel import Text

from .base import ElementsEvent


class ElementsProposed(ElementsEvent):
    """A character asked to register new success elements."""

    sentence = Text("{name} asks to register {elements}.", "{name}が成功要素{elements}の登録を申請しました。")

    reason: str | None
    """Why they suit the character."""


class ElementsRegistered(ElementsEvent):
    """A character gained success elements."""

    sentence = Text("{name} registers {elements}.", "{name}が成功要素{elements}を登録しました。")


class ProposalDeclined(ElementsEvent):
    """The SD did not approve some proposed elements."""

    sentence = Text(
        "The SD does not let {name} register {elements}.", "SD は{name}の{elements}の登録を認めませんでした。"
    )

    reason: str | None
    """The SD's comment."""

"""How a table would take an element's name (MC-3)."""

from hantei.kernel import Model, Query, folded, tidied

from ..rules.names import ElementName, is_japanese_word


class Spelling(Model):
    """A name as a table would take it."""

    name: str
    """The name as it would be stored."""
    key: str
    """Two names are the same element exactly when their keys are equal."""
    japanese_word: bool
    """Whether it is one word with kana or kanji in it, as a table without `anyLanguage` requires."""


class ElementSpelling(Query[Spelling]):
    """How a typed name would be stored and compared, and whether it passes as a Japanese word."""

    rules = ("MC-3",)

    name: ElementName

    def answer(self) -> Spelling:
        return Spelling(tidied(self.name), folded(self.name), is_japanese_word(self.name))

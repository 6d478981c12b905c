"""How a table would take an element's name (MC-3)."""

from hantei.kernel import Model, Query, folded, tidied

from ..rules.names import ElementName, is_japanese_word


class Spelling(Model):
    """A name as a table would take it."""

    """名前の扱い: 成功要素の名前が卓でどう扱われるか。"""

    name: str
    """The name as it would be stored."""
    """保存される名前: 全角・半角や空白を整えたあとの名前。"""
    key: str
    """Two names are the same element exactly when their keys are equal."""
    """比較用の表記: これが等しい名前は、同じ成功要素として扱います。"""
    japanese_word: bool
    """Whether it is one word with kana or kanji in it, as a table without `anyLanguage` requires."""
    """日本語の単語: かなか漢字を含む一語かどうか。"""


class ElementSpelling(Query[Spelling]):
    """How a typed name would be stored and compared, and whether it passes as a Japanese word."""

    """成功要素の名前を調べる: 名前がどう保存・比較されるかと、日本語の単語として通るかどうか。"""

    rules = ("MC-3",)

    name: ElementName

    def answer(self) -> Spelling:
        return Spelling(tidied(self.name), folded(self.name), is_japanese_word(self.name))

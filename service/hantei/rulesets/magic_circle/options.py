"""The switches of a table of Aの魔法陣."""

from hantei.kernel import Model


class Options(Model):
    """A table's switches."""

    """設定: この卓の設定。"""

    any_language: bool = False
    """Admit element names in any language, and not only Japanese words (MC-3)."""
    """日本語以外の成功要素も認める: 成功要素の名前を日本語の単語に限らず、どの言語でも認めます。"""

"""The switches of a table of Aの魔法陣."""

from hantei.kernel import Model, Text


class Options(Model):
    """A table's switches."""

    any_language: bool = False
    """Admit element names in any language, and not only Japanese words (MC-3)."""


LANGUAGES = {
    False: Text("Japanese words only", "日本語の単語のみ"),
    True: Text("any language", "言語の制限なし"),
}

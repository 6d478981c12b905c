"""The switches of a table of Aの魔法陣."""

from hantei.kernel import Model


class Options(Model):
    """A table's switches."""

    any_language: bool = False
    """Admit element names in any language, and not only Japanese words (MC-3)."""

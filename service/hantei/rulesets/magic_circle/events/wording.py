"""Turns of phrase that several events share."""

from collections.abc import Iterable

from hantei.kernel import Text


def quoted(names: Iterable[str]) -> Text:
    """Elements in a row, each in its language's quotation marks."""
    listed = list(names)
    if not listed:
        return Text("nothing", "なし")
    return Text(", ".join(f"“{name}”" for name in listed), "".join(f"「{name}」" for name in listed))


def remark(words: str | None) -> Text:
    """A reason or a comment to follow a sentence, if one was given."""
    return Text(f" ({words})", f"（{words}）") if words else Text("", "")

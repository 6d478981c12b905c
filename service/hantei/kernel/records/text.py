"""Sentences in both of our languages, and names as people type them."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from typing import Literal, Self

from msgspec import Struct

Language = Literal["en", "ja"]

_INVISIBLE = str.maketrans("", "", "\ufeff\u200b")
"""A byte order mark and a zero-width space, which come along unseen with pasted text."""


class Text(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """One thing said in English and in Japanese."""

    en: str
    ja: str

    def __getitem__(self, language: Language) -> str:
        return self.ja if language == "ja" else self.en

    def format(self, **values: object) -> "Text":
        """Fill in `{placeholders}`; a value that is itself a `Text` gives each language its own."""
        in_japanese = values.copy()
        for key, value in in_japanese.items():
            if type(value) is Text:
                values[key], in_japanese[key] = value.en, value.ja
        return Text(self.en.format_map(values), self.ja.format_map(in_japanese))

    def aside(self, words: "str | Text | None") -> "Text":
        """With someone's own words after it in brackets, if there are any."""
        said = Text.of(words or "")
        return Text(f"{self.en} ({said.en})", f"{self.ja}({said.ja})") if said.en else self

    def then(self, sentence: "Text") -> "Text":
        """Followed by another sentence, with a space only in English."""
        return Text(f"{self.en} {sentence.en}", self.ja + sentence.ja)

    @classmethod
    def of(cls, words: "str | Text") -> "Text":
        """Words that need no translation, such as a name."""
        return words if isinstance(words, Text) else cls(words, words)

    @classmethod
    def named(cls, name: str, name_ja: str | None) -> Self:
        """A name, which may have a Japanese one beside it."""
        return cls(name, name_ja or name)

    @classmethod
    def listing(cls, items: Iterable["str | Text"]) -> Self:
        """Items in a row, with each language's comma."""
        texts = [cls.of(item) for item in items]
        return cls(", ".join(text.en for text in texts), "、".join(text.ja for text in texts))


_language: ContextVar[Language] = ContextVar("language", default="en")


def localised(en: str, ja: str) -> str:
    """In `ready` alone: words for an example, such as a default name, in the language of whoever asks."""
    return ja if _language.get() == "ja" else en


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _language.set(language)
    try:
        yield
    finally:
        _language.reset(token)


def counted(count: int, noun: str) -> str:
    """`1 wound`, `2 wounds`."""
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def tidied(typed: str) -> str:
    """Text with half-width kana, full-width letters and stray spaces made ordinary."""
    return " ".join(unicodedata.normalize("NFKC", typed.translate(_INVISIBLE)).split())


@lru_cache(maxsize=4096)
def folded(typed: str) -> str:
    """The form in which two names are compared."""
    return tidied(typed).casefold()

"""Bytes as text. Every body, form, query and file is decoded here."""

from typing import Final, Literal

import chardet
import webencodings

from hantei.kernel.inputs.wording import quoted
from hantei.kernel.records.text import Text
from hantei.kernel.refusals import invalid

UNDECLARED: Final = ("utf-8", "utf-8-sig", "utf-16", "cp932")
"""The encodings that docs/guide.md promises to read without a declared charset."""
_LOOKALIKE: Final = "cp874"
"""A rival for Shift_JIS, which would otherwise win Latin-1's `Amélie` as `Am駘ie`. What it wins is refused.

It has letters where Latin-1 has, and unlike Windows-1252 it has none at the bytes with which kana begin.
"""
_WEB_LABELS: Final = {"utf-8-sig": "utf-8", "cp932": "shift_jis", "latin-1": "latin1"}
"""Python's names for the encodings that the web calls otherwise."""

_NOT_TEXT: Final = Text(
    "it is not clearly text in UTF-8, UTF-16 or Shift_JIS; save it as UTF-8, or name its charset in"
    " Content-Type",
    "UTF-8、UTF-16、Shift_JIS のどれとも判断できません。UTF-8 で保存するか、Content-Type に charset を"
    "指定してください",
)
_NOT_AS_DECLARED: Final = Text(
    "it is not text in {charset}, the charset that its Content-Type names",
    "Content-Type に指定された文字コード{charset}のテキストではありません",
)


def decode_text(
    raw: bytes,
    charset: str | None = None,
    *,
    place: str = "",
    errors: Literal["strict", "replace"] = "strict",
) -> str:
    """Text in the declared charset, or else in one of `UNDECLARED`. A refusal names `place` as its field."""
    label = (charset or _encoding_of(raw)).lower()
    try:
        text: str = webencodings.decode(raw, _WEB_LABELS.get(label, label), errors)[0]
    except (UnicodeError, LookupError):
        problem = _NOT_AS_DECLARED.format(charset=quoted(charset)) if charset else _NOT_TEXT
        raise invalid(place, problem) from None
    return text


def _encoding_of(raw: bytes) -> str:
    if raw.isascii():  # As most requests are; chardet would spend 0.3 ms on naming their language.
        return "utf-8"
    found = chardet.detect(
        raw,
        include_encodings=(*UNDECLARED, _LOOKALIKE),
        no_match_encoding="cp932",
        max_bytes=len(raw),
        compat_names=False,
    )["encoding"]
    return found if found in UNDECLARED else "utf-8"

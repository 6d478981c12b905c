"""What a form calls each field, in both languages.

The words live beside the field. Its second docstring is the Japanese title and help, as in
`所持金: 財布に残っている額。`. Its English title is its name, unless `Meta(title=…)` gives another.
"""

import re
from typing import Any, Final, NamedTuple

from msgspec import inspect as mi

from hantei.kernel.records.model import kebab
from hantei.kernel.records.shapes import Field, description_of, docstrings, marks_of
from hantei.kernel.records.term import Term
from hantei.kernel.records.text import Text

_COLON: Final = re.compile(": |\uff1a")


class Label(NamedTuple):
    title: Text
    help: Text
    translated: bool
    """Whether it has both in Japanese. Where it has not, the English stands in."""


def field_label(owner: type, field: Field) -> Label:
    """A field with no docstring of its own takes its type's words, as `in_japanese` gave them."""
    marks = marks_of(field.type)
    own = docstrings(owner, field.attribute)
    japanese = "".join(own[1:]) if own else marks.get("japanese", "")
    return _label(marks.get("title") or _as_words(field.attribute), field.description, japanese)


def record_label(cls: type) -> Label:
    """A command's title is its `label`, so its second docstring is only the help."""
    japanese = "".join(docstrings(cls)[1:])
    if isinstance(label := getattr(cls, "label", None), Text):
        help_ = description_of(cls) or ""
        return Label(label, Text(_one_line(help_), japanese or _one_line(help_)), bool(japanese))
    return _label(_as_words(kebab(cls.__name__)), description_of(cls), japanese)


def member_label(member: Any) -> Label:
    """An enum's labels are written to stand inside a sentence, and a title begins with a capital."""
    words = _as_words(member.name)
    label = member.label if isinstance(member, Term) else Text.of(words.lower())
    if label == Text.of(words.lower()):
        return Label(Text.of(words), Text.of(""), translated=False)
    return Label(Text(label.en[:1].upper() + label.en[1:], label.ja), Text.of(""), translated=True)


def is_advanced(shape: mi.Type) -> bool:
    return bool(marks_of(shape).get("advanced"))


def is_placeholder(shape: mi.Type) -> bool:
    return bool(marks_of(shape).get("placeholder"))


def _label(title: str, help_: str | None, japanese: str) -> Label:
    help_ = _one_line(help_ or "")
    match _COLON.split(japanese.replace("\n", ""), maxsplit=1):
        case [title_ja, help_ja] if title_ja and help_ja:
            return Label(Text(title, title_ja), Text(help_, help_ja), translated=True)
    return Label(Text.of(title), Text.of(help_), translated=False)


def _as_words(name: str) -> str:
    return re.sub("[_-]", " ", name).capitalize()


def _one_line(doc: str) -> str:
    return " ".join(doc.split())

"""Names as they are taken in: on one line, and with nothing that a terminal or a page would obey.

Only new input is cleaned. A stored name stays as it is, so that old journals replay.
"""

import re
import unicodedata
from functools import cache
from typing import Final

from msgspec import Struct
from msgspec import inspect as mi

from hantei.kernel.records.model import AS_NAME
from hantei.kernel.records.shapes import alternatives, reachable

_LINE_BREAKS: Final = re.compile("[\t\n\v\f\r\x85\u2028\u2029]+")
_CONTROLS: Final = re.compile(
    "\x1b\\[[0-9;]*m|"  # A terminal's colour code goes whole.
    "[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff"
    "\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"  # Those that set the direction of text.
    "\xad\u200b\u2060-\u2065\u206a-\u206f\ufeff\ufff0-\ufffb]"  # Those of no width, but for the joiners.
)
_BLANK_LETTERS: Final = re.compile("[\u115f\u1160\u2800\u3164\uffa0\U000e0000-\U000e0fff]")
_SEEN_ONLY_WITH_OTHERS: Final = frozenset({"Zs", "Cf", "Mn", "Me"})


def clean_name(typed: str) -> str:
    """A name with its line breaks as spaces and its controls gone; empty if nothing of it can be seen."""
    name = " ".join(filter(None, _LINE_BREAKS.split(_CONTROLS.sub("", typed))))
    categories = map(unicodedata.category, _BLANK_LETTERS.sub("", name))
    return "" if _SEEN_ONLY_WITH_OTHERS.issuperset(categories) else name


def is_name(shape: mi.Type) -> bool:
    """Whether a type is marked `AS_NAME`, or is a union with one that is."""
    if isinstance(shape, mi.Metadata):
        return (shape.extra or {}).keys() >= (AS_NAME.extra or {}).keys() or is_name(shape.type)
    return isinstance(shape, mi.UnionType) and any(map(is_name, shape.types))


@cache
def has_names(record: type[Struct]) -> bool:
    records = (shape for shape in reachable([record]) if isinstance(shape, mi.StructType))
    return any(_holds_names(field.type) for shape in records for field in shape.fields)


def _holds_names(shape: mi.Type) -> bool:
    lists = (each for each in alternatives(shape)[0] if isinstance(each, mi.ListType))
    return is_name(shape) or any(_holds_names(each.item_type) for each in lists)

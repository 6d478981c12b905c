"""Values made up from a type alone, for the examples that no table can give."""

import re
from collections.abc import Mapping
from typing import Any, Final

from msgspec import inspect as mi
from msgspec import to_builtins

from hantei.kernel.records.shapes import Field, alternatives, fields_of, marks_of

WHEN: Final = "2026-01-31T09:00:00.000Z"
_SUCH_AS: Final = re.compile(r'such as [`"]([^`"]+)', re.IGNORECASE)
_TEXTS: Final = {
    "session": "5f0c2a9e41b7d83c6a1e90f4",
    "secretHash": "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08",
    "cursor": "2.0",
    "name": "Aldo",
    "nameJa": "アルド",
    "externalId": "user-42",
    "url": "https://app.example/hantei",
    **dict.fromkeys(("at", "since", "deadline", "timestamp"), WHEN),
    **{kind: f"{kind}-1" for kind in ("seat", "character", "step", "webhook", "invitation")},
}


def sample_text(name: str) -> str:
    """For a field or an id of this name. Failing all else, the name stands in for the value."""
    return _TEXTS.get(name) or (WHEN if name.endswith("At") else f"<{name}>")


class Sampler:
    """An input gets its required fields, and an answer all of them.

    A field's value is from its `Meta(examples=[…])`, or else what its description gives after "such as".
    """

    def __init__(self, known: Mapping[type | str, Any], *, is_input: bool) -> None:
        """`known` has real values to use wherever they fit, by record's class or by field's name."""
        self._known = known
        self._is_input = is_input

    def of(self, shape: mi.Type, name: str = "", within: tuple[type, ...] = ()) -> Any:
        marks = marks_of(shape)
        if "examples" in marks:
            return to_builtins(marks["examples"][0])
        members, nullable = alternatives(shape)
        for member in members:
            if isinstance(member, mi.StructType) and member.cls in self._known:
                return self._known[member.cls]
        match members[0]:
            case mi.StructType(cls=cls) if nullable and cls in within:
                return None
            case mi.StructType() as record:
                tag = {record.tag_field: record.tag} if record.tag_field else {}
                fields = (field for field in fields_of(record) if self._is_shown(field))
                return tag | {field.name: self.of_field(field, (*within, record.cls)) for field in fields}
            case mi.EnumType(cls=enum):
                return next(iter(enum)).value
            case mi.ListType(item_type=item, min_length=least, max_length=most):
                recurs = any(getattr(each, "cls", None) in within for each in alternatives(item)[0])
                count = 0 if recurs or most == 0 else least or 1
                return [self.of(item, name.removesuffix("s"), within) for _ in range(count)]
            case mi.IntType(ge=least, le=most) | mi.FloatType(ge=least, le=most):
                number: float = usual if isinstance(usual := self._known.get(name), int) else 1
                number = number if least is None else max(least, number)
                return number if most is None else min(number, most)
            case mi.StrType(min_length=least, max_length=most):
                kind = marks.get("refers_to", name)
                text = usual if isinstance(usual := self._known.get(kind), str) else sample_text(kind)
                return text.ljust(least or 0, "x")[:most]
            case mi.BytesType():
                return to_builtins(b"{}")
            case mi.BoolType():
                return False
        return {}

    def of_field(self, field: Field, within: tuple[type, ...] = ()) -> Any:
        suggested = _SUCH_AS.search(field.description or "")
        if suggested and isinstance(alternatives(field.type)[0][0], mi.StrType):
            return marks_of(field.type).get("examples", [suggested[1]])[0]
        return self.of(field.type, field.name, within)

    def _is_shown(self, field: Field) -> bool:
        if self._is_input:
            return field.required or "examples" in marks_of(field.type)
        return field.name not in ("baseRevision", "patch")

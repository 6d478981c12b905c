"""Every fault of an input that does not fit its type. msgspec stops at the first, so each part is retried."""

import re
from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Final, Union, get_args, get_origin

import msgspec
from msgspec import inspect as mi
from msgspec.structs import FieldInfo

from hantei.kernel.inputs import wording
from hantei.kernel.inputs.json_text import EmptyInput
from hantei.kernel.records.model import NOT_BLANK
from hantei.kernel.records.shapes import alternatives, shape_of
from hantei.kernel.records.text import Text

MAX_FAULTS: Final = 100

Fault = tuple[str, str | Text]
"""A place in an input, and what is wrong there."""

_EMPTY: Final = Text(
    "it is empty, and must hold a JSON object", "中身が空です。JSON のオブジェクトが必要です"
)
_WRONG_FORM: Final = Text(
    "{given} does not have the form {pattern}", "{given}は {pattern} の形式ではありません"
)


def faults_in(data: Any, annotation: Any, place: str = "", *, strict: bool = True) -> Iterator[Fault]:
    """The faults of a value's fields or items, in the order written; or else the fault of the value."""
    try:
        msgspec.convert(data, annotation, strict=strict, str_keys=True)
    except msgspec.ValidationError as error:
        if isinstance(data, EmptyInput):
            yield place, _EMPTY
            return
        within = _faults_within(data, annotation, place, strict)
        yield next(within, None) or (place, _problem(data, shape_of(annotation), error))
        yield from within


def field_at(place: str, name: object) -> str:
    return f"{place}.{wording.printable(str(name))}".removeprefix(".")


def _problem(data: Any, shape: mi.Type, error: msgspec.ValidationError) -> str | Text:
    if error.__cause__:  # A record's `__post_init__` refused, in words of its own.
        return str(error.__cause__)
    for member in alternatives(shape)[0]:
        if isinstance(data, str) and isinstance(member, mi.StrType):
            unmatched = member.pattern and not re.search(member.pattern, data)
            if not data or (unmatched and member.pattern == NOT_BLANK):
                return wording.BLANK
            if unmatched:
                return _WRONG_FORM.format(given=wording.quoted(data), pattern=member.pattern)
    return wording.must_be(wording.expected_of(shape), data)


def _faults_within(data: Any, annotation: Any, place: str, strict: bool) -> Iterator[Fault]:
    members = _members(annotation)
    records = [each for each in members if isinstance(each, type) and issubclass(each, msgspec.Struct)]
    if isinstance(data, dict) and records:
        yield from _record_faults(data, records, place, strict)
    for member in members:
        if isinstance(data, list) and get_origin(member) is list and _fits(data, annotation):
            for index, item in enumerate(data):
                yield from faults_in(item, get_args(member)[0], f"{place}[{index}]", strict=strict)
        elif isinstance(data, dict) and get_origin(member) is dict:
            for key, value in data.items():
                for part, kind in zip((key, value), get_args(member), strict=True):
                    yield from faults_in(part, kind, field_at(place, key), strict=strict)


def _record_faults(
    data: dict[str, Any], records: list[type[msgspec.Struct]], place: str, strict: bool
) -> Iterator[Fault]:
    record, tag_field = records[0], records[0].__struct_config__.tag_field
    if tag_field and (len(records) > 1 or tag_field in data):
        tags = [each.__struct_config__.tag for each in records]
        if (tag := data.get(tag_field)) not in tags:
            allowed = wording.one_of(tags)
            problem = wording.must_be(allowed, tag) if tag_field in data else wording.missing(allowed)
            yield field_at(place, tag_field), problem
            return
        record = records[tags.index(tag)]
    fields = _fields(record)
    for name, value in data.items():
        if name in fields:
            yield from faults_in(value, fields[name].type, field_at(place, name), strict=strict)
        elif record.__struct_config__.forbid_unknown_fields and name != tag_field:
            yield field_at(place, name), wording.unknown_field(str(name), fields)
    for name, field in fields.items():
        if field.required and name not in data:
            yield field_at(place, name), wording.missing(wording.expected_of(shape_of(field.type)))


def _fits(items: list[Any], annotation: Any) -> bool:
    """A list that is too long is one fault, and is not worth reading through."""
    shapes = (shape for shape in alternatives(shape_of(annotation))[0] if isinstance(shape, mi.ListType))
    return all(shape.max_length is None or len(items) <= shape.max_length for shape in shapes)


def _members(annotation: Any) -> list[Any]:
    """The types that an annotation allows, without their constraints."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        return _members(arguments[0])
    if origin in (Union, UnionType):
        return [member for argument in arguments for member in _members(argument)]
    return [annotation]


@cache
def _fields(record: type[msgspec.Struct]) -> dict[str, FieldInfo]:
    return {field.encode_name: field for field in msgspec.structs.fields(record)}

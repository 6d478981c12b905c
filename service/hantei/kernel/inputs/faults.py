"""Every fault of an input that does not fit its type. msgspec stops at the first, so each part is retried."""

import re
from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Annotated, Any, Final, Union, get_args, get_origin

import msgspec
from msgspec import inspect as mi
from msgspec.structs import FieldInfo

from hantei.kernel.records.shapes import alternatives, shape_of
from hantei.kernel.records.text import Text

LONGEST_QUOTE: Final = 200

Fault = tuple[str, str | Text]
"""A place in an input, and what is wrong there."""


def faults_in(data: Any, annotation: Any, place: str = "") -> Iterator[Fault]:
    """The faults of a value's fields or items, in the order written; or else the fault of the value."""
    try:
        msgspec.convert(data, annotation)
    except msgspec.ValidationError as error:
        within = _faults_within(data, annotation, place)
        yield next(within, None) or fault_of(error, place)
        yield from within


def fault_of(error: msgspec.ValidationError, place: str = "") -> Fault:
    message, _, path = str(error).rpartition(" - at `$") if " - at `$" in str(error) else (str(error), "", "")
    place += path.rstrip("`")
    if named := re.fullmatch(
        r"Object (?:missing required|contains unknown) field `(.*)`", message, re.DOTALL
    ):
        place += f".{named[1]}"
    return _fault(place, message)


def _fault(place: str, message: str) -> Fault:
    blank = "matching regex '[^" in message
    problem = Text("it is blank", "空白だけにはできません") if blank else message[:LONGEST_QUOTE]
    return place.removeprefix(".")[:LONGEST_QUOTE], problem


def _faults_within(data: Any, annotation: Any, place: str) -> Iterator[Fault]:
    for member in _members(annotation):
        if isinstance(data, list) and get_origin(member) is list and _fits(data, annotation):
            for index, item in enumerate(data):
                yield from faults_in(item, get_args(member)[0], f"{place}[{index}]")
        elif isinstance(data, dict) and isinstance(member, type) and issubclass(member, msgspec.Struct):
            yield from _record_faults(data, member, place)


def _record_faults(data: dict[str, Any], record: type[msgspec.Struct], place: str) -> Iterator[Fault]:
    config, fields = record.__struct_config__, _fields(record)
    if config.tag_field and data.get(config.tag_field) != config.tag:
        return
    for name, value in data.items():
        if name in fields:
            yield from faults_in(value, fields[name].type, f"{place}.{name}")
        elif config.forbid_unknown_fields and name != config.tag_field:
            yield _fault(f"{place}.{name}", f"Object contains unknown field `{name}`")
    for name, field in fields.items():
        if field.required and name not in data:
            yield _fault(f"{place}.{name}", f"Object missing required field `{name}`")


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

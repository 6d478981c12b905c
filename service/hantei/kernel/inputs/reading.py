"""Reading what callers send, as people and their tools really write it."""

from contextlib import suppress
from itertools import islice
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as mi

from hantei.kernel.inputs.faults import MAX_FAULTS, faults_in
from hantei.kernel.inputs.names import clean_name, has_names, is_name
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.shapes import alternatives, fields_of, struct_shape
from hantei.kernel.records.text import tidied
from hantei.kernel.refusals import invalid

T = TypeVar("T", bound=msgspec.Struct)


def read_as(kind: type[T], data: Any, *, graphql: bool = False) -> T:
    """New input as a typed record with clean names, or a refusal that names each faulty field."""
    if not has_names(kind):
        with suppress(msgspec.ValidationError):
            return msgspec.convert(data, kind, str_keys=True)
    return _converted(_tidy(data, struct_shape(kind), graphql), kind, strict=True)


def read_field(kind: type[T], data: Any, path: str) -> T:
    """As `read_as`, for a record that is found at `path` in the input."""
    try:
        return read_as(kind, data)
    except Refused as refused:
        faults = [(f"{path}.{field}".rstrip("."), problem) for field, problem in refused.faults]
        raise invalid(*faults[0]).at(*faults) from None


def read_parameters(kind: type[T], parameters: dict[str, str]) -> T:
    """A query string as a typed input. Parameters that it does not have are ignored."""
    known = {name: value for name, value in parameters.items() if name in kind.__struct_encode_fields__}
    return _converted(_tidy(known, struct_shape(kind), graphql=False), kind, strict=False)


def one_of_key(member: mi.StructType) -> str:
    """The field under which GraphQL's `@oneOf` takes a member of a tagged input."""
    name = member.cls.__name__
    return name[0].lower() + name[1:]


def _converted(data: Any, kind: type[T], *, strict: bool) -> T:
    try:
        return msgspec.convert(data, kind, strict=strict, str_keys=True)
    except msgspec.ValidationError:
        faults = list(islice(faults_in(data, kind, strict=strict), MAX_FAULTS))
        raise invalid(*faults[0]).at(*faults) from None


def _tidy(data: Any, shape: mi.Type, graphql: bool) -> Any:
    """Clean names; make `2.0` an integer and `ｐｌａｙｅｒ` PLAYER; undo GraphQL's `@oneOf` and its nulls."""
    if not isinstance(data, str | float | list | dict):
        return data
    members = alternatives(shape)[0]
    match data, members[0]:
        case str(), _ if is_name(shape):
            return clean_name(data)
        case float(), mi.IntType() if data.is_integer():
            return int(data)
        case str(), mi.EnumType(cls=enum):
            spellings = {str(member.value).casefold(): member.value for member in enum}
            return spellings.get(tidied(data).casefold(), data)
        case list(), mi.ListType(item_type=item):
            return [_tidy(each, item, graphql) for each in data]
        case dict(), mi.StructType() if data:
            return _tidy_record(data, [each for each in members if isinstance(each, mi.StructType)], graphql)
    return data


def _tidy_record(data: dict[str, Any], members: list[mi.StructType], graphql: bool) -> Any:
    if graphql and len(members) > 1:
        chosen = next(member for member in members if one_of_key(member) in data)
        content = data[one_of_key(chosen)]
        data = {str(chosen.tag_field): chosen.tag, **(content if isinstance(content, dict) else {})}
    tagged = (member for member in members if member.tag == data.get(member.tag_field or ""))
    tidy = dict(data)
    for field in fields_of(next(tagged, members[0])):
        if graphql and data.get(field.name) is None and not alternatives(field.type)[1]:
            tidy.pop(field.name, None)
        elif field.name in data:
            tidy[field.name] = _tidy(data[field.name], field.type, graphql)
    return tidy

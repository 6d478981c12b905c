"""Reading what callers send, as people and their tools really write it."""

import codecs
from itertools import islice
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as mi

from hantei.kernel import refusals
from hantei.kernel.inputs.faults import LONGEST_QUOTE, fault_of, faults_in
from hantei.kernel.records.shapes import alternatives, fields_of, struct_shape
from hantei.kernel.records.text import Text, tidied
from hantei.kernel.refusals import invalid

T = TypeVar("T", bound=msgspec.Struct)

MAX_FAULTS = 100


def read_json(body: bytes, max_depth: int) -> Any:
    """JSON in UTF-8, or else with a BOM, in UTF-16 or in Shift_JIS. An empty body is an empty object."""
    try:
        try:
            data = msgspec.json.decode(body or b"{}")
        except (msgspec.DecodeError, UnicodeError):
            data = msgspec.json.decode(_as_text(body).strip() or "{}")
    except (msgspec.DecodeError, UnicodeError) as error:
        problem = Text("the body is not JSON ({error})", "本文を JSON として読めません({error})")
        raise invalid("", problem.format(error=str(error)[:LONGEST_QUOTE])) from None
    except RecursionError:
        raise refusals.OVER_LIMIT(setting="max-json-depth", limit=max_depth) from None
    if body.count(b"[") + body.count(b"{") > max_depth and _deeper_than(max_depth, data):
        raise refusals.OVER_LIMIT(setting="max-json-depth", limit=max_depth)
    return data


def read_as(kind: type[T], data: Any, *, graphql: bool = False) -> T:
    """Plain data as a typed input, or a refusal that names each faulty field."""
    try:
        return msgspec.convert(data, kind)
    except msgspec.ValidationError:
        tidy = _tidy(data, struct_shape(kind), graphql)
    try:
        return msgspec.convert(tidy, kind)
    except msgspec.ValidationError:
        faults = list(islice(faults_in(tidy, kind), MAX_FAULTS))
        raise invalid(*faults[0]).at(*faults) from None


def read_parameters(kind: type[T], parameters: dict[str, str]) -> T:
    """A query string as a typed input. Parameters that it does not have are ignored."""
    known = set(kind.__struct_encode_fields__)
    try:
        return msgspec.convert(
            {name: parameters[name] for name in known & set(parameters)}, kind, strict=False
        )
    except msgspec.ValidationError as error:
        raise invalid(*fault_of(error)) from None


def one_of_key(member: mi.StructType) -> str:
    """The field under which GraphQL's `@oneOf` takes a member of a tagged input."""
    name = member.cls.__name__
    return name[0].lower() + name[1:]


def _as_text(body: bytes) -> str:
    if body.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return body.decode("utf-16")
    try:
        return body.decode("utf-8-sig")
    except UnicodeDecodeError:
        return body.decode("cp932")


def _deeper_than(limit: int, data: Any) -> bool:
    level = [data]
    for _ in range(limit + 1):
        containers = [
            node.values() if isinstance(node, dict) else node
            for node in level
            if isinstance(node, dict | list)
        ]
        if not containers:
            return False
        level = [child for container in containers for child in container]
    return True


def _tidy(data: Any, shape: mi.Type, graphql: bool) -> Any:
    """Make `2.0` an integer and `ｐｌａｙｅｒ` an enum's PLAYER; undo GraphQL's `@oneOf` and its nulls."""
    members = alternatives(shape)[0]
    match data, members[0]:
        case float(), mi.IntType() if data.is_integer():
            return int(data)
        case str(), mi.EnumType(cls=enum):
            spellings = {str(member.value).casefold(): member.value for member in enum}
            return spellings.get(tidied(data).casefold(), data)
        case list(), mi.ListType(item_type=item):
            return [_tidy(each, item, graphql) for each in data]
        case dict(), mi.StructType():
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

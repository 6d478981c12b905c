"""An OpenAPI document with no unions, for the generators that cannot make an open one, such as Kotlin's."""

import re
from typing import Any

import msgspec

from hantei.api.openapi.schemas import LATER_VALUE, Json, reference

NULL: Json = {"type": "null"}
_OF_A_UNION = ("anyOf", "oneOf", "discriminator", "title")


def flattened(document: Json) -> Json:
    """A union of records becomes one record, which requires only what they all do; an open enum, a string."""
    flattener = Flattener(document["components"]["schemas"])
    flat: Json = flattener.copy_of(document)
    flat["components"]["schemas"] |= flattener.added
    return _without_unused(flat)


class Flattener:
    def __init__(self, named: dict[str, Json]) -> None:
        self._named = named
        self.added: dict[str, Json] = {}
        """Records for the unions that had no name."""

    def copy_of(self, part: Any) -> Any:
        if isinstance(part, list):
            return [self.copy_of(each) for each in part]
        if not isinstance(part, dict):
            return part
        options = part.get("anyOf") or part.get("oneOf")
        rest = {key: value for key, value in part.items() if key not in _OF_A_UNION}
        if not isinstance(options, list):
            return {key: self.copy_of(value) for key, value in part.items()}
        single = self._single([option for option in options if option != NULL], part)
        return rest | ({"anyOf": [single, NULL]} if NULL in options else single)

    def _single(self, options: list[Json], union: Json) -> Json:
        first = self._resolved(options[0])
        if len(options) > 1 and "enum" in first and LATER_VALUE in options:
            return LATER_VALUE | {"x-extensible-enum": first["enum"]}
        if len(options) == 1 or "properties" not in first:
            single: Json = self.copy_of(options[-1])  # A seed is a number or a string, and so a string.
            return single
        record = self._merged([self._resolved(option) for option in options])
        if any(union is each for each in self._named.values()):
            return record
        name = f"{_name(options[0])}OrOther"
        self.added[name] = record
        return reference(name)

    def _merged(self, records: list[Json]) -> Json:
        meanings: dict[str, list[Json]] = {}
        for record in records:
            for name, field in record["properties"].items():
                meanings.setdefault(name, []).append(self.copy_of(field))
        return {
            "type": "object",
            "properties": {name: _common(fields) for name, fields in meanings.items()},
            "required": [name for name in meanings if all(name in each["required"] for each in records)],
        }

    def _resolved(self, schema: Json) -> Json:
        return self._named[_name(schema)] if "$ref" in schema else schema


def _common(fields: list[Json]) -> Json:
    """What several records say alike of one field. Where they give it different types, that is nothing."""
    if tags := [field["const"] for field in fields if "const" in field]:
        return LATER_VALUE | {"x-extensible-enum": tags}
    values = [field.get("anyOf", [field])[0] for field in fields]
    shared = _alike(values)
    if shared.get("type") == "array":
        shared["items"] = _common([value["items"] for value in values])
    if not shared.keys() & {"type", "$ref"}:
        return {}
    words = {key: value for key, value in _alike(fields).items() if key == "description"}
    return words | ({"anyOf": [shared, NULL]} if any("anyOf" in field for field in fields) else shared)


def _alike(schemas: list[Json]) -> Json:
    return {
        key: value for key, value in schemas[0].items() if all(each.get(key) == value for each in schemas)
    }


def _name(schema: Json) -> str:
    return str(schema["$ref"].rpartition("/")[2])


def _without_unused(document: Json) -> Json:
    """Enums stay, as constants with which to compare the strings."""
    named, document["components"]["schemas"] = document["components"]["schemas"], {}
    used = {name for name, schema in named.items() if "enum" in schema}
    waiting = [document]
    while waiting:
        text = msgspec.json.encode(waiting.pop()).decode()
        found = set(re.findall(r'"#/components/schemas/(\w+)"', text)) - used
        used |= found
        waiting += [named[name] for name in found]
    document["components"]["schemas"] = {name: named[name] for name in sorted(used)}
    return document

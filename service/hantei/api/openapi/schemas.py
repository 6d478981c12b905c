"""The types that cross the API, as JSON Schemas."""

from collections.abc import Collection
from typing import Any

import msgspec
from msgspec import inspect as mi

from hantei.api import answers
from hantei.api.codes import refusal_codes
from hantei.api.operation import type_name
from hantei.kernel import Event, Model
from hantei.kernel.records.reason import Refusal
from hantei.kernel.records.shapes import Field, alternatives, description_of, fields_of, struct_shape
from hantei.kernel.ruleset import AnyRuleset

Json = dict[str, Any]

LATER_VALUE: Json = {"type": "string"}
"""Stands beside each enum in an answer, since later releases add values."""


class Schemas:
    """JSON Schemas by public name.

    An input refuses what it does not know. An answer may gain fields, enum values and kinds of record, and
    says so, or a generated client would raise on the first.
    """

    def __init__(self, rulesets: Collection[AnyRuleset], *, small_answers: bool = False) -> None:
        self.small_answers = small_answers
        self._rulesets = rulesets
        self._owners: dict[str, type] = {}
        self.named: dict[str, Json] = {}

    def of(self, shape: mi.Type, *, is_input: bool) -> Json:
        members, nullable = alternatives(shape)
        options = [self._single(member, is_input) for member in members]
        records = [member for member in members if isinstance(member, mi.StructType)]
        title: Json = {}
        if len(records) == len(members) > 1:
            options = [self._union(records, options, is_input)]
        elif not is_input and isinstance(members[0], mi.EnumType):
            # Untitled, openapi-generator names it after its field, which can be the enum's own name.
            title["title"] = f"{'Nullable' * nullable}Open{type_name(members[0].cls, self._rulesets)}"
            options.append(LATER_VALUE)
        options += [{"type": "null"}] if nullable else []
        return options[0] if len(options) == 1 else {**title, "anyOf": options}

    def _single(self, shape: mi.Type, is_input: bool) -> Json:
        match shape:
            case mi.StructType() | mi.EnumType():
                return self._reference(shape, is_input and isinstance(shape, mi.StructType))
            case mi.ListType():
                items = self.of(shape.item_type, is_input=is_input)
                limits = _stated(minItems=shape.min_length, maxItems=shape.max_length)
                return {"type": "array", "items": items} | (limits if is_input else {})
            case mi.DictType():
                values = self.of(shape.value_type, is_input=is_input)
                return {"type": "object", "additionalProperties": values}
            case mi.IntType():
                return {"type": "integer"} | (_stated(minimum=shape.ge, maximum=shape.le) if is_input else {})
            case mi.StrType():
                limits = _stated(
                    minLength=shape.min_length, maxLength=shape.max_length, pattern=shape.pattern
                )
                return {"type": "string"} | (limits if is_input else {})
            case mi.BytesType():
                return {"type": "string", "contentEncoding": "base64"}
            case mi.FloatType():
                return {"type": "number"} | (_stated(minimum=shape.ge, maximum=shape.le) if is_input else {})
            case mi.BoolType():
                return {"type": "boolean"}
            case mi.AnyType():
                return {}
        raise TypeError(f"{shape} cannot be served")

    def _reference(self, shape: mi.StructType | mi.EnumType, is_input: bool) -> Json:
        name = type_name(shape.cls, self._rulesets, is_input=is_input)
        if self._owners.setdefault(name, shape.cls) is not shape.cls:
            raise TypeError(f"{shape.cls} and {self._owners[name]} are both called {name}")
        if name not in self.named:
            self.named[name] = _stated(description=description_of(shape.cls))
            if isinstance(shape, mi.EnumType):
                self.named[name] |= {"type": "string", "enum": [member.value for member in shape.cls]}
            else:
                self.named[name] |= self._record(shape, is_input)
        return reference(name)

    def _record(self, shape: mi.StructType, is_input: bool) -> Json:
        fields = fields_of(shape)
        stamp = fields_of(struct_shape(answers.Event)) if issubclass(shape.cls, Event) else []
        properties = {field.name: self._property(field, is_input) for field in stamp + fields}
        required = [field.name for field in stamp + fields if field.is_always_there(is_input=is_input)]
        if self.small_answers and issubclass(shape.cls, answers.CommandResult):
            required.remove("view")
        if issubclass(shape.cls, Refusal):
            properties["code"] = {"anyOf": [self._codes(), LATER_VALUE], **_words(properties["code"])}
        if shape.tag_field:
            properties[shape.tag_field] = {"type": "string", "const": shape.tag}
            required = list(dict.fromkeys([shape.tag_field, *required]))
        record = {"type": "object", "properties": properties, "required": required}
        return record | ({"additionalProperties": False} if is_input else {})

    def _property(self, field: Field, is_input: bool) -> Json:
        schema = self.of(field.type, is_input=is_input) | _stated(description=field.description)
        if is_input:
            schema |= extras(field.type)
        if is_input and field.has_default and field.default not in (None, []):
            # Not `default`, which makes generated clients demand the field.
            default = msgspec.json.encode(field.default).decode()
            schema["description"] = f"{field.description} By default {default}."
        return schema

    def _codes(self) -> Json:
        if "RefusalCode" not in self.named:
            self.named["RefusalCode"] = {
                "description": "The causes for which this release refuses.",
                "type": "string",
                "enum": refusal_codes(self._rulesets),
            }
        return reference("RefusalCode")

    def _union(self, records: list[mi.StructType], options: list[Json], is_input: bool) -> Json:
        tag_field = str(records[0].tag_field)
        mapping = {str(record.tag): option["$ref"] for record, option in zip(records, options, strict=True)}
        union = {"oneOf": options, "discriminator": {"propertyName": tag_field, "mapping": mapping}}
        if is_input:
            return union
        classes = {record.cls for record in records}
        if not issubclass(records[0].cls, Event):
            base = next(each for each in records[0].cls.__mro__ if all(issubclass(c, each) for c in classes))
            name = type_name(records[0].cls if base is Model else base, self._rulesets)
            options.append(self._unknown(name, tag_field, list(mapping), []))
            return union
        # A ruleset's events are named once, rather than listed in each answer.
        own = next(ruleset for ruleset in self._rulesets if classes == set(ruleset.events.values()))
        name = f"{own.prefix[0].upper()}{own.prefix[1:]}Event"
        options.append(self._unknown(name, tag_field, list(mapping), fields_of(struct_shape(answers.Event))))
        self.named[name] = {"description": description_of(answers.Event), **union}
        return reference(name)

    def _unknown(self, union: str, tag_field: str, tags: list[str], common: list[Field]) -> Json:
        """A union's last member, which takes whatever none of the others does."""
        properties = {field.name: self._property(field, is_input=False) for field in common}
        properties[tag_field] = {"type": "string", "not": {"enum": tags}}
        self.named[f"Unknown{union}"] = {
            "description": f"One whose `{tag_field}` a later release has added.",
            "type": "object",
            "properties": properties,
            "required": list(properties),
        }
        return reference(f"Unknown{union}")


def reference(name: str) -> Json:
    return {"$ref": f"#/components/schemas/{name}"}


def _words(schema: Json) -> Json:
    return _stated(description=schema.get("description"))


def extras(shape: mi.Type) -> Json:
    """The keywords that a type's `Meta(extra_json_schema=…)` adds."""
    if isinstance(shape, mi.UnionType):
        return extras(shape.types[0])
    added = shape.extra_json_schema if isinstance(shape, mi.Metadata) else None
    return {key: value for key, value in (added or {}).items() if key not in ("description", "title")}


def _stated(**values: object) -> Json:
    return {key: value for key, value in values.items() if value is not None}

"""Records as JSON Schemas that a form library can render, worded in one language."""

from collections.abc import Iterable
from typing import Any

import msgspec
from msgspec import Struct
from msgspec import inspect as mi

from hantei.kernel.records.labels import field_label, is_advanced, is_placeholder, member_label, record_label
from hantei.kernel.records.shapes import Field, alternatives, fields_of, marks_of, struct_shape
from hantei.kernel.records.text import Language, Text
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.game import Wait
from hantei.kernel.state.seats import Role

Schema = dict[str, Any]

NOTHING = Text("None", "なし")
KIND = Text("Kind", "種類")
JSON = "application/json"
_SCALARS = {mi.BoolType: "boolean", mi.IntType: "integer", mi.FloatType: "number", mi.StrType: "string"}


def form_of(record: type[Struct], ruleset: AnyRuleset, language: Language, *, is_input: bool) -> Schema:
    """Everything is written in place, but for a record that contains itself. Only an input has bounds."""
    builder = _Builder(ruleset, language, is_input)
    label = record_label(record)
    form = {"title": label.title[language], "description": ruleset.with_gm_title(label.help)[language]}
    form |= builder.record(struct_shape(record))
    return form | ({"$defs": builder.recursive} if builder.recursive else {})


def upload_form(upload: type[Struct], ruleset: AnyRuleset, language: Language) -> Schema:
    """A work is far too large to type in, so each record in an upload is asked for as a JSON file."""
    form = form_of(upload, ruleset, language, is_input=True)
    form.pop("$defs", None)
    for name, field in form["properties"].items():
        if "properties" in field or "anyOf" in field:
            kept = {keyword: field[keyword] for keyword in field.keys() & {"title", "description", "default"}}
            kind = _or_null("object", "anyOf" in field)
            form["properties"][name] = dict(sorted(kept.items()), type=kind, contentMediaType=JSON)
    return form


def limits_of(shape: mi.Type) -> Schema:
    """The JSON Schema keywords that bound a number, a string or a list."""
    limits: Schema = {}
    match shape:
        case mi.IntType() | mi.FloatType():
            limits = {"minimum": shape.ge, "maximum": shape.le, "multipleOf": shape.multiple_of}
        case mi.StrType():
            limits = {"minLength": shape.min_length, "maxLength": shape.max_length, "pattern": shape.pattern}
        case mi.ListType():
            limits = {"minItems": shape.min_length, "maxItems": shape.max_length}
    return {keyword: limit for keyword, limit in limits.items() if limit is not None}


class _Builder:
    def __init__(self, ruleset: AnyRuleset, language: Language, is_input: bool) -> None:
        self._ruleset, self._language, self._is_input = ruleset, language, is_input
        self._within: list[type] = []
        self.recursive: dict[str, Schema] = {}

    def record(self, shape: mi.StructType) -> Schema:
        name = shape.cls.__name__
        if shape.cls in self._within:
            self.recursive.setdefault(name, {})
            return {"$ref": f"#/$defs/{name}"}
        self._within.append(shape.cls)
        fields = sorted(fields_of(shape), key=_place) if self._is_input else fields_of(shape)
        properties = {field.name: self._property(shape.cls, field) for field in fields}
        required = [field.name for field in fields if field.is_always_there(is_input=self._is_input)]
        self._within.pop()
        if shape.tag_field:
            tag = self._choice([(shape.tag, record_label(shape.cls).title)]) | {"default": shape.tag}
            properties = {shape.tag_field: {"title": KIND[self._language]} | tag} | properties
            required.insert(0, shape.tag_field)
        record: Schema = {"type": "object", "properties": properties, "required": required}
        record |= {"additionalProperties": False} if self._is_input else {}
        if name in self.recursive:
            self.recursive[name] = record
        return record

    def _property(self, owner: type, field: Field) -> Schema:
        label = field_label(owner, field)
        schema: Schema = {"title": self._worded(label.title), "description": self._worded(label.help)}
        if issubclass(owner, Wait) and field.name == "kind" and self._ruleset.waits:
            return schema | self._choice((kind.id, kind.label) for kind in self._ruleset.waits)
        schema |= self._value(field.type, label.title)
        if self._is_input and field.has_default:
            schema["default"] = msgspec.to_builtins(field.default)
        marks = {"x-advanced": is_advanced(field.type), "x-placeholder": is_placeholder(field.type)}
        return schema | {mark: True for mark, applies in marks.items() if applies}

    def _value(self, shape: mi.Type, title: Text) -> Schema:
        members, nullable = alternatives(shape)
        schema: Schema
        match members:
            case [mi.EnumType(cls=enum)]:  # Null comes first, since a form library preselects the first.
                choices = [(member.value, self._member_title(member)) for member in enum]
                schema = self._choice(([(None, NOTHING)] if nullable else []) + choices)
            case [mi.StructType() as record] if not nullable:
                schema = self.record(record)
            case [mi.StructType(), *_]:
                schema = self._either(members, title, nullable)
            case [mi.ListType(item_type=item) as only]:
                items = {"title": title[self._language]} | self._value(item, title)
                schema = {"type": "array", "items": items} | self._limits(only)
                if nullable and schema.get("minItems"):  # Or a form library fills it with that many blanks.
                    schema = {"anyOf": [self._null(), {"title": items["title"]} | schema]}
                else:
                    schema["type"] = _or_null("array", nullable)
            case [mi.BytesType()]:
                schema = {"type": _or_null("string", nullable), "contentEncoding": "base64"}
                if media_type := marks_of(shape).get("contentMediaType"):
                    schema["contentMediaType"] = media_type
            case [only] if type(only) in _SCALARS:
                schema = {"type": _or_null(_SCALARS[type(only)], nullable)} | self._limits(only)
            case [mi.IntType(), mi.StrType() as text]:
                schema = {"type": _or_null("string", nullable)} | self._limits(text)
            case _:
                schema = {"type": _or_null("object", nullable or isinstance(members[0], mi.AnyType))}
        if marks_of(shape).get("file"):
            return {"type": ["string", "object", "array"], "contentMediaType": JSON}
        if shelf := marks_of(shape).get("shelf"):
            return schema | {"x-upload": shelf}
        refers_to = marks_of(shape).get("refers_to")
        return schema | ({"x-refers-to": refers_to} if refers_to else {})

    def _either(self, members: list[mi.Type], title: Text, nullable: bool) -> Schema:
        """Null comes first, so that a form does not fill in a record that nobody asked for."""
        options = [self._null()] if nullable else []
        for member in members:
            assert isinstance(member, mi.StructType)
            own = record_label(member.cls).title if member.tag_field else title
            options.append({"title": own[self._language]} | self.record(member))
        return {"anyOf": options}

    def _null(self) -> Schema:
        return {"title": NOTHING[self._language], "type": "null"}

    def _choice(self, choices: Iterable[tuple[object, Text]]) -> Schema:
        options = [{"const": value, "title": self._worded(title)} for value, title in choices]
        nullable = any(option["const"] is None for option in options)
        return {"type": _or_null("string", nullable), "oneOf": options}

    def _member_title(self, member: object) -> Text:
        return self._ruleset.gm_title if member is Role.GM else member_label(member).title

    def _worded(self, text: Text) -> str:
        return self._ruleset.with_gm_title(text)[self._language]

    def _limits(self, shape: mi.Type) -> Schema:
        return limits_of(shape) if self._is_input else {}


def _place(field: Field) -> tuple[bool, bool]:
    """What must be filled in comes first, and the advanced fields last."""
    return not field.required, is_advanced(field.type)


def _or_null(kind: str, nullable: bool) -> str | list[str]:
    return [kind, "null"] if nullable else kind

"""Our msgspec types as Strawberry types. Below a root field all is plain data, with no resolver."""

from collections.abc import Collection, Mapping
from functools import reduce
from operator import attrgetter, or_
from typing import Annotated, Any, Final

import msgspec
import strawberry
from msgspec import inspect as mi
from strawberry.scalars import JSON
from strawberry.types.field import StrawberryField

from hantei.api import answers
from hantei.api.graphql import global_ids
from hantei.api.graphql.definitions import GlobalIdField, PlainField, input_type, interface_type, output_type
from hantei.api.graphql.global_ids import unkeyed
from hantei.api.operation import type_name
from hantei.kernel import Event
from hantei.kernel.inputs import one_of_key
from hantei.kernel.records.shapes import Field, alternatives, description_of, fields_of, struct_shape
from hantei.kernel.ruleset import AnyRuleset

TAG: Final = "__struct_config__.tag"
"""The attribute that tells a union's records apart."""

SCALARS: Mapping[type[mi.Type], Any] = {
    mi.BoolType: bool,
    mi.IntType: int,
    mi.FloatType: float,
    mi.StrType: str,
    mi.BytesType: str,
    mi.AnyType: JSON | None,
}


class Bridge:
    def __init__(self, rulesets: Collection[AnyRuleset]) -> None:
        self._rulesets = rulesets
        self._views = {ruleset.view for ruleset in rulesets}
        self._made: dict[str, tuple[object, Any]] = {}
        self._members: dict[tuple[str, str], dict[object, str]] = {}
        self.event_types: list[Any] = []
        """They are reached only through their interface, so the schema must be told of them."""

        def resolve_type(event: Any, info: Any, _: object) -> str:
            return self.member(info.parent_type.name, info.field_name, unkeyed(event)["type"])

        self._stamp = self.fields(struct_shape(answers.Event), "Event")
        self._event = interface_type("Event", description_of(answers.Event), self._stamp, resolve_type)

    def member(self, owner: str, field: str, tag: object) -> str:
        """The name of the type that a tag stands for, in a field that can hold several."""
        return self._members[owner, field][tag]

    def name(self, cls: type, *, is_input: bool = False) -> str:
        return type_name(cls, self._rulesets, is_input=is_input)

    def fields(
        self, shape: mi.StructType, owner: str, *, all_optional: bool = False
    ) -> list[StrawberryField]:
        fields: list[StrawberryField] = []
        if shape.tag_field:
            fields.append(PlainField(shape.tag_field, str, f"Always `{shape.tag}`.", TAG))
        if issubclass(shape.cls, Event):
            fields += (field for field in self._stamp if field.name != shape.tag_field)
        for field in fields_of(shape):
            annotation = self._annotation(field.type, owner, field.name, is_input=False)
            omissible = not field.is_always_there(is_input=False)
            if all_optional or omissible:
                annotation = annotation | None
            fields.append(
                PlainField(field.name, annotation, field.description, field.attribute, omissible=omissible)
            )
        names = {field.name for field in fields}
        if ("id" in names or shape.cls in self._views) and global_ids.FIELD not in names:
            fields.append(GlobalIdField(optional=all_optional))
        return fields

    def record(self, shape: mi.StructType) -> Any:
        def has_its_tag(value: Any, _: object) -> bool:
            value = unkeyed(value)
            return bool((value["type"] if isinstance(value, dict) else attrgetter(TAG)(value)) == shape.tag)

        name, is_event = self.name(shape.cls), issubclass(shape.cls, Event)
        if not self.has(name, shape.cls):
            made = output_type(
                name,
                description_of(shape.cls),
                self.fields(shape, name),
                interface=self._event if is_event else None,
                is_type_of=has_its_tag if shape.tag_field else None,
            )
            self.keep(name, shape.cls, made)
            self.event_types += [made] if is_event else []
        return self[name]

    def has(self, name: str, source: object) -> bool:
        """Whether the type is made already. Two of one name would merge in silence, so they are refused."""
        if name in self._made and self._made[name][0] != source:
            raise TypeError(f"{source} and {self._made[name][0]} are both called {name}")
        return name in self._made

    def keep(self, name: str, source: object, made: Any) -> None:
        self._made[name] = (source, made)

    def __getitem__(self, name: str) -> Any:
        return self._made[name][1]

    def argument(self, field: Field, owner: str) -> tuple[Any, str | None]:
        """An input field's annotation and description. For one with a default, null means that."""
        annotation = self._annotation(field.type, owner, field.name, is_input=True)
        return (annotation if field.required else annotation | None), _with_limits(field)

    def input_record(self, shape: mi.StructType) -> Any:
        name = self.name(shape.cls, is_input=True)
        if not self.has(name, shape.cls):
            fields = [PlainField(field.name, *self.argument(field, name)) for field in fields_of(shape)]
            self.keep(name, shape.cls, input_type(name, description_of(shape.cls), fields))
        return self[name]

    def _annotation(self, shape: mi.Type, owner: str, field: str, *, is_input: bool) -> Any:
        members, nullable = alternatives(shape)
        annotation: Any
        match members:
            case [mi.ListType(item_type=item)]:
                annotation = list[self._annotation(item, owner, field, is_input=is_input)]  # type: ignore[misc]
            case [mi.StructType() as record]:
                annotation = self.input_record(record) if is_input else self.record(record)
            case [mi.StructType(), *_]:
                records = [each for each in members if isinstance(each, mi.StructType)]
                annotation = (self._one_of if is_input else self._abstract)(records, owner, field)
            case _:
                annotation = self._leaf(members)
        return annotation | None if nullable else annotation

    def _abstract(self, members: list[mi.StructType], owner: str, field: str) -> Any:
        types = [self.record(member) for member in members]
        self._members[owner, field] = {member.tag: self.name(member.cls) for member in members}
        if issubclass(members[0].cls, Event):
            return self._event
        name, source = self._union_name(members, owner, field), frozenset(types)
        if not self.has(name, source):
            self.keep(name, source, Annotated[reduce(or_, types), strawberry.union(name)])
        return self[name]

    def _one_of(self, members: list[mi.StructType], owner: str, field: str) -> Any:
        name = self._union_name(members, owner.removesuffix("Input"), field) + "Input"
        source = frozenset(member.cls for member in members)
        if not self.has(name, source):
            fields = [
                PlainField(
                    one_of_key(member),
                    (self.input_record(member) if member.fields else bool) | None,
                    description_of(member.cls),
                )
                for member in members
            ]
            self.keep(name, source, input_type(name, "Give exactly one of these.", fields, one_of=True))
        return self[name]

    def _union_name(self, members: list[mi.StructType], owner: str, field: str) -> str:
        """A base class that only the members share names their union; failing that, where it is used."""
        classes = {member.cls for member in members}
        base = members[0].cls.__mro__[1]
        return (
            self.name(base) if set(base.__subclasses__()) == classes else owner + field[0].upper() + field[1:]
        )

    def _leaf(self, members: list[mi.Type]) -> Any:
        match members:
            case [mi.EnumType(cls=enum)] if any("." in str(member.value) for member in enum):
                return str  # No GraphQL enum can spell `seat.awaited`, and both APIs should.
            case [mi.EnumType(cls=enum)]:
                name = self.name(enum)
                if not self.has(name, enum):
                    self.keep(name, enum, strawberry.enum(enum, name=name, description=description_of(enum)))
                return enum
            case [mi.IntType(), mi.StrType()]:
                return strawberry.ID
            case [scalar]:
                return SCALARS[type(scalar)]
        raise TypeError(f"{members} cannot be served")


def _with_limits(field: Field) -> str | None:
    notes = [field.description or ""]
    match alternatives(field.type)[0]:
        case [mi.IntType(ge=int(least), le=int(most))]:
            notes.append(f"From {least} to {most}.")
        case [mi.StrType(max_length=int(most))]:
            notes.append(f"Up to {most} characters.")
        case [mi.ListType(max_length=int(most))]:
            notes.append(f"Up to {most} items.")
        case [mi.BytesType()]:
            notes.append("In base64.")
    if field.has_default and field.default not in (None, []):
        notes.append(f"By default {msgspec.json.encode(field.default).decode()}.")
    return " ".join(notes).strip() or None

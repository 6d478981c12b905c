"""Strawberry types made from their definitions, as its integrations make them.

Its decorators build a dataclass for each type, which for a thousand types would double the time to start.
"""

from collections.abc import Callable, Iterable
from functools import cache
from operator import attrgetter
from typing import Any

import strawberry
from msgspec import UNSET
from strawberry.annotation import StrawberryAnnotation
from strawberry.schema_directives import OneOf
from strawberry.types.base import StrawberryContainer, StrawberryObjectDefinition, has_object_definition
from strawberry.types.field import StrawberryField
from strawberry.types.union import StrawberryUnion

from hantei.api.graphql import global_ids
from hantei.api.graphql.global_ids import Keyed


class PlainField(StrawberryField):
    """A field with no resolver, whose type has nothing generic or lazy to work out again and again."""

    def __init__(
        self,
        name: str,
        annotation: Any,
        description: str | None,
        attribute: str = "",
        *,
        omissible: bool = False,
    ) -> None:
        super().__init__(name, name, description=description, default=strawberry.UNSET)
        self.attribute = attribute
        """Where a record keeps it. An event has been stamped, and so is a dict, keyed by the field's name."""
        self.omissible = omissible
        """Whether REST may leave it out. GraphQL then has a null."""
        self._type = _resolved(annotation)

    def resolve_type(self, *, type_definition: StrawberryObjectDefinition | None = None) -> Any:
        return self._type

    def get_result(self, source: Any, *_: object, **__: object) -> Any:
        if type(source) is not Keyed:
            value = source.get(self.name) if isinstance(source, dict) else attrgetter(self.attribute)(source)
            return None if value is UNSET else value
        value = self.get_result(source.value)
        if not _holds_objects(self._type):
            return value
        return global_ids.keyed(value, global_ids.of_value(f"{source.key}/{self.name}", value))


class GlobalIdField(PlainField):
    def __init__(self, *, optional: bool) -> None:
        annotation = strawberry.ID | None if optional else strawberry.ID
        super().__init__(global_ids.FIELD, annotation, global_ids.DESCRIPTION)

    def get_result(self, source: Any, *_: object, **__: object) -> Any:
        return source.key if type(source) is Keyed else None


def output_type(
    name: str,
    description: str | None,
    fields: Iterable[StrawberryField],
    *,
    interface: Any = None,
    is_type_of: Callable[..., bool] | None = None,
) -> Any:
    interfaces = [interface.__strawberry_definition__] if interface else []
    return _define(name, description, fields, interfaces=interfaces, is_type_of=is_type_of)


def interface_type(
    name: str, description: str | None, fields: Iterable[StrawberryField], resolve_type: Callable[..., str]
) -> Any:
    return _define(name, description, fields, is_interface=True, resolve_type=resolve_type)


def input_type(
    name: str, description: str | None, fields: Iterable[StrawberryField], *, one_of: bool = False
) -> Any:
    """Resolvers get its values as the plain data that was sent."""
    directives = [OneOf()] if one_of else []
    return _define(name, description, fields, is_input=True, directives=directives, from_input=_as_sent)


def _define(name: str, description: str | None, fields: Iterable[StrawberryField], **particulars: Any) -> Any:
    cls: Any = type(name, (), {})
    usual: dict[str, Any] = {
        "is_input": False,
        "is_interface": False,
        "interfaces": [],
        "extend": False,
        "directives": [],
        "is_type_of": None,
        "resolve_type": None,
    }
    cls.__strawberry_definition__ = StrawberryObjectDefinition(
        name=name, origin=cls, description=description, fields=list(fields), **usual | particulars
    )
    return cls


def _as_sent(cls: type, value: Any, context: object) -> Any:
    return value


def _holds_objects(kind: Any) -> bool:
    if isinstance(kind, StrawberryContainer):
        return _holds_objects(kind.of_type)
    return isinstance(kind, StrawberryUnion) or has_object_definition(kind)


@cache
def _resolved(annotation: Any) -> Any:
    return StrawberryAnnotation(annotation).resolve()

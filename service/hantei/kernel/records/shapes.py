"""The types that cross the API, with their descriptions, from which each surface is derived."""

import ast
import inspect
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import Any, get_type_hints

from msgspec import NODEFAULT, Struct
from msgspec import inspect as mi

from hantei.kernel.records.model import Model


@dataclass(frozen=True)
class Field:
    name: str
    """As it is spelled on the wire."""
    attribute: str
    type: mi.Type
    required: bool
    default: Any
    description: str | None

    @property
    def has_default(self) -> bool:
        """Whether leaving it out stands for a value, as it does not for a field that is then `UNSET`."""
        return self.default is not NODEFAULT

    def is_always_there(self, *, is_input: bool) -> bool:
        """An answer leaves out only a field that is `UNSET`, for which msgspec reports no default."""
        return self.required or (self.has_default and not is_input)


_shapes: dict[Any, mi.Type] = {}


def shape_of(annotation: Any) -> mi.Type:
    if annotation not in _shapes:
        learn_shapes([annotation])
    return _shapes[annotation]


def learn_shapes(annotations: Iterable[Any]) -> None:
    """Many at once cost far less than one by one, since the types that they share are read once."""
    new = list(dict.fromkeys(each for each in annotations if each not in _shapes))
    _shapes.update(zip(new, mi.multi_type_info(new), strict=True))


_fields: dict[type, list[Field]] = {}


def fields_of(shape: mi.StructType) -> list[Field]:
    """A field is described by the string below it, or else by its type's `Meta(description=...)`."""
    if shape.cls not in _fields:
        _fields[shape.cls] = [
            Field(
                name=field.encode_name,
                attribute=field.name,
                type=field.type,
                required=field.required,
                default=field.default if field.default_factory is NODEFAULT else field.default_factory(),
                description=next(
                    iter(docstrings(shape.cls, field.name)), marks_of(field.type).get("description")
                ),
            )
            for field in shape.fields
        ]
    return _fields[shape.cls]


def struct_shape(cls: type[Struct]) -> mi.StructType:
    shape = shape_of(cls)
    assert isinstance(shape, mi.StructType)
    return shape


def description_of(cls: type) -> str | None:
    doc = vars(cls).get("__doc__")
    return inspect.cleandoc(doc) if doc else None


def bare(shape: mi.Type) -> mi.Type:
    return bare(shape.type) if isinstance(shape, mi.Metadata) else shape


def alternatives(shape: mi.Type) -> tuple[list[mi.Type], bool]:
    """What a type can be besides null, and whether it can be null."""
    shape = bare(shape)
    members = [bare(member) for member in shape.types] if isinstance(shape, mi.UnionType) else [shape]
    present = [member for member in members if not isinstance(member, mi.NoneType)]
    return present, len(present) < len(members)


def result_of(query: type) -> type[Model]:
    """The type that a query's `answer` returns."""
    result: type[Model] = get_type_hints(query.answer)["return"]  # type: ignore[attr-defined]
    return result


def reachable(roots: Iterable[type[Struct]]) -> Iterator[mi.StructType | mi.EnumType]:
    """Every record and enum that these records are made of, once each."""
    seen: set[type] = set()
    waiting = [shape_of(root) for root in roots]
    while waiting:
        for shape in alternatives(waiting.pop())[0]:
            if isinstance(shape, mi.CollectionType):
                waiting.append(shape.item_type)
            elif isinstance(shape, mi.StructType | mi.EnumType) and shape.cls not in seen:
                seen.add(shape.cls)
                yield shape
                if isinstance(shape, mi.StructType):
                    waiting += [field.type for field in shape.fields]


def marks_of(shape: mi.Type) -> dict[str, Any]:
    """What the `Meta`s of a type say besides its bounds. The outermost has the last word."""
    if isinstance(shape, mi.Metadata):
        return marks_of(shape.type) | (shape.extra_json_schema or {}) | (shape.extra or {})
    if isinstance(shape, mi.UnionType):
        return next(filter(None, map(marks_of, shape.types)), {})
    return {}


def docstrings(cls: type, field: str = "") -> list[str]:
    """The strings below a field, or at the head of the class: the English, and then any Japanese."""
    owners = cls.__mro__ if field else [each for each in cls.__mro__ if each.__doc__ == cls.__doc__]
    docs = (_docs_in(owner.__module__).get((owner.__name__, field)) for owner in owners)
    return next(filter(None, docs), [])


@cache
def _docs_in(module: str) -> dict[tuple[str, str], list[str]]:
    if module.split(".")[0] in ("builtins", "msgspec", "typing"):
        return {}
    docs: dict[tuple[str, str], list[str]] = defaultdict(list)
    for cls in ast.parse(inspect.getsource(sys.modules[module])).body:
        if isinstance(cls, ast.ClassDef):
            described: str | None = ""
            for statement in cls.body:
                match statement:
                    case ast.AnnAssign(target=ast.Name(id=name)):
                        described = name
                    case ast.Expr(value=ast.Constant(str(doc))) if described is not None:
                        docs[cls.name, described].append(inspect.cleandoc(doc))
                    case _:
                        described = None
    return docs

"""Mixes a generated input with one that is accepted, so that it gets past the first rule."""

import re
import zlib
from collections.abc import Collection, Mapping
from typing import Any, Final, TypeVar

import graphql

from hantei.api.graphql.examples import as_graphql_input
from hantei.api.operation import Operation
from hantei.kernel.records.shapes import fields_of, marks_of, struct_shape
from hantei.testing.schemathesis.tables import Table

T = TypeVar("T")

PLAYER_SEAT: Final = "seat-1"
_ID: Final = re.compile(r"[a-z]+-[0-9]+")
_LEFT_TO_REST: Final = ("expectedRevision", "idempotencyKey")


def mixed(generated: Mapping[str, T], real: Mapping[str, T], ids: Collection[str], case: str) -> dict[str, T]:
    """A quarter of cases stay as generated, a quarter get real ids, and half keep one field at most.

    The text of the case decides, so that Schemathesis can repeat and shrink it.
    """
    draw, kind = divmod(zlib.crc32(case.encode("utf-8", "replace")), 4)
    free = [name for name in generated if name not in ids and name != "realDice"]
    if kind == 0 or not real:
        return dict(generated)
    kept = free if kind == 1 else free[draw % (len(free) + 1) :][:1]
    return dict(real) | {name: generated[name] for name in kept}


def real_input(operation: Operation, table: Table) -> tuple[dict[str, Any], set[str]]:
    """The table's example, or else the ids that every demo has; and the fields that hold ids."""
    assert operation.body
    fields = fields_of(struct_shape(operation.body))
    kinds = {field.name: kind for field in fields if (kind := marks_of(field.type).get("refers_to"))}
    real = table.example or {
        field.name: f"{kinds[field.name]}-1" for field in fields if field.required and field.name in kinds
    }
    return real, {*kinds, *(name for name, value in real.items() if _is_id(value))}


def seated_document(text: str, operation: Operation, table: Table, field: graphql.GraphQLField) -> str:
    """A generated GraphQL document, pointed at a table."""
    return graphql.print_ast(graphql.visit(graphql.parse(text), _Seating(text, operation, table, field)))


class _Seating(graphql.Visitor):
    def __init__(self, text: str, operation: Operation, table: Table, field: graphql.GraphQLField) -> None:
        super().__init__()
        self._text, self._operation, self._table, self._field = text, operation, table, field

    def enter_argument(self, node: graphql.ArgumentNode, *_: object) -> object:
        name, value = node.name.value, node.value
        if name in _LEFT_TO_REST:
            return graphql.REMOVE
        if real := {"session": self._table.id, "id": self._table.id, "seat": PLAYER_SEAT}.get(name):
            value = graphql.StringValueNode(value=real)
        elif name == "input" and isinstance(value, graphql.ObjectValueNode):
            value = self._input(value)
        return graphql.ArgumentNode(name=node.name, value=value)

    def _input(self, generated: graphql.ObjectValueNode) -> graphql.ObjectValueNode:
        assert self._operation.body
        real, ids = real_input(self._operation, self._table)
        record = graphql.assert_input_object_type(graphql.get_named_type(self._field.args["input"].type))
        literals = {
            name: graphql.ObjectFieldNode(name=graphql.NameNode(value=name), value=literal)
            for name, value in as_graphql_input(real, struct_shape(self._operation.body)).items()
            if (literal := graphql.value_to_literal(value, record.fields[name].type))
        }
        own = {field.name.value: field for field in generated.fields}
        fields = mixed(own, literals, ids, self._text)
        required = {name: own[name] for name in own if graphql.is_required_input_field(record.fields[name])}
        return graphql.ObjectValueNode(fields=tuple((required | fields).values()))


def _is_id(value: object) -> bool:
    if isinstance(value, list):
        return bool(value) and all(map(_is_id, value))
    return isinstance(value, str) and bool(_ID.fullmatch(value))

"""What a ruleset's public types must be like for both APIs to serve them faithfully."""

import keyword
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec import inspect as mi

from hantei.kernel.records.shapes import (
    alternatives,
    description_of,
    fields_of,
    marks_of,
    reachable,
    result_of,
    struct_shape,
)
from hantei.kernel.ruleset import AnyRuleset
from hantei.kernel.state.event import STAMPED
from hantei.kernel.state.game import Character, Game, Step

INT32 = range(-(2**31), 2**31)
SERVED = (mi.BoolType, mi.IntType, mi.FloatType, mi.StrType, mi.BytesType, mi.EnumType, mi.StructType)


def contract_faults(ruleset: AnyRuleset) -> list[str]:
    queries = [*ruleset.queries.values(), *ruleset.session_queries.values()]
    inputs: list[type[Struct]] = [ruleset.options, *ruleset.commands.values(), *queries]
    outputs: list[type[Struct]] = [ruleset.view, *ruleset.events.values(), *map(result_of, queries)]
    if shelf := ruleset.shelf:
        inputs.append(shelf.upload)
        outputs += [shelf.work, shelf.summary]
    if file := ruleset.character_file:
        inputs.append(file)
        outputs.append(file)
    return [
        *_rule_faults(ruleset),
        *_name_clashes(reachable(inputs)),
        *_name_clashes(reachable(outputs)),
        *(fault for shape in reachable(inputs + outputs) for fault in _shape_faults(shape)),
        *(fault for shape in reachable(inputs) for fault in _unbounded(shape)),
        *(
            f"{shape.cls.__name__} is state, and is served"
            for shape in reachable(outputs)
            if issubclass(shape.cls, Game | Step | Character)
        ),
        *_event_faults(ruleset),
    ]


def _rule_faults(ruleset: AnyRuleset) -> Iterator[str]:
    requests = [*ruleset.commands.values(), *ruleset.queries.values(), *ruleset.session_queries.values()]
    cited = {rule for request in requests for rule in request.rules}
    yield from (f"no command or query carries out {rule}" for rule in ruleset.rules if rule not in cited)
    cited |= {reason.rule for reason in ruleset.reasons if reason.rule}
    yield from (f"{rule} is cited, and not in rules.toml" for rule in sorted(cited - set(ruleset.rules)))
    codes = Counter(reason.code for reason in ruleset.reasons)
    yield from (f"two reasons have the code {code}" for code, count in codes.items() if count > 1)


def _name_clashes(shapes: Iterable[mi.StructType | mi.EnumType]) -> Iterator[str]:
    names = Counter(
        (shape.cls.__module__.startswith("hantei.kernel"), shape.cls.__name__) for shape in shapes
    )
    return (f"two types are called {name}" for (_, name), count in names.items() if count > 1)


def _shape_faults(shape: mi.StructType | mi.EnumType) -> Iterator[str]:
    owner = shape.cls.__name__
    if not description_of(shape.cls):
        yield f"{owner} has no docstring"
    if isinstance(shape, mi.EnumType):
        yield from (f"{member!r} is not its own name" for member in shape.cls if member.value != member.name)
        return
    if shape.cls.__struct_config__.omit_defaults:
        yield f"{owner} omits fields that the contracts promise"
    for field in fields_of(shape):
        if not field.description:
            yield f"{owner}.{field.name} is not described"
        if keyword.iskeyword(field.name):
            yield f"{owner}.{field.name} is a keyword"
        if marks_of(field.type).get("file"):
            continue
        members = alternatives(field.type)[0]
        while isinstance(members[0], mi.ListType):
            members = alternatives(members[0].item_type)[0]
        records = [member for member in members if isinstance(member, mi.StructType)]
        if len(members) > 1 and records == members:
            yield from _field_clashes(records)
        elif len(members) > 1 or not isinstance(members[0], SERVED):
            yield f"{owner}.{field.name} is of a type that GraphQL lacks"


def _unbounded(shape: mi.StructType | mi.EnumType) -> Iterator[str]:
    if isinstance(shape, mi.StructType):
        for field in fields_of(shape):
            if not _is_bounded(field.type):
                yield f"{shape.cls.__name__}.{field.name} has no stated limit"


def _is_bounded(shape: mi.Type) -> bool:
    match alternatives(shape)[0][0]:
        case mi.IntType(ge=least, le=most):
            return least is not None and most is not None and least in INT32 and most in INT32
        case mi.StrType(max_length=None) | mi.BytesType(max_length=None) | mi.ListType(max_length=None):
            return False
        case mi.ListType(item_type=item):
            return _is_bounded(item)
    return True


def _event_faults(ruleset: AnyRuleset) -> Iterator[str]:
    shapes = [struct_shape(event) for event in ruleset.events.values()]
    for shape in shapes:
        taken = STAMPED & {field.name for field in fields_of(shape)}
        yield from (f"{shape.cls.__name__}.{name} is a field of every event" for name in sorted(taken))
    yield from _field_clashes(shapes)


def _field_clashes(members: list[mi.StructType]) -> Iterator[str]:
    """One field name with two types among a union's members breaks a client's query that selects both."""
    first: dict[str, tuple[str, Any]] = {}
    for member in members:
        for field in fields_of(member):
            owner, expected = first.setdefault(field.name, (member.cls.__name__, _graphql_type(field.type)))
            if _graphql_type(field.type) != expected:
                yield f"{member.cls.__name__}.{field.name} and {owner}.{field.name} differ in type"


def _graphql_type(shape: mi.Type) -> object:
    members, nullable = alternatives(shape)
    if isinstance(members[0], mi.ListType):
        return [_graphql_type(members[0].item_type)], nullable
    return [getattr(member, "cls", type(member)) for member in members], nullable

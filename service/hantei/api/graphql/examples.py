"""An action's example and options as GraphQL takes them, which differs from REST for tagged inputs."""

from functools import cache
from typing import Any

from msgspec import inspect as mi
from msgspec.structs import replace

from hantei.kernel.inputs import one_of_key
from hantei.kernel.records.shapes import alternatives, fields_of, reachable, struct_shape
from hantei.kernel.requests.actions import Action
from hantei.kernel.requests.offer import ChoiceKind
from hantei.kernel.ruleset import AnyRuleset


def in_graphql_shape(action: Action, ruleset: AnyRuleset) -> Action:
    if _has_tags(ruleset, action.command):
        shape = struct_shape(ruleset.commands[action.command])
        action.example = as_graphql_input(action.example, shape)
        types = {field.name: field.type for field in fields_of(shape)}
        for choice in action.choices:
            for place, option in enumerate(choice.options):
                if choice.kind is ChoiceKind.SOME:
                    (value,) = as_graphql_input([option.value], types[choice.field])
                else:
                    value = as_graphql_input(option.value, types[choice.field])
                choice.options[place] = replace(option, value=value)
    return action


def as_graphql_input(data: Any, shape: mi.Type) -> Any:
    members = alternatives(shape)[0]
    match data, members[0]:
        case list(), mi.ListType(item_type=item):
            return [as_graphql_input(each, item) for each in data]
        case dict(), mi.StructType():
            records = [member for member in members if isinstance(member, mi.StructType)]
            record = next(
                (each for each in records if each.tag == data.get(each.tag_field or "")), records[0]
            )
            types = {field.name: field.type for field in fields_of(record)}
            content = {
                name: as_graphql_input(value, types[name]) if name in types else value
                for name, value in data.items()
                if name != record.tag_field
            }
            return {one_of_key(record): content if record.fields else True} if len(records) > 1 else content
    return data


@cache
def _has_tags(ruleset: AnyRuleset, command: str) -> bool:
    return any(getattr(shape, "tag_field", None) for shape in reachable([ruleset.commands[command]]))

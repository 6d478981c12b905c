"""Partial matching of expected data against an answer. Each difference is a sentence that names its place."""

import json
from collections.abc import Iterator
from typing import Any, Final

PICKED_BY: Final = ("name", "id", "field", "value")
LONGEST_QUOTE: Final = 400


def assert_matches(expected: Any, actual: Any, path: str = "$") -> None:
    """Fail unless JSON data has at least what is expected, as a scenario's step judges it."""
    __tracebackhide__ = True
    if found := list(differences(expected, actual, path)):
        raise AssertionError("\n".join(found))


def differences(expected: Any, actual: Any, path: str) -> Iterator[str]:
    match expected, actual:
        case dict(), list():
            for key, wanted in expected.items():
                yield from _differences_of_list(key, wanted, actual, path)
        case dict(), dict():
            for key, wanted in expected.items():
                if key in actual:
                    yield from differences(wanted, actual[key], f"{path}.{key}")
                else:
                    yield f"{path} has no {key}, only {quoted(list(actual))}"
        case list(), list() if len(expected) == len(actual):
            for place, (wanted, item) in enumerate(zip(expected, actual, strict=True)):
                yield from differences(wanted, item, f"{path}[{place}]")
        case list(), list():
            yield f"{path} has length {len(actual)}, not {len(expected)}: {quoted(actual)}"
        case _ if actual != expected or isinstance(expected, bool) != isinstance(actual, bool):
            yield f"{path} is {quoted(actual)}, not {quoted(expected)}"


def differences_in_order(expected: list[dict[str, Any]], events: list[Any]) -> Iterator[str]:
    """Each expected event must come after the one before it, with any others between."""
    start = 0
    for wanted in expected:
        places = [place for place, event in enumerate(events) if _matches(wanted, event)]
        if later := [place for place in places if place >= start]:
            start = later[0] + 1
        elif places:
            yield f"events has no {quoted(wanted)} after its {events[start - 1]['type']}: {_types(events)}"
        elif alike := [event for event in events[start:] if event["type"] == wanted.get("type")]:
            yield from _differences_of_nearest(wanted, alike, f"events.{wanted['type']}")
        else:
            yield f"events has no {quoted(wanted)}: {_types(events)}"


def differences_among(expected: list[dict[str, Any]], actions: list[Any]) -> Iterator[str]:
    """Each expected action must be one of these, in any order."""
    for wanted in expected:
        if alike := [action for action in actions if action["command"] == wanted["command"]]:
            yield from _differences_of_nearest(wanted, alike, f"actions.{wanted['command']}")
        else:
            yield f"actions has no {wanted['command']}"


def quoted(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False, default=repr)
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "…"


def _matches(expected: Any, actual: Any) -> bool:
    return not any(differences(expected, actual, "$"))


def _types(events: list[Any]) -> str:
    return quoted([event["type"] for event in events])


def _differences_of_nearest(expected: Any, candidates: list[Any], path: str) -> list[str]:
    return min((list(differences(expected, each, path)) for each in candidates), key=len)


def _differences_of_list(key: str, wanted: Any, items: list[Any], path: str) -> Iterator[str]:
    if key == "@length":
        if len(items) != wanted:
            yield f"{path} has length {len(items)}, not {quoted(wanted)}: {quoted(items)}"
    elif key in ("@has", "@lacks"):
        for each in wanted if isinstance(wanted, list) else [wanted]:
            found = any(_matches(each, item) for item in items)
            if found != (key == "@has"):
                yield f"{path} {'has' if found else 'lacks'} {quoted(each)}: {quoted(items)}"
            elif key == "@lacks" and (unknown := _fields_of_none(each, items)):
                yield f"{path} has no item with a field {unknown[0]}, so it could never have {quoted(each)}"
    elif picked := [item for item in items if key in _keys_of(item)]:
        yield from differences(wanted, picked[0], f"{path}.{key}")
    else:
        yield f"{path} has no {key}, only {quoted([(_keys_of(item) or [item])[0] for item in items])}"


def _fields_of_none(wanted: Any, items: list[Any]) -> list[str]:
    """Misspelt fields. Items with a `type` differ in their fields, so nothing can be told from those."""
    if not (isinstance(wanted, dict) and items) or "type" in wanted:
        return []
    return [name for name in wanted if not any(isinstance(item, dict) and name in item for item in items)]


def _keys_of(item: Any) -> list[str]:
    return [str(item[by]) for by in PICKED_BY if by in item] if isinstance(item, dict) else []

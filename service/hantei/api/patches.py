"""The difference between two of one seat's views, as a JSON Patch (RFC 6902).

It is made from the views and never from state, so it can tell the seat nothing that they do not.
"""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from itertools import takewhile
from typing import Any

import msgspec

from hantei.kernel import Model


class ViewMode(StrEnum):
    """How much of the view an answer has: all of it, none, or a `patch` to the seat's view before."""

    WHOLE = "whole"
    NONE = "none"
    CHANGES = "changes"


class PatchOperation(Model):
    """One step of a JSON Patch (RFC 6902) to the view as REST gives it."""

    op: str
    """`add`, `remove` or `replace`."""
    path: str
    """A JSON Pointer into the view."""
    value: Any = None
    """What to put there; null for `remove`."""


def patch_between(old: Any, new: Any) -> list[PatchOperation]:
    """Both are plain data, as `msgspec.to_builtins` gives it."""
    return _changes(old, new, "")


def _changes(old: Any, new: Any, path: str) -> list[PatchOperation]:
    if old == new:
        return []
    whole = [PatchOperation("replace", path, new)]
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        # The names are those of records' fields, which a pointer need not escape.
        steps = [step for name in new for step in _changes(old[name], new[name], f"{path}/{name}")]
    elif isinstance(old, list | tuple) and isinstance(new, list | tuple):
        steps = list(_list_changes(old, new, path))
    else:
        return whole
    return (
        min(steps, whole, key=lambda each: len(msgspec.json.encode(each)))
        if path and len(steps) > 1
        else steps
    )


def _list_changes(old: Sequence[Any], new: Sequence[Any], path: str) -> Iterator[PatchOperation]:
    """Between the ends that the lists share, items are paired off, and the rest are removed or added."""
    start = _shared(old, new)
    end = _shared(old[start:][::-1], new[start:][::-1])
    gone, come = old[start : len(old) - end], new[start : len(new) - end]
    for place, (before, after) in enumerate(zip(gone, come, strict=False), start):
        yield from _changes(before, after, f"{path}/{place}")
    for _ in gone[len(come) :]:
        yield PatchOperation("remove", f"{path}/{start + len(come)}")
    for place, item in enumerate(come[len(gone) :], start + len(gone)):
        yield PatchOperation("add", f"{path}/{place}", item)


def _shared(one: Sequence[Any], other: Sequence[Any]) -> int:
    """How many items two lists begin with alike."""
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))

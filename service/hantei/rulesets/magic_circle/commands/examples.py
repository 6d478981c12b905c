"""Filling in the examples of the action list, so that each is accepted as it stands."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from hantei.kernel import Command, refusal_of

from ..state import MagicCircle
from ..view import MagicCircleView

C = TypeVar("C", bound=Command[MagicCircle, MagicCircleView])

_KANJI_DIGITS = str.maketrans("0123456789", "〇一二三四五六七八九")


def placeholder(view: MagicCircleView, stem: str) -> str:
    """A Japanese word that nothing at the table is called yet, for the player to type over."""
    numbered = (stem + str(number).translate(_KANJI_DIGITS) for number in count(1))
    return next(name for name in numbered if name not in view.keys_in_use)


def first_allowed(view: MagicCircleView, *candidates: C) -> C:
    """The first command that the rules allow; failing that the first, whose refusal says why."""
    return next((each for each in candidates if not refusal_of(each, view)), candidates[0])


def as_many_as_allowed(view: MagicCircleView, command: Callable[[list[str]], C], items: Sequence[str]) -> C:
    """The command with all these items, less those that the rules would refuse it for."""
    if not refusal_of(everything := command(list(items)), view):
        return everything
    chosen: list[str] = []
    for item in items:
        if not refusal_of(command([*chosen, item]), view):
            chosen.append(item)
    return command(chosen)

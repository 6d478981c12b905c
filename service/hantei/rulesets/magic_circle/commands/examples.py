"""Filling in the examples of the action list, so that each is accepted as it stands."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TypeVar

from hantei.kernel import Command, Text, localised, refusal_of

from ..rules.names import key
from ..state import MagicCircle
from ..view import MagicCircleView

C = TypeVar("C", bound=Command[MagicCircle, MagicCircleView])

NEW_ELEMENT = Text("New element", "新要素")
UNIVERSAL_ELEMENT = Text("Universal element", "万能要素")
OPPORTUNITY = Text("Opportunity", "好機")
ADVERSITY = Text("Adversity", "逆境")

_KANJI_DIGITS = str.maketrans("0123456789", "〇一二三四五六七八九")


def placeholder(view: MagicCircleView, stem: Text, *, any_phrase: bool = False) -> str:
    """A name that nothing at the table has yet, for the player to type over.

    It is in the asker's language, unless MC-3 wants a Japanese word.
    """
    for number in count(1):
        name = stem.ja + str(number).translate(_KANJI_DIGITS)
        if any_phrase or view.options.any_language:
            name = localised(f"{stem.en} {number}", name)
        if key(name) not in view.keys_in_use:
            break
    return name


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

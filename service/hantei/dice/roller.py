"""Where a roll's dice come from."""

import secrets
from collections.abc import Callable, Sequence
from typing import Annotated

from msgspec import Meta

from hantei.dice.limits import MAX_DRAWS, MAX_SIDES
from hantei.dice.refusals import SUPPLIED_DICE_MISFIT, field_refusal, too_many
from hantei.kernel import Model, Refused, Text

FaceSource = Callable[[int, int], list[int]]
"""Gives the faces of so many dice with so many sides."""

DICE_IN_ALL = Text("dice in one command", "1回のコマンドで振るダイスの数")


class ChatDie(Model):
    """One die of a chat roll."""

    sides: Annotated[int, Meta(ge=1, le=MAX_SIDES)]
    """How many sides it has."""
    value: Annotated[int, Meta(ge=1, le=MAX_SIDES)]
    """The face that came up."""


def random_faces(count: int, sides: int) -> list[int]:
    """Fair dice from the operating system: one number, read as `count` digits in base `sides`."""
    number = secrets.randbelow(sides**count)
    faces = []
    for _ in range(count):
        number, digit = divmod(number, sides)
        faces.append(digit + 1)
    return faces


class Roller:
    """Rolls one line's dice, remembers them, and stops a line that would roll for ever."""

    __slots__ = ("_limit", "_source", "rolled")

    def __init__(self, source: FaceSource = random_faces, limit: int = MAX_DRAWS) -> None:
        self._source = source
        self._limit = limit
        self.rolled: list[ChatDie] = []

    def roll(self, count: int, sides: int = 6) -> list[int]:
        self.check_limit(count)
        faces = self._source(count, sides)
        self.rolled += [ChatDie(sides, face) for face in faces]
        return faces

    def die(self, sides: int = 6) -> int:
        return self.roll(1, sides)[0]

    def check_limit(self, count: int) -> None:
        if len(self.rolled) + count > self._limit:
            raise too_many(DICE_IN_ALL, self._limit)


class SuppliedDice:
    """A source of dice that a caller has already rolled, which must be just those that the line calls for."""

    def __init__(self, dice: Sequence[ChatDie]) -> None:
        self._dice = dice
        self._used = 0

    def __call__(self, count: int, sides: int) -> list[int]:
        return [self._next(sides) for _ in range(count)]

    def check_all_used(self) -> None:
        if self._used < len(self._dice):
            raise self._refusal(
                "dice", Text("it rolls {used} dice, not {sent}", "振るダイスは{sent}個ではなく{used}個です")
            )

    def _next(self, sides: int) -> int:
        if self._used == len(self._dice):
            short = Text("it needs a D{sides} after these {sent}", "{sent}個のあとに D{sides} が必要です")
            raise self._refusal("dice", short, sides=sides)
        die, place = self._dice[self._used], f"dice[{self._used}]"
        if die.sides != sides:
            other = Text("it rolls a D{sides} here", "ここで振るのは D{sides} です")
            raise self._refusal(f"{place}.sides", other, sides=sides)
        if die.value > sides:
            faceless = Text("a D{sides} cannot show {face}", "D{sides} に {face} の目はありません")
            raise self._refusal(f"{place}.value", faceless, sides=sides, face=die.value)
        self._used += 1
        return die.value

    def _refusal(self, field: str, problem: Text, **values: int) -> Refused:
        told = problem.format(used=self._used, sent=len(self._dice), **values)
        return field_refusal(field, SUPPLIED_DICE_MISFIT, problem=told)

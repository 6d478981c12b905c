"""What every command is once it has been read, and what comes of rolling it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from hantei.dice.limits import MAX_ANSWER
from hantei.dice.refusals import too_many
from hantei.dice.roller import Roller
from hantei.kernel import Text


class Outcome(NamedTuple):
    text: str
    success: bool = False
    failure: bool = False
    critical: bool = False
    fumble: bool = False

    def after(self, *working: object) -> "Outcome":
        """This verdict as the last step of some working."""
        return self._replace(text=steps(*working, self.text))


SUCCESS = Outcome("成功", success=True)
FAILURE = Outcome("失敗", failure=True)


class Rollable(Protocol):
    """A command that has been read. It never changes, so it may be rolled any number of times."""

    @property
    def min_dice(self) -> int:
        """How many dice it rolls when none of them calls for another."""

    def roll(self, roller: Roller) -> Outcome: ...


@dataclass(frozen=True, slots=True)
class Reply:
    """A command that is answered without dice: a calculation, or a complaint that chat clients show."""

    text: str
    min_dice: int = 0

    def roll(self, roller: Roller) -> Outcome:
        return Outcome(self.text)


class LeftOut(Reply):
    """BCDice has this command and Hantei does not, on purpose. The text says why."""

    __slots__ = ()


def steps(*working: object) -> str:
    return " ＞ ".join(map(str, working))


def comma_separated(numbers: Iterable[object]) -> str:
    return ",".join(map(str, numbers))


def signed(modifier: int) -> str:
    """A modifier as it follows something else: `+2`, `-1`, or nothing."""
    return f"{modifier:+}" if modifier else ""


def join_limited(parts: Iterable[str], separator: str) -> str:
    """The parts of a long answer, refused as soon as there is too much of it."""
    kept, length = [], -len(separator)
    for part in parts:
        length += len(separator) + len(part)
        if length > MAX_ANSWER:
            raise too_many(Text("characters in the result", "結果の文字数"), MAX_ANSWER)
        kept.append(part)
    return separator.join(kept)

"""One command several times over: `x3 2D6`."""

import re
from dataclasses import dataclass
from typing import Self

from hantei.dice.limits import MAX_REPEATS
from hantei.dice.normalization import normalize, split_secret_prefix
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome, Reply, Rollable, join_limited

PREFIX = "(REPEAT|REP|X)[0-9]"
HELP = {"x3 2D6": "コマンドを3回繰り返します"}

_HEAD = re.compile(f"{PREFIX}+")


@dataclass(frozen=True, slots=True)
class Repetition:
    """A request to repeat a line, which has yet to be read."""

    times: int
    line: str

    @classmethod
    def at_start_of(cls, line: str) -> Self | None:
        words = line.split(maxsplit=1)
        head = _HEAD.fullmatch(normalize(words[0])) if len(words) == 2 else None
        return cls(int(head.string[head.end(1) :]), words[1]) if head else None

    def complaint(self) -> Reply | None:
        if _HEAD.match(normalize(split_secret_prefix(self.line)[1])):
            return Reply("Repeatコマンドの重複はできません")
        if not 1 <= self.times <= MAX_REPEATS:
            return Reply(f"繰り返し回数は1以上、{MAX_REPEATS}以下としてください")
        return None

    def not_a_command(self) -> Reply:
        return Reply(f"繰り返し対象のコマンドが実行できませんでした ({self.line})")


@dataclass(frozen=True, slots=True)
class Repeat:
    times: int
    command: Rollable

    @property
    def min_dice(self) -> int:
        return self.times * self.command.min_dice

    def roll(self, roller: Roller) -> Outcome:
        results = (f"#{turn}\n{self.command.roll(roller).text}" for turn in range(1, self.times + 1))
        return Outcome(join_limited(results, "\n\n"))

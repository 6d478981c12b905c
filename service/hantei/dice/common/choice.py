"""Picking from a list: `choice[a,b,c]`, `choice2(A-F)`, `choice a b c`. Items stay as they were typed."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

from hantei.dice.limits import MAX_CHOICES
from hantei.dice.normalization import normalize, widen_pattern
from hantei.dice.roller import Roller
from hantei.dice.rolls import Outcome, Reply, Rollable, steps

PREFIX = "CHOICE"
HELP = {
    "choice[剣,弓,魔法]": "1つを選びます",
    "choice2[A-F]": "重複なしで2つを選びます。A-F や 1-10 は範囲です",
}

_HEAD = re.compile(widen_pattern(rf"{PREFIX}([0-9]*)") + r"(.)(.*)", re.IGNORECASE | re.DOTALL)
_RANGE = re.compile(r"([0-9]{1,30})-([0-9]{1,30})|([A-Z])-([A-Z])")


class Style(NamedTuple):
    """How a list is written back."""

    opening: str
    between: str
    closing: str
    between_picks: str


_STYLES = {"[": Style("[", ",", "]", ", "), "(": Style("(", ",", ")", ", ")}
_SPACED = Style(" ", " ", "", " ")
_CLOSERS = {"[": "]］", "［": "］]", "「": "」", "(": ")）", "（": "）)"}
"""A list ends at its opener's own partner if it has one, so items may hold brackets of the other width."""


@dataclass(frozen=True, slots=True)
class Choice:
    picks: int
    items: tuple[str, ...]
    style: Style

    @property
    def min_dice(self) -> int:
        return self.picks

    def roll(self, roller: Roller) -> Outcome:
        style, left = self.style, list(self.items)
        picked = [left.pop(roller.die(len(left)) - 1) for _ in range(self.picks)]
        listing = style.opening + style.between.join(self.items) + style.closing
        heading = f"(choice{self.picks if self.picks > 1 else ''}{listing})"
        return Outcome(steps(heading, style.between_picks.join(picked)))


def read(line: str) -> tuple[Rollable, str] | None:
    """The choice that a line begins with, and the comment after it."""
    head = _HEAD.match(line)
    if not head:
        return None
    picks, opener, rest = int(head[1] or 1), head[2], head[3]
    if opener.isspace():
        style, items, comment = _SPACED, rest.split(), ""
    elif closer := next((closer for closer in _CLOSERS.get(opener, "") if closer in rest), None):
        end = _end_of_list(rest, opener, closer)
        listing, comment = rest[:end], rest[end + 1 :]
        parts = listing.split(",") if "," in listing else re.split("[，、]", listing)
        style, items = _STYLES[normalize(opener)], [item for part in parts if (item := part.strip())]
    else:
        return None

    offered = _expand_range(items[0]) if len(items) == 1 else items
    if picks > 0 and len(offered) > MAX_CHOICES:
        return Reply(f"項目数は{MAX_CHOICES}以下としてください"), comment.strip()
    if not 0 < picks <= len(offered):
        return None
    return Choice(picks, tuple(offered), style), comment.strip()


def _end_of_list(text: str, opener: str, closer: str) -> int:
    """Where the open bracket closes, past any pairs in the items. If it never does, the first closer."""
    depths = accumulate((character == opener) - (character == closer) for character in text)
    return next((at for at, depth in enumerate(depths) if depth < 0), text.index(closer))


def _expand_range(shorthand: str) -> Sequence[str]:
    """The items of `3-10` or `A-F`, as far as one past the limit; none if it is no range."""
    ends = _RANGE.fullmatch(normalize(shorthand))
    if not ends:
        return []
    if ends[1]:
        return [str(number) for number in range(int(ends[1]), int(ends[2]) + 1)[: MAX_CHOICES + 1]]
    if shorthand[0].islower() != shorthand[-1].islower():
        return []
    letters = map(chr, range(ord(ends[3]), ord(ends[4]) + 1))
    return [letter.lower() if shorthand[0].islower() else letter for letter in letters]

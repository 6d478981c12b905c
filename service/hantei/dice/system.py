"""A game system: the commands that it knows, and how a line of chat is read with them."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from hantei.dice.common import choice, repeat
from hantei.dice.cup import Cup
from hantei.dice.limits import MAX_LINE
from hantei.dice.reader import Mismatch
from hantei.dice.refusals import NOT_A_DICE_COMMAND, blame, too_many
from hantei.dice.rolls import Outcome, Rollable
from hantei.dice.typed import however_typed, readings, trimmed, without_secrecy
from hantei.kernel import Text


class Grammar(NamedTuple):
    """One kind of command."""

    opening: str
    """A pattern for how it begins."""
    read: Callable[[str], Rollable]
    """Reads a whole plain command, or raises `Mismatch`."""
    help: Mapping[str, str]
    """Examples, each with what it does."""


class Line(NamedTuple):
    """A line of chat that has been understood."""

    command: Rollable
    secret: bool
    comment: str

    def roll(self, cup: Cup) -> Outcome:
        cup.make_room(self.command.fewest_dice)
        return self.command.roll(cup)


@dataclass(frozen=True, kw_only=True, eq=False)
class System:
    id: str
    name: str
    sort_key: str
    """The name's reading, by which clients order their menus."""
    grammars: tuple[Grammar, ...]
    """In the order in which they are tried, and shown in the help."""

    def read(self, line: str) -> Line:
        """Understand a line, or refuse it. No die is rolled."""
        if len(line) > MAX_LINE:
            raise too_many(Text("characters in the line", "入力の文字数"), MAX_LINE)
        if understood := _remembered(self, trimmed(line)):
            return understood
        raise blame("command", NOT_A_DICE_COMMAND, system=self.id)

    @cached_property
    def command_pattern(self) -> str:
        """Matches the start of every command, so that a client need not send its other chat."""
        openings = [*(grammar.opening for grammar in self.grammars), choice.OPENING, repeat.OPENING]
        return "^[\\s\u3000\ufeff]*" + however_typed(f"S?({'|'.join(dict.fromkeys(openings))})")

    @cached_property
    def examples(self) -> dict[str, str]:
        sections = [*(grammar.help for grammar in self.grammars), choice.HELP, repeat.HELP, _HELP]
        return {example: meaning for section in sections for example, meaning in section.items()}

    @cached_property
    def help_message(self) -> str:
        """Each line is a command with its explanation as a comment, so any of them can be pasted."""
        return "".join(f"{example} … {meaning}\n" for example, meaning in self.examples.items())

    def _understand(self, line: str) -> Line | None:
        secret, line = without_secrecy(line)
        if not line or line[0].isspace():
            return None
        if repetition := repeat.Repetition.at_start_of(line):
            if complaint := repetition.complaint():
                return Line(complaint, secret, "")
            if once := self._understand(repetition.line):
                return Line(
                    repeat.Repeat(repetition.times, once.command), secret or once.secret, once.comment
                )
            return Line(repetition.not_a_command(), secret, "")
        if chosen := choice.read(line):
            return Line(chosen[0], secret, chosen[1])
        for command, comment in readings(line):
            if rollable := self._read_command(command):
                return Line(rollable, secret, comment)
        return None

    def _read_command(self, command: str) -> Rollable | None:
        for grammar in self.grammars:
            if re.match(grammar.opening, command):
                try:
                    return grammar.read(command)
                except Mismatch:
                    continue
        return None


_remembered = lru_cache(maxsize=1024)(System._understand)
"""Tables send the same few lines all evening."""

_HELP = {
    "S2D6": "先頭に S を付けるとシークレットダイスになります",
    "２Ｄ６＋３": "全角でも入力できます。空白より後ろはコメントです",
}

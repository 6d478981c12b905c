"""A game system: the commands that it knows, and how a line of chat is read with them."""

import re
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from hantei.dice.common import choice, repeat
from hantei.dice.common.grammars import common_grammars
from hantei.dice.common.sums import AutomaticResult
from hantei.dice.grammar import Grammar
from hantei.dice.limits import MAX_LINE
from hantei.dice.normalization import command_splits, split_secret_prefix, trim, widen_pattern
from hantei.dice.parser import NoMatch
from hantei.dice.refusals import NOT_A_DICE_COMMAND, field_refusal, too_many
from hantei.dice.roller import Roller
from hantei.dice.rolls import LeftOut, Outcome, Rollable
from hantei.kernel import Text


class Line(NamedTuple):
    """A line of chat that has been parsed."""

    command: Rollable
    comment: str = ""
    secret: bool = False

    def roll(self, roller: Roller) -> Outcome:
        roller.check_limit(self.command.min_dice)
        return self.command.roll(roller)


@dataclass(frozen=True, kw_only=True, eq=False)
class DiceSystem:
    id: str
    name: str
    sort_key: str
    """The name's reading, by which clients order their menus."""
    grammars: tuple[Grammar, ...] = ()
    """The game's own commands. They are tried, and shown in the help, before the common ones."""
    automatic_result: AutomaticResult | None = None
    """For a game in which some faces decide a check such as `2D6>=7`, whatever its total."""
    version_note: str = ""
    """How it departs from the release of BCDice that `/v2/version` names."""

    def read(self, line: str) -> Line:
        """Parse a line, or refuse it. No die is rolled."""
        check_length(line)
        if parsed := _parse_cached(self, trim(line)):
            return parsed
        raise field_refusal("command", NOT_A_DICE_COMMAND, system=self.id)

    @cached_property
    def command_pattern(self) -> str:
        """Matches the start of every command, so that a client need not send its other chat."""
        prefixes = [*(grammar.prefix for grammar in self._all_grammars), choice.PREFIX, repeat.PREFIX]
        return "^[\\s\u3000\ufeff]*" + widen_pattern(f"S?({'|'.join(dict.fromkeys(prefixes))})")

    @cached_property
    def examples(self) -> dict[str, str]:
        sections = [*(grammar.help for grammar in self._all_grammars), choice.HELP, repeat.HELP, _HELP]
        return {example: meaning for section in sections for example, meaning in section.items()}

    @cached_property
    def help_message(self) -> str:
        """Each line is a command with its explanation as a comment, so any of them can be pasted."""
        return "".join(f"{example} … {meaning}\n" for example, meaning in self.examples.items())

    @cached_property
    def _all_grammars(self) -> tuple[Grammar, ...]:
        return *self.grammars, *common_grammars(self.automatic_result)

    def _parse(self, line: str) -> Line | None:
        """A leading S makes the roll secret, unless it is the first letter of the command itself."""
        secret, rest = split_secret_prefix(line)
        if secret and (parsed := self._parse_without_prefix(rest)):
            return parsed._replace(secret=True)
        return self._parse_without_prefix(line)

    def _parse_without_prefix(self, line: str) -> Line | None:
        if not line or line[0].isspace():
            return None
        if repetition := repeat.Repetition.at_start_of(line):
            return self._parse_repetition(repetition)
        if chosen := choice.read(line):
            return Line(*chosen)
        for command, comment in command_splits(line):
            if rollable := self._read_command(command):
                return Line(rollable, comment)
        return None

    def _parse_repetition(self, repetition: repeat.Repetition) -> Line:
        if complaint := repetition.complaint():
            return Line(complaint)
        once = self._parse(repetition.line)
        if once is None:
            return Line(repetition.not_a_command())
        if isinstance(once.command, LeftOut):
            return once
        return once._replace(command=repeat.Repeat(repetition.times, once.command))

    def _read_command(self, command: str) -> Rollable | None:
        for grammar in self._all_grammars:
            if re.match(grammar.prefix, command):
                try:
                    return grammar.read(command)
                except NoMatch:
                    continue
        return None


def check_length(line: str) -> None:
    if len(line) > MAX_LINE:
        raise too_many(Text("characters in the line", "入力の文字数"), MAX_LINE)


_parse_cached = lru_cache(maxsize=1024)(DiceSystem._parse)
"""Players send the same few lines again and again."""

DICE_BOT = DiceSystem(id="DiceBot", name="DiceBot", sort_key="*たいすほつと")
"""The system of no game in particular, which has only the common commands."""

_HELP = {
    "S2D6": "先頭に S を付けるとシークレットダイスになります",
    "２Ｄ６＋３": "全角でも入力できます。空白より後ろはコメントです",
}

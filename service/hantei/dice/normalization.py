"""Commands as people type them: in either case, at either width, with an input method's punctuation."""

import re
import string
from collections.abc import Iterator

from hantei.dice.limits import MAX_SPACED_WORDS

# Not NFKC, which would read the comment in `2D6①` as part of the number.
_NORMAL_FORMS = {
    **{letter: letter.upper() for letter in string.ascii_lowercase},
    **{chr(code + 0xFEE0): chr(code).upper() for code in range(ord("!"), ord("~") + 1)},
    **dict.fromkeys("−ー‐–", "-"),
    "×": "*",
    "÷": "/",
    "「": "[",
    "」": "]",
    "、": ",",
    "≧": ">=",
    "≥": ">=",
    "≦": "<=",
    "≤": "<=",
    "≠": "<>",
}
_TRANSLATION = str.maketrans(_NORMAL_FORMS)
_OPERATORS = frozenset("+-*/<>=!")
_COMPARISON = re.compile("[<>=]")
_ONE_CHARACTER = re.compile(r"\[.*?\]|\\.|[A-Z]")


def normalize(typed: str) -> str:
    """Upper-case ASCII, wherever a character has such a form."""
    return typed.translate(_TRANSLATION)


def trim(line: str) -> str:
    return line.removeprefix("\ufeff").strip()


def split_secret_prefix(line: str) -> tuple[bool, str]:
    """Whether a line begins with the S of a secret roll, and the rest of it."""
    secret = normalize(line[:1]) == "S"
    return secret, line[1:] if secret else line


def command_splits(line: str) -> Iterator[tuple[str, str]]:
    """The ways to split a line into a command and a comment, likeliest first.

    A space ends the command, except on the way to a comparison and its target: `1D100 <= 50 listen`.
    """
    words = [normalize(word) for word in line.split(maxsplit=MAX_SPACED_WORDS)[:MAX_SPACED_WORDS]]
    reach = 1
    if not _COMPARISON.search(words[0]) or words[0][-1] in _OPERATORS:
        while reach < len(words) and _OPERATORS & {words[reach - 1][-1], words[reach][0]}:
            reach += 1
    for count in range(reach, 0, -1):
        command = "".join(words[:count])
        if count == 1 or _COMPARISON.search(command):
            yield command, "".join(line.split(maxsplit=count)[count:])


def widen_pattern(pattern: str) -> str:
    """A pattern for normalized text, widened to all that `normalize` makes into it.

    Clients compile the result in Java and JavaScript, so it keeps to the syntax that all three share.
    """

    def widened(one: re.Match[str]) -> str:
        meant = [character for character in string.printable if re.fullmatch(one[0], character)]
        typed = [key for key, value in _NORMAL_FORMS.items() if value in meant and not key.isascii()]
        return "[" + "".join(f"\\{c}" if c in "[]\\^-" else c for c in meant + typed) + "]"

    return _ONE_CHARACTER.sub(widened, pattern)

"""The code that a person reads aloud or types to join a table."""

import unicodedata
from typing import Final

from hantei.kernel.records.text import Text
from hantei.kernel.refusals import invalid
from hantei.sessions.access import digest

ALPHABET: Final = "34679CDFHJKMNPRTVWXY"
"""No two look alike, and they spell no words. docs/joining.md has the odds of a guess."""
LENGTH: Final = 10
_LONG_VOWEL_MARK: Final = "ー"
"""What the hyphen's key gives on a Japanese keyboard. To Unicode it is a letter."""


def code_from(randomness: bytes) -> str:
    number, characters = int.from_bytes(randomness), []
    for _ in range(LENGTH):
        number, place = divmod(number, len(ALPHABET))
        characters.append(ALPHABET[place])
    return "".join(characters)


def written(code: str) -> str:
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def read_code(typed: str) -> str:
    """A code in any case and width, with any spaces and punctuation in or around it."""
    plain = unicodedata.normalize("NFKC", typed).upper().replace(_LONG_VOWEL_MARK, "")
    code = "".join(filter(str.isalnum, plain))
    if stray := next((character for character in code if character not in ALPHABET), None):
        problem = Text(
            f"no code has {stray}, only the characters {ALPHABET}",
            f"招待コードに {stray} は使われません(使うのは {ALPHABET} です)",
        )
        raise invalid("code", problem)
    if len(code) != LENGTH:
        problem = Text(
            f"a code has {LENGTH} characters, and this has {len(code)}",
            f"招待コードは{LENGTH}文字です({len(code)}文字が入力されました)",
        )
        raise invalid("code", problem)
    return code


def hash_of(code: str) -> str:
    return digest("join-code", code)

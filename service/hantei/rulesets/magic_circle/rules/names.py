"""The names of success elements: what may be one, and when two are the same (MC-3)."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Annotated, Final, Protocol, TypeVar

from msgspec import Meta

from hantei.kernel import AS_NAME, Text, folded, in_japanese, invalid, tidied

MAX_NAME: Final = 60
MAX_PHRASE: Final = 200

ElementName = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=MAX_NAME,
        description="A success element's name. Width, case and surrounding spaces make no difference.",
    ),
    in_japanese("成功要素: 成功要素の名前。全角・半角、大文字・小文字、前後の空白は区別しません。"),
    AS_NAME,
]
Phrase = Annotated[
    str,
    Meta(
        min_length=1,
        max_length=MAX_PHRASE,
        description="A word or phrase. Width, case and surrounding spaces make no difference.",
    ),
    AS_NAME,
]

_KANA = "\u3041-\u3096\u30a1-\u30fa\u31f0-\u31ff"
_KANJI = "〆〇\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\U00020000-\U000323af"
_MARKS = "ー・々ゝゞヽヾ\u3099\u309a\ufe00-\ufe0f\U000e0100-\U000e01ef"
"""What belongs in a word and makes none alone, loose voicing marks and kanji variant selectors included."""
_KANA_OR_KANJI = re.compile(f"[{_KANA}{_KANJI}]")
_MARK = re.compile(f"[{_MARKS}]")

key = lru_cache(maxsize=4096)(folded)
"""The form in which names compare. An action list compares the same few names thousands of times."""
_tidied = lru_cache(maxsize=4096)(tidied)


class HasName(Protocol):
    @property
    def name(self) -> str: ...


Named = TypeVar("Named", bound=HasName)


def is_japanese_word(name: str) -> bool:
    """MC-3: one run of kana, kanji, letters and digits, with some kana or kanji. The SD judges the rest."""
    rest, kana_and_kanji = _KANA_OR_KANJI.subn("", _tidied(name))
    return kana_and_kanji > 0 and all(map(str.isalnum, _MARK.sub("", rest)))


def among(name: str, names: Iterable[str]) -> bool:
    return key(name) in map(key, names)


def distinct(names: Iterable[str], but: Iterable[str] = ()) -> list[str]:
    """Each name once, tidied, less those in `but`."""
    firsts: dict[str, str] = {}
    for name in names:
        firsts.setdefault(key(name), _tidied(name))
    excluded = set(map(key, but))
    return [name for each, name in firsts.items() if each not in excluded]


def named(things: Iterable[Named], name: str) -> Named | None:
    wanted = key(name)
    return next((thing for thing in things if key(thing.name) == wanted), None)


def without(things: Iterable[Named], name: str) -> list[Named]:
    return [thing for thing in things if key(thing.name) != key(name)]


def as_options(names: Iterable[str]) -> list[tuple[str, str]]:
    """Names as an action's choices, each its own label."""
    return [(name, name) for name in names]


def require_legible(field: str, names: Iterable[str], limit: int = MAX_NAME) -> None:
    """Refuse a name that tidying leaves blank or too long (㍿ becomes four letters), or that is repeated."""
    seen = set()
    for name in names:
        if not 0 < len(_tidied(name)) <= limit:
            problem = Text(
                f"a name has 1 to {limit} characters, not counting spaces around it",
                f"名前は前後の空白を除いて1〜{limit}文字にしてください",
            )
            raise invalid(field, problem)
        if key(name) in seen:
            raise invalid(field, Text(f"{name} is listed twice", f"「{name}」が重複しています"))
        seen.add(key(name))

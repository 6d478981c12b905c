"""The base of every record, and the bounded field types that inputs share."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Any, Self

from msgspec import Meta, Struct, json


class Model(Struct, rename="camel", forbid_unknown_fields=True):
    """A record that is camelCase JSON on the wire and in storage."""


LONGEST_NAME = 60
NOT_BLANK = "[^\\u0000-\\u0020\\u3000]"
AS_NAME = Meta(extra={"name": True})
"""Marks a string type as a name, which is cleaned of line breaks and control characters on its way in."""
ADVANCED = Meta(extra={"advanced": True})
"""Marks a field that most users leave alone, and that a form can fold away."""
PLACEHOLDER = Meta(extra={"placeholder": True})
"""Marks a field whose value in an example only stands in for the user's own, so a form starts without it."""
AS_FILE = Meta(extra={"file": True})
"""Marks a field that takes a JSON file whole, and reads it by itself."""


def in_japanese(title_and_help: str) -> Meta:
    """For a type that has a `Meta(description=…)`: what a field's second docstring would say."""
    return Meta(extra={"japanese": title_and_help})


def _id_of(kind: str, description: str, japanese: str) -> Meta:
    return Meta(description=description, extra={"refers_to": kind, "japanese": japanese})


Id = Annotated[str, Meta(min_length=1, max_length=64)]
SeatId = Annotated[Id, _id_of("seat", "A seat's id.", "席: 席の ID。")]
CharacterId = Annotated[Id, _id_of("character", "A character's id.", "キャラクター: キャラクターの ID。")]
StepId = Annotated[
    Id, _id_of("step", "A pending step's id, as `waitingFor` lists it.", "ステップ: 進行中のステップの ID。")
]
Name = Annotated[
    str,
    Meta(min_length=1, max_length=LONGEST_NAME, pattern=NOT_BLANK, description="A name to show."),
    in_japanese("名前: 表示する名前。"),
    AS_NAME,
]
JapaneseName = Annotated[
    Name,
    Meta(title="Japanese name", description="The same name in Japanese, if it has one of its own."),
    in_japanese("日本語名: 日本語の名前が別にあれば、その名前。"),
]
Narration = Annotated[
    str,
    Meta(min_length=1, max_length=2000, pattern=NOT_BLANK, description="Free narration."),
    in_japanese("本文: 自由に書ける文章。"),
]


class Odds(Model):
    """An exact chance."""

    """確率: 厳密な確率。"""

    probability: float
    """The chance as a number from 0 to 1."""
    """確率: 0 から 1 までの数で表した確率。"""
    fraction: str
    """The exact chance in lowest terms, such as "5/12"; "0" and "1" for the impossible and the certain."""
    """分数: 5/12 のような既約分数。起こりえなければ 0、確実なら 1。"""

    @classmethod
    def of(cls, chance: Fraction) -> Self:
        return cls(float(chance), str(chance))


def through_json(value: object, kind: Any = Any) -> Any:
    """A copy as it would come over the wire: plain data, or a `kind` whose types have been checked."""
    return json.decode(json.encode(value), type=kind)


def kebab(class_name: str) -> str:
    """`SpendStock` as `spend-stock`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


@lru_cache(maxsize=1024)
def camel(field_name: str) -> str:
    """`good_suit` as `goodSuit`."""
    first, *rest = field_name.split("_")
    return first + "".join(word.title() for word in rest)

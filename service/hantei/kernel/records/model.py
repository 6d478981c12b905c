"""The base of every record, and the bounded field types that inputs share."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import Annotated, Self

from msgspec import Meta, Struct


class Model(Struct, rename="camel", forbid_unknown_fields=True):
    """A record that is camelCase JSON on the wire and in storage."""


NOT_BLANK = "[^\\u0000-\\u0020\\u3000]"
AS_NAME = Meta(extra={"name": True})
"""Marks a string type as a name, which is cleaned of line breaks and control characters on its way in."""

Id = Annotated[str, Meta(min_length=1, max_length=64)]
SeatId = Annotated[Id, Meta(description="A seat's id.")]
CharacterId = Annotated[Id, Meta(description="A character's id.")]
StepId = Annotated[Id, Meta(description="A pending step's id, as `waitingFor` lists it.")]
Name = Annotated[
    str,
    Meta(min_length=1, max_length=60, pattern=NOT_BLANK, description="A name to show."),
    AS_NAME,
]
JapaneseName = Annotated[Name, Meta(description="The same name in Japanese, if it has one of its own.")]
Narration = Annotated[
    str,
    Meta(min_length=1, max_length=2000, pattern=NOT_BLANK, description="Free narration."),
]


class Odds(Model):
    """An exact chance."""

    probability: float
    """The chance as a number from 0 to 1."""
    fraction: str
    """The exact chance in lowest terms, such as "5/12"; "0" and "1" for the impossible and the certain."""

    @classmethod
    def of(cls, chance: Fraction) -> Self:
        return cls(float(chance), str(chance))


def kebab(class_name: str) -> str:
    """`SpendStock` as `spend-stock`."""
    return re.sub(r"(?<!^)(?=[A-Z])", "-", class_name).lower()


@lru_cache(maxsize=1024)
def camel(field_name: str) -> str:
    """`good_suit` as `goodSuit`."""
    first, *rest = field_name.split("_")
    return first + "".join(word.title() for word in rest)

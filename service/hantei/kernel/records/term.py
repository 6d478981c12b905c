"""Enums that are spelled alike on every surface, and that can say their members in both languages."""

from enum import EnumType, StrEnum
from typing import Any, NamedTuple, Self

from hantei.kernel.records.text import Text


class _Labelled(NamedTuple):
    label: Text
    bounds: tuple[int, int] | None = None


def labelled(en: str, ja: str, bounds: tuple[int, int] | None = None) -> Any:
    """In place of `auto()`, for a member of a `Term` that has a label; and of a `Figure`, a range."""
    return _Labelled(Text(en, ja), bounds)


class _TermType(EnumType):
    def __new__(cls, name: str, bases: tuple[type, ...], body: Any, **keywords: Any) -> Any:
        details = {member: value for member, value in body.items() if isinstance(value, _Labelled)}
        dict.update(
            body, {member: member for member in details}
        )  # An enum's body forbids a second assignment.
        made: Any = super().__new__(cls, name, bases, body, **keywords)
        made.__details__ = details
        return made


class Term(StrEnum, metaclass=_TermType):
    """An enum whose values equal their names, so that REST and GraphQL spell them alike.

    >>> class Call(Term):
    ...     CHO = labelled("even", "丁")
    >>> Call.CHO.value, Call.CHO.label.ja
    ('CHO', '丁')
    """

    __details__: dict[str, _Labelled]

    @staticmethod
    def _generate_next_value_(name: str, start: int, count: int, last_values: list[str]) -> str:
        return name

    @property
    def label(self) -> Text:
        """What `labelled` gave it, or else its name as words."""
        details = self.__details__.get(self)
        return details.label if details else Text.of(self.replace("_", " ").lower())

    @classmethod
    def options(cls) -> list[tuple[Self, Text]]:
        """Every member with its label, as `one_of` takes them."""
        return [(member, member.label) for member in cls]

"""What a command's `ready` holds out to a seat: an example, and the choices that vary it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import auto
from typing import Generic, TypeVar

from hantei.kernel.records.model import Term
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.text import Text

C = TypeVar("C", covariant=True)
Labelled = tuple[object, str | Text]


class ChoiceKind(Term):
    """A field takes ONE option's value, a list of SOME options' values, or a NUMBER from `min` to `max`."""

    ONE = auto()
    SOME = auto()
    NUMBER = auto()


@dataclass(frozen=True, slots=True)
class Pick:
    """A field for the seat to fill. List barred options too: `check` says why each is barred."""

    field: str
    kind: ChoiceKind
    options: Sequence[Labelled] = ()
    least: int | None = None
    most: int | None = None


def one_of(field: str, options: Iterable[Labelled]) -> Pick:
    return Pick(field, ChoiceKind.ONE, list(options))


def some_of(field: str, options: Iterable[Labelled], *, least: int = 0, most: int | None = None) -> Pick:
    listed = list(options)
    return Pick(field, ChoiceKind.SOME, listed, least, len(listed) if most is None else most)


def between(field: str, least: int, most: int) -> Pick:
    return Pick(field, ChoiceKind.NUMBER, (), least, most)


class Offer(Generic[C]):
    """One action. It belongs to the example's `character` and `step`, unless `character` says otherwise."""

    __slots__ = ("character", "example", "picks")

    def __init__(self, example: C, *picks: Pick, character: str | None = None) -> None:
        self.example = example
        self.picks = picks
        self.character: str | None = character or getattr(example, "character", None)


@dataclass(frozen=True, slots=True)
class Barred:
    """An action that one character cannot take, where no example could even be made."""

    refused: Refused
    character: str | None = None

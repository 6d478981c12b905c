"""What a command's `ready` holds out to a seat: an example, and the choices that vary it."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from enum import auto
from itertools import chain, repeat
from typing import Any, Generic, TypeVar

from msgspec import UNSET, Struct, UnsetType, to_builtins

from hantei.kernel.records.model import Model
from hantei.kernel.records.reason import Refusal, Refused
from hantei.kernel.records.term import Term
from hantei.kernel.records.text import Language, Text

C = TypeVar("C", covariant=True)
Labelled = tuple[object, str | Text]
Described = tuple[object, str | Text, str | Text]
"""An option with its label, and what a player needs to know of it in order to choose."""


class ChoiceKind(Term):
    """A field takes ONE option's value, a list of SOME options' values, or a NUMBER from `min` to `max`."""

    ONE = auto()
    SOME = auto()
    NUMBER = auto()


class Option(Model, frozen=True, gc=False):  # type: ignore[misc]  # msgspec lets a subclass be frozen.
    """One value that a field could take."""

    value: Any
    """The value, as JSON."""
    label: str
    """The value in words."""
    allowed: bool
    """Whether the action's example is accepted with this value in it."""
    refusal: Refusal | None
    """Why it cannot be chosen now; null if it can."""
    description: str | None = None
    """What a player needs to know in order to choose, such as its effect, range or cost."""
    cost: int | UnsetType | None = UNSET
    """Where the choice has a `budget`, how much of it this option takes."""

    def barred(self, refusal: Refusal) -> "Option":
        return Option(self.value, self.label, False, refusal, self.description, self.cost)


@dataclass(eq=False)
class Pick:
    """A field for the seat to fill. List barred options too: `check` says why each is barred."""

    field: str
    kind: ChoiceKind
    options: Sequence[Labelled] = ()
    least: int | None = None
    most: int | None = None
    descriptions: Sequence[str | Text | None] = ()
    """In the order of `options`."""
    budget: int | UnsetType = UNSET
    costs: Sequence[int] = ()

    def __post_init__(self) -> None:
        self._listed: dict[Language, list[Option]] = {}

    def within(self, budget: int, costs: Sequence[int]) -> "Pick":
        """With each option's cost, and what the chosen ones may cost in all. `check` enforces it."""
        return replace(self, budget=budget, costs=costs)

    def listed(self, language: Language) -> list[Option]:
        """Every option, as allowed. They are made once, so offers that share a pick share the work."""
        if language not in self._listed:
            costs = iter(self.costs)
            self._listed[language] = [
                Option(
                    to_builtins(value),
                    Text.of(label)[language],
                    True,
                    None,
                    Text.of(about)[language] if about else None,
                    next(costs, UNSET),
                )
                for (value, label), about in zip(
                    self.options, chain(self.descriptions, repeat(None)), strict=False
                )
            ]
        return self._listed[language].copy()


def one_of(field: str, options: Iterable[Labelled | Described]) -> Pick:
    return _pick(field, ChoiceKind.ONE, list(options))


def some_of(
    field: str, options: Iterable[Labelled | Described], *, least: int = 0, most: int | None = None
) -> Pick:
    listed = list(options)
    return _pick(field, ChoiceKind.SOME, listed, least, len(listed) if most is None else most)


def _pick(
    field: str,
    kind: ChoiceKind,
    options: list[Labelled | Described],
    least: int | None = None,
    most: int | None = None,
) -> Pick:
    descriptions = [option[2] if len(option) == 3 else None for option in options]
    return Pick(field, kind, [option[:2] for option in options], least, most, descriptions)


def between(field: str, least: int, most: int) -> Pick:
    return Pick(field, ChoiceKind.NUMBER, (), least, most)


class CachedCheck(Struct, frozen=True):
    function: Callable[..., object]
    facts: tuple[Hashable, ...]

    def __call__(self, value: object) -> object:
        return self.function(*self.facts, value)


def cached_check(function: Callable[..., object], *facts: Hashable) -> CachedCheck:
    """An `option_check` that calls `function(*facts, option)`, which must read nothing but its arguments.

    Its verdicts on a pick are kept between requests, so the same pick object should be offered each time.
    """
    return CachedCheck(function, facts)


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

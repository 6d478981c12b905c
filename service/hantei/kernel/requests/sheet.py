"""A character as the VTT Cocofolia takes it from the clipboard."""

from collections.abc import Iterable
from typing import Generic, Self

from hantei.kernel.records.model import CharacterId, Model, Name
from hantei.kernel.requests.command import SessionQuery, V


class SheetStatus(Model):
    """A number that changes in play."""

    label: str
    """What it counts."""
    value: int
    """Where it stands."""
    max: int
    """Its full value, or 0 if it has none."""


class SheetParam(Model):
    """A fixed figure."""

    label: str
    """What it is."""
    value: str
    """The figure, which Cocofolia wants as a string."""


class Sheet(Model):
    """A character's public figures."""

    name: Name
    memo: str = ""
    """Free text shown with the character."""
    initiative: int = 0
    """The place in the turn order, highest first."""
    status: list[SheetStatus] = []
    """Its gauges."""
    params: list[SheetParam] = []
    """Its fixed figures."""
    commands: str = ""
    """Its chat palette: one line for each roll, in stock BCDice syntax."""


class Clipboard(Model):
    """JSON to paste into a Cocofolia room."""

    kind: str
    """Always "character"."""
    data: Sheet
    """The character."""


class CocofoliaQuery(SessionQuery[V, Clipboard], Generic[V]):
    """Each ruleset extends this as `Cocofolia`. A whole room sees a sheet, so it holds no secret."""

    character: CharacterId

    def sheet(self, view: V) -> Sheet:
        raise NotImplementedError

    @classmethod
    def examples(cls, view: V) -> Iterable[Self]:
        return [cls(character.id) for character in view.cast()]

    def answer(self, view: V) -> Clipboard:
        return Clipboard("character", self.sheet(view))

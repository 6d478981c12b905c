"""Public numbers whose every change is told with an event, so that a client can animate it."""

from collections.abc import Iterator
from operator import attrgetter
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import astuple

from hantei.kernel.records.model import CharacterId, Model, camel


class FigureChange(Model):
    """A number of the view that changed with an event."""

    character: CharacterId | None
    """Whose number it is; null for the table's."""
    figure: str
    """Where it is in that character, or else in the view, such as `bodyPoints` or `hunger.value`."""
    before: int | None
    """What it was."""
    after: int | None
    """What it became."""


class Tracked:
    """Figures, each by its path in the view; or as `(path in the view, path in the state)` where they differ.

    They are read at every event, so a property among them must be cheap. A path may end at a frozen record,
    which stands for each of its numbers and is much cheaper to read than they are.

    >>> Tracked("body_points", ("life.value", "life")).names
    ('bodyPoints', 'life.value')
    """

    def __init__(self, *figures: str | tuple[str, str]) -> None:
        paths = [(each, each) if isinstance(each, str) else each for each in figures]
        self.names = tuple(".".join(map(camel, shown.split("."))) for shown, _ in paths)
        # Two more, so that even for no figure or one it gives a tuple.
        self.read = attrgetter(*(stored for _, stored in paths), "tracked_figures", "tracked_figures")


Figures = dict[str | None, Any]
"""By character, and by None for the table: what `Tracked.read` gives, or a frozen record of them."""


class _Owner(Protocol):
    def read_figures(self) -> Figures: ...


class Tracker:
    """Finds what has changed among a game's figures since it last looked."""

    __slots__ = ("_read", "_seen")

    def __init__(self, game: _Owner) -> None:
        self._read = game.read_figures
        self._seen = self._read()

    def changes(self) -> list[FigureChange]:
        before, self._seen = self._seen, self._read()
        return [] if before == self._seen else list(_differences(before, self._seen))


def _differences(before: Figures, after: Figures) -> Iterator[FigureChange]:
    for owner, now in after.items():
        if (then := before.get(owner, now)) != now:
            for name, old, new in _side_by_side(then, now):
                if old != new:
                    yield from _changes_in(owner, name, old, new)


def _side_by_side(then: Any, now: Any) -> Iterator[tuple[str, Any, Any]]:
    if isinstance(now, Struct):
        return zip(now.__struct_encode_fields__, astuple(then), astuple(now), strict=True)
    return zip(now[-1].names, then, now, strict=False)


def _changes_in(owner: str | None, name: str, old: Any, new: Any) -> Iterator[FigureChange]:
    record = new if old is None else old
    if not isinstance(record, Struct):
        yield FigureChange(owner, name, old, new)
        return
    for field in record.__struct_fields__:
        was, now = getattr(old, field, None), getattr(new, field, None)
        if was != now and int in (type(was), type(now)):
            yield FigureChange(owner, f"{name}.{camel(field)}", was, now)

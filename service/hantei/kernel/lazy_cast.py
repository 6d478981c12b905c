"""A check seldom reads more than a character or two, so its view builds each only when it is asked for."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

C = TypeVar("C")


class LazyCast(Sequence[C]):
    """Stands in for a view's list of characters, until the game next changes."""

    __slots__ = ("_built", "_characters", "_view_of")

    def __init__(self, characters: Sequence[Any], view_of: Callable[[Any], C]) -> None:
        self._characters = characters
        self._view_of = view_of
        self._built: dict[str, C] = {}

    def get(self, character_id: str | None) -> C | None:
        for character in self._characters:
            if character.id == character_id:
                return self._view(character)
        return None

    def __iter__(self) -> Iterator[C]:
        return map(self._view, self._characters)

    def __len__(self) -> int:
        return len(self._characters)

    def __getitem__(self, place: Any) -> Any:
        return list(self)[place]

    def _view(self, character: Any) -> C:
        if character.id not in self._built:
            self._built[character.id] = self._view_of(character)
        return self._built[character.id]

"""The scene and its adverse elements (MC-13)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    MAX_CHARACTERS,
    CharacterId,
    Command,
    Narration,
    Offer,
    Table,
    Text,
    find,
    one_of,
    some_of,
    tidied,
)

from .. import refusals
from ..events.scene import AdverseAdded, SceneChanged
from ..rules.guards import require_playing
from ..rules.names import MAX_PHRASE, Phrase, among, as_options, named, require_legible
from ..rules.scene import lift
from ..state import MAX_ADVERSE, Adverse, MagicCircle
from ..view import MagicCircleView
from .examples import placeholder


class AddAdverse(Command[MagicCircle, MagicCircleView]):
    """Set an adverse element. It takes a die from every check, an open one too until it is rolled."""

    label = Text("Set an adverse element", "逆成功要素を設定する")
    rules = ("MC-13",)
    roles = GM_ONLY

    element: Phrase
    characters: Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS)] = []
    """Whom it hinders when they act; everyone, if empty."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        characters = [(character.id, character.name) for character in view.characters]
        yield Offer(cls(placeholder(view, "逆境")), some_of("characters", characters))

    def check(self, view: MagicCircleView) -> None:
        require_playing(view)
        require_legible("element", [self.element], MAX_PHRASE)
        for character in self.characters:
            find(view.characters, character)
        if standing := named(view.adverse, self.element):
            raise refusals.ADVERSE_ALREADY_STANDS(element=standing.name)
        if len(view.adverse) >= MAX_ADVERSE:
            raise refusals.TOO_MANY_ADVERSE(limit=MAX_ADVERSE)

    def apply(self, game: MagicCircle, table: Table) -> None:
        adverse = Adverse(tidied(self.element), list(dict.fromkeys(self.characters)))
        game.adverse.append(adverse)
        names = [game.character(character).name for character in adverse.characters]
        table.emit("MC-13", AdverseAdded(adverse.name, adverse.characters, names), to=EVERYONE)


class RemoveAdverse(Command[MagicCircle, MagicCircleView]):
    """End one adverse element, whose cause has gone."""

    label = Text("Remove an adverse element", "逆成功要素を取り除く")
    rules = ("MC-13",)
    roles = GM_ONLY

    element: Phrase

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if names := [adverse.name for adverse in view.adverse]:
            yield Offer(cls(names[0]), one_of("element", as_options(names)))

    def check(self, view: MagicCircleView) -> None:
        _require_standing(view, [self.element])

    def apply(self, game: MagicCircle, table: Table) -> None:
        lift(game, table, [each for each in game.adverse if among(each.name, [self.element])])


class ChangeScene(Command[MagicCircle, MagicCircleView]):
    """Change the scene's situation, which ends its adverse elements."""

    label = Text("Change the scene", "シーンの状況を変える")
    rules = ("MC-13",)
    roles = GM_ONLY

    situation: Narration | None = None
    """The new situation."""
    keep: Annotated[list[Phrase], Meta(max_length=MAX_ADVERSE)] = []
    """The adverse elements that still apply."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(), some_of("keep", as_options(adverse.name for adverse in view.adverse)))

    def check(self, view: MagicCircleView) -> None:
        require_playing(view)
        _require_standing(view, self.keep)

    def apply(self, game: MagicCircle, table: Table) -> None:
        table.emit("MC-13", SceneChanged(self.situation), to=EVERYONE)
        lift(game, table, [each for each in game.adverse if not among(each.name, self.keep)])


def _require_standing(view: MagicCircleView, names: Iterable[str]) -> None:
    for name in names:
        if not named(view.adverse, name):
            raise refusals.UNKNOWN_ADVERSE(element=tidied(name))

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
    Event,
    Narration,
    Offer,
    Table,
    Text,
    find,
    one_of,
    some_of,
    tidied,
)

from . import refusals
from .examples import placeholder
from .guards import require_playing
from .names import MAX_PHRASE, Phrase, among, as_options, named, require_legible
from .state import MAX_ADVERSE, Adverse, MagicCircle
from .view import MagicCircleView
from .wording import quoted, remark


class AdverseAdded(Event):
    """The SD set an adverse element."""

    element: Phrase
    characters: list[CharacterId]
    """Whom it hinders; everyone, if empty."""
    names: list[str]
    """Those characters' names."""

    def describe(self) -> Text:
        return Text(
            "The adverse element “{element}” now hinders {whom}.",
            "逆成功要素「{element}」が{whom}にかかります。",
        ).format(element=self.element, whom=Text.listing(self.names or [Text("everyone", "全員")]))


class AdverseRemoved(Event):
    """Adverse elements no longer stand."""

    elements: list[str]
    """Their names."""

    def describe(self) -> Text:
        return Text("No longer adverse: {elements}.", "逆成功要素{elements}がなくなりました。").format(
            elements=quoted(self.elements)
        )


class SceneChanged(Event):
    """The scene's situation changed."""

    situation: str | None
    """The new situation."""

    def describe(self) -> Text:
        return Text("The situation changes.{situation}", "シーンの状況が変わりました。{situation}").format(
            situation=remark(self.situation)
        )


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


def lift(game: MagicCircle, table: Table, ended: list[Adverse]) -> None:
    if ended:
        game.adverse = [adverse for adverse in game.adverse if adverse not in ended]
        table.emit("MC-13", AdverseRemoved([adverse.name for adverse in ended]), to=EVERYONE)


def _require_standing(view: MagicCircleView, names: Iterable[str]) -> None:
    for name in names:
        if not named(view.adverse, name):
            raise refusals.UNKNOWN_ADVERSE(element=tidied(name))

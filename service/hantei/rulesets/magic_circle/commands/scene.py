"""The scene and its adverse elements (MC-13)."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Self

from msgspec import Meta

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    MAX_CHARACTERS,
    PLACEHOLDER,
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
from ..rules.names import MAX_PHRASE, Phrase, among, named, require_legible
from ..rules.scene import lift
from ..rules.statuses import STATUSES, StatusUnit
from ..state import MAX_ADVERSE, Adverse, MagicCircle
from ..view import MagicCircleView
from .descriptions import adverse_options
from .examples import ADVERSITY, placeholder


class AddAdverse(Command[MagicCircle, MagicCircleView]):
    """Set an adverse element. It takes a die from every check, an open one too until it is rolled."""

    """逆成功要素を設定します。判定のダイスが1個減ります。ダイスロール前の判定にもかかります。"""

    label = Text("Set an adverse element", "逆成功要素を設定する")
    rules = ("MC-13",)
    roles = GM_ONLY

    element: Annotated[Phrase, PLACEHOLDER]
    """What stands in the way, as any word or phrase."""
    """逆成功要素: 行動の妨げになるもの。自由な語句で書けます。"""
    characters: Annotated[list[CharacterId], Meta(max_length=MAX_CHARACTERS, title="Whom it hinders")] = []
    """Whom it hinders when they act; everyone, if empty."""
    """対象: この逆成功要素がかかるキャラクター。空なら全員です。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        characters = [(character.id, character.name) for character in view.characters]
        yield Offer(cls(placeholder(view, ADVERSITY, any_phrase=True)), some_of("characters", characters))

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

    """原因がなくなった逆成功要素を1個取り除きます。"""

    label = Text("Remove an adverse element", "逆成功要素を取り除く")
    rules = ("MC-13",)
    roles = GM_ONLY

    element: Phrase
    """One of the scene's adverse elements."""
    """逆成功要素: このシーンから取り除く逆成功要素。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        if view.adverse:
            yield Offer(cls(view.adverse[0].name), one_of("element", adverse_options(view)))

    def check(self, view: MagicCircleView) -> None:
        _require_standing(view, [self.element])

    def apply(self, game: MagicCircle, table: Table) -> None:
        lift(game, table, [each for each in game.adverse if among(each.name, [self.element])])


class ChangeScene(Command[MagicCircle, MagicCircleView]):
    """Change the scene's situation, which ends its adverse elements."""

    """シーンの状況を変えます。残すもの以外の逆成功要素はなくなります。"""

    label = Text("Change the scene", "シーンの状況を変える")
    rules = ("MC-13",)
    roles = GM_ONLY

    situation: Narration | None = None
    """How things now stand, for the log."""
    """状況: 新しい状況。ログに残ります。"""
    keep: Annotated[list[Phrase], Meta(max_length=MAX_ADVERSE, title="Adverse elements to keep")] = []
    """The adverse elements that still apply."""
    """残す逆成功要素: 状況が変わっても続く逆成功要素。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        yield Offer(cls(), some_of("keep", adverse_options(view)))

    def check(self, view: MagicCircleView) -> None:
        require_playing(view)
        _require_standing(view, self.keep)

    def apply(self, game: MagicCircle, table: Table) -> None:
        table.emit("MC-13", SceneChanged(self.situation), to=EVERYONE)
        lift(game, table, [each for each in game.adverse if not among(each.name, self.keep)])
        STATUSES.elapse(game, table, StatusUnit.SCENE, game.characters)


def _require_standing(view: MagicCircleView, names: Iterable[str]) -> None:
    for name in names:
        if not named(view.adverse, name):
            raise refusals.UNKNOWN_ADVERSE(element=tidied(name))

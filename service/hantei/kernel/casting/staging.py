"""Hidden characters wait in `hidden_cast`, apart from the cast, so that no rule can give one away."""

from collections.abc import Sequence
from typing import Any, ClassVar, Final

from hantei.kernel import refusals
from hantei.kernel.bases.characters import Admission, Removal
from hantei.kernel.bases.commands import CharacterCommand
from hantei.kernel.casting.events import CharacterHidden, CharacterRevealed, HiddenCharacterRemoved
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import V
from hantei.kernel.state.game import MAX_CHARACTERS, Character, G, Game
from hantei.kernel.state.seats import EVERYONE, GM, GM_ONLY, GM_SEAT
from hantei.kernel.state.table import Table
from hantei.kernel.view import CharacterView, View, find

MAX_HIDDEN: Final = 32
"""They take no place at the table, or a full table would tell of them."""


class Staging(Admission[G, V], kw_only=True):
    """An admission that the GM can make unseen. Its `apply` makes the character, and calls `admit`."""

    hidden: bool = False
    """Stage it unseen, until `reveal-character`. Only the GM can."""
    """非公開で準備: reveal-character で登場させるまで、GM 以外には見えません。GM だけが指定できます。"""

    def check(self, view: V) -> None:
        self.require_places(view, 1)

    def require_places(self, view: V, count: int) -> None:
        if not self.hidden:
            view.require_place_for(self.seat, self.limit, count)
        elif not view.me.is_gm or self.seat not in (None, GM_SEAT):
            raise refusals.ONLY_THE_GM_HIDES()
        elif len(view.hidden_cast()) + count > MAX_HIDDEN:
            raise refusals.TOO_MANY_HIDDEN(limit=MAX_HIDDEN)

    def identity(self, table: Table, name: str) -> tuple[str, str, str]:
        if self.hidden:
            return table.new_secret_id("character"), name, GM_SEAT
        return super().identity(table, name)

    def admit(self, game: G, table: Table, character: Character) -> None:
        if self.hidden:
            game.hidden_cast().append(character)
            table.emit(None, CharacterHidden(character.id, character.name), to=GM)
        else:
            self.enter(game, table, character)

    def enter(self, game: G, table: Table, character: Any) -> None:
        """Put a character among the cast, with all that the game does and tells when one arrives."""
        raise NotImplementedError


class Revelation(CharacterCommand[G, V]):
    """Brings a hidden character into play. `verify` refuses one that the game cannot take just now."""

    label = Text("Reveal a hidden character", "非公開のキャラクターを登場させる")
    roles = GM_ONLY
    aside = True
    limit: ClassVar[int] = MAX_CHARACTERS

    @classmethod
    def among(cls, view: V) -> Sequence[CharacterView]:
        return view.hidden_cast()

    def check(self, view: V) -> None:
        if not _is_hidden(view, self.character):
            raise refusals.NOT_HIDDEN(name=find(view.cast(), self.character).name)
        super().check(view)
        view.require_place_for(None, self.limit)

    def apply(self, game: G, table: Table) -> None:
        character = _unstaged(game, self.character)
        assert character
        character.name = table.distinct_name(character.id, character.name)
        table.reveal()
        table.emit(None, CharacterRevealed(character.id, character.name), to=EVERYONE)
        self.enter(game, table, character)

    def enter(self, game: G, table: Table, character: Any) -> None:
        """As `Staging.enter`."""
        raise NotImplementedError


class StagedRemoval(Removal[G, V]):
    """A removal that takes hidden characters too. `verify` and `remove` are for those in play."""

    @classmethod
    def among(cls, view: V) -> Sequence[CharacterView]:
        return [*view.cast(), *view.hidden_cast()]

    def check(self, view: V) -> None:
        if not _is_hidden(view, self.character):
            super().check(view)

    def apply(self, game: G, table: Table) -> None:
        if hidden := _unstaged(game, self.character):
            table.emit(None, HiddenCharacterRemoved(hidden.id, hidden.name), to=GM)
        else:
            self.remove(game, table)

    def remove(self, game: G, table: Table) -> None:
        raise NotImplementedError


def _is_hidden(view: View, character_id: str) -> bool:
    return any(each.id == character_id for each in view.hidden_cast())


def _unstaged(game: Game, character_id: str) -> Character | None:
    hidden = game.hidden_cast()
    return next((hidden.pop(place) for place, each in enumerate(hidden) if each.id == character_id), None)

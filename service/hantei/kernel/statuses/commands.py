"""The GM gives and removes statuses. `Statuses` makes each game's own version of these."""

from collections.abc import Sequence
from typing import Any, ClassVar, Self

from hantei.kernel import refusals
from hantei.kernel.bases.commands import CharacterCommand
from hantei.kernel.records.model import Name
from hantei.kernel.records.text import Text, localised
from hantei.kernel.requests.offer import Offer, one_of
from hantei.kernel.state.game import Game, with_id
from hantei.kernel.state.seats import GM_ONLY
from hantei.kernel.state.table import Table
from hantei.kernel.statuses.status import MAX_STATUSES, Bearer
from hantei.kernel.view import CharacterView, View


class StatusCommand(CharacterCommand[Game, View]):
    roles = GM_ONLY
    aside = True
    keeper: ClassVar[Any]
    """The game's `Statuses`."""

    @classmethod
    def among(cls, view: View) -> Sequence[CharacterView]:
        return [*view.cast(), *view.hidden_cast()]

    def bearer(self, game: Game) -> Any:
        return with_id((*game.cast(), *game.hidden_cast()), self.character)


class AddStatus(StatusCommand):
    """Put a character under a status, in place of any of the same name. It runs out by itself."""

    """キャラクターに状態を与えます。同じ名前の状態は置き換わり、持続が尽きると自動で切れます。"""

    label = Text("Give a status", "状態を与える")

    status: Any
    """Its name, how long it lasts, and what it does."""
    """状態: 名前、持続、効果。"""

    @classmethod
    def offer(cls, view: View, character: Bearer) -> Offer[Self]:
        return Offer(cls(character.id, cls.keeper.status(localised("Status", "状態"))))

    def verify(self, view: View, character: Bearer) -> None:
        if sum(not each.is_called(self.status.name) for each in character.statuses) >= MAX_STATUSES:
            raise refusals.TOO_MANY_STATUSES(name=character.name, limit=MAX_STATUSES)

    def apply(self, game: Game, table: Table) -> None:
        self.keeper.add(game, table, self.bearer(game), self.status)


class RemoveStatus(StatusCommand):
    """Rid a character of a status before its time."""

    """持続が残っている状態を解除します。"""

    label = Text("Remove a status", "状態を解除する")

    name: Name
    """The status's name."""
    """状態: 解除する状態の名前。"""

    @classmethod
    def offer(cls, view: View, character: Bearer) -> Offer[Self]:
        if not character.statuses:
            raise refusals.NO_STATUS(name=character.name)
        names = one_of("name", ((each.name, each.described()) for each in character.statuses))
        return Offer(cls(character.id, character.statuses[0].name), names)

    def verify(self, view: View, character: Bearer) -> None:
        if not any(each.is_called(self.name) for each in character.statuses):
            raise refusals.UNKNOWN_STATUS(name=character.name, status=self.name)

    def apply(self, game: Game, table: Table) -> None:
        self.keeper.remove(game, table, self.bearer(game), lambda status: status.is_called(self.name))

"""Deleting success elements when a play ends (MC-9)."""

from collections.abc import Iterator
from typing import Self

from hantei.kernel import CharacterId, Command, Narration, Offer, Table, Text, find, some_of

from .. import refusals
from ..events.deletion import DeletionDeclined, DeletionRequested, ElementsDeleted
from ..rules.guards import held
from ..rules.names import among, require_legible
from ..rules.requests import DeletionStep
from ..state import MagicCircle, Phase
from ..view import MagicCircleView, RequestView
from .descriptions import element_options
from .requests import RuleOnRequest, SomeElements


class RequestDeletion(Command[MagicCircle, MagicCircleView]):
    """Between plays, ask the SD to approve deleting elements. Deleting an element does not lift its ban."""

    """プレイの合間に、成功要素の削除を SD に申請します。削除しても使用禁止は解けません。"""

    label = Text("Ask to delete elements", "成功要素の削除を申請する")
    rules = ("MC-9",)

    character: CharacterId
    elements: SomeElements
    """The elements to delete."""
    """成功要素: 削除したい成功要素。"""
    reason: Narration | None = None
    """How the story explains their loss, which is what the SD judges."""
    """理由: それを失ったことの、物語の上での説明。SD はこれを見て裁定します。"""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for character in view.mine(view.characters):
            if character.elements:
                pick = some_of("elements", element_options(character), least=1)
                yield Offer(cls(character.id, [character.elements[0].name]), pick)

    def check(self, view: MagicCircleView) -> None:
        character = view.own(view.characters, self.character)
        if view.phase is Phase.PLAYING:
            raise refusals.PLAY_IS_UNDER_WAY()
        if any(request.character == character.id for request in view.deletions):
            raise refusals.REQUEST_PENDING(name=character.name)
        require_legible("elements", self.elements)
        for name in self.elements:
            held(character, name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character = game.character(self.character)
        names = [character.element(name).name for name in self.elements]
        game.steps.append(DeletionStep(table.new_id("step"), character.id, names, self.reason))
        table.emit(
            "MC-9", DeletionRequested(character.id, character.name, names, self.reason), to=character.privy
        )


class RuleOnDeletion(RuleOnRequest):
    """Approve some, all or none of the requested deletions. The rest are declined."""

    """申請された削除のうち、認めるものを承認します。残りは認められません。"""

    label = Text("Rule on a deletion", "削除の申請を裁定する")
    rules = ("MC-9",)

    @classmethod
    def pending(cls, view: MagicCircleView) -> list[RequestView]:
        return view.deletions

    def check(self, view: MagicCircleView) -> None:
        request = self.request(view)
        for name in self.approve:
            held(find(view.characters, request.character), name)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character, approved, declined = self.close(game)
        if approved:
            character.elements = [each for each in character.elements if not among(each.name, approved)]
            table.emit("MC-9", ElementsDeleted(character.id, character.name, approved), to=character.privy)
        if declined:
            event = DeletionDeclined(character.id, character.name, declined, self.reason)
            table.emit("MC-9", event, to=character.privy)

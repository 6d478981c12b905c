"""Registering new success elements (MC-3, MC-5, MC-6)."""

from typing import Annotated, Self

from hantei.kernel import GM_ONLY, PLACEHOLDER, CharacterCommand, Narration, Offer, Table, Text, find

from .. import refusals
from ..events.registration import ProposalDeclined
from ..rules.guards import require_registrable
from ..rules.names import named, require_legible
from ..rules.registration import propose, register, unused
from ..rules.requests import ProposalStep
from ..state import Element, MagicCircle
from ..view import MagicCircleView, PersonaView, RequestView
from .examples import NEW_ELEMENT, placeholder
from .requests import RuleOnRequest, SomeElements


class ProposeElements(CharacterCommand[MagicCircle, MagicCircleView]):
    """Ask the SD to approve new success elements: any number outside a check, and one during it."""

    """新しい成功要素の登録を SD に申請します。判定中は1個まで、それ以外は何個でも申請できます。"""

    label = Text("Propose new elements", "成功要素の登録を申請する")
    rules = ("MC-3", "MC-5", "MC-6", "MC-8")

    elements: Annotated[SomeElements, PLACEHOLDER]
    """The names to register: Japanese words, unless the table admits any language."""
    """成功要素: 登録する成功要素の名前。設定で制限を外していなければ、日本語の単語に限ります。"""
    reason: Narration | None = None
    """Why they suit the character and the world."""
    """理由: キャラクターと世界設定にふさわしい理由。"""

    @classmethod
    def offer(cls, view: MagicCircleView, character: PersonaView) -> Offer[Self]:
        return Offer(cls(character.id, [placeholder(view, NEW_ELEMENT)]))

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        require_legible("elements", self.elements)
        if any(proposal.character == character.id for proposal in view.proposals):
            raise refusals.REQUEST_PENDING(name=character.name)
        require_registrable(view, character, self.elements)

    def apply(self, game: MagicCircle, table: Table) -> None:
        propose(game, table, game.character(self.character), unused(self.elements), self.reason)


class RuleOnProposal(RuleOnRequest):
    """Approve some, all or none of a proposal's elements. The rest are declined."""

    """申請された成功要素のうち、認めるものを承認します。残りは認められません。"""

    label = Text("Rule on a proposal", "登録の申請を裁定する")
    rules = ("MC-3", "MC-5", "MC-6", "MC-8")

    @classmethod
    def pending(cls, view: MagicCircleView) -> list[RequestView]:
        return view.proposals

    def check(self, view: MagicCircleView) -> None:
        proposal = self.request(view)
        require_registrable(view, find(view.characters, proposal.character), self.approve)

    def apply(self, game: MagicCircle, table: Table) -> None:
        used_before = game.step(ProposalStep, self.step).used_before
        character, approved, declined = self.close(game)
        if approved:
            register(game, table, character, [named(used_before, name) or Element(name) for name in approved])
        if declined:
            event = ProposalDeclined(character.id, character.name, declined, self.reason)
            table.emit("MC-5", event, to=character.privy)


class RegisterElements(CharacterCommand[MagicCircle, MagicCircleView]):
    """Register elements that the SD has already agreed to, with no proposal. The same limits apply."""

    """SD がすでに認めた成功要素を、申請なしで登録します。制限は申請のときと同じです。"""

    label = Text("Register elements", "成功要素を登録する")
    rules = ("MC-3", "MC-5", "MC-6", "MC-8")
    roles = GM_ONLY

    elements: Annotated[SomeElements, PLACEHOLDER]
    """The names to register: Japanese words, unless the table admits any language."""
    """成功要素: 登録する成功要素の名前。設定で制限を外していなければ、日本語の単語に限ります。"""

    @classmethod
    def offer(cls, view: MagicCircleView, character: PersonaView) -> Offer[Self]:
        return Offer(cls(character.id, [placeholder(view, NEW_ELEMENT)]))

    def verify(self, view: MagicCircleView, character: PersonaView) -> None:
        require_legible("elements", self.elements)
        require_registrable(view, character, self.elements)

    def apply(self, game: MagicCircle, table: Table) -> None:
        register(game, table, game.character(self.character), unused(self.elements))

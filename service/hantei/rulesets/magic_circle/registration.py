"""Registering new success elements (MC-3, MC-5, MC-6)."""

from collections.abc import Iterator, Sequence
from typing import Self

from hantei.kernel import (
    EVERYONE,
    GM_ONLY,
    CharacterId,
    Command,
    Narration,
    Offer,
    Table,
    Text,
    find,
    tidied,
)

from . import refusals
from .examples import placeholder
from .guards import require_registrable
from .names import among, require_legible
from .requests import ElementsEvent, RuleOnRequest, SomeElements
from .state import Element, MagicCircle, OfferKind, Persona
from .steps import ProposalStep
from .view import MagicCircleView, RequestView


class ElementsProposed(ElementsEvent):
    """A character asked to register new success elements."""

    reason: str | None
    """Why they suit the character."""

    def describe(self) -> Text:
        return self.say(
            "{name} asks to register {elements}.{reason}",
            "{name}が成功要素{elements}の登録を申請しました。{reason}",
            self.reason,
        )


class ElementsRegistered(ElementsEvent):
    """A character gained success elements."""

    def describe(self) -> Text:
        return self.say("{name} registers {elements}.", "{name}が成功要素{elements}を登録しました。")


class ProposalDeclined(ElementsEvent):
    """The SD did not approve some proposed elements."""

    reason: str | None
    """The SD's comment."""

    def describe(self) -> Text:
        return self.say(
            "The SD does not let {name} register {elements}.{reason}",
            "SD は{name}の{elements}の登録を認めませんでした。{reason}",
            self.reason,
        )


class ProposeElements(Command[MagicCircle, MagicCircleView]):
    """Ask the SD to approve new success elements: any number outside a check, and one during it."""

    label = Text("Propose new elements", "成功要素の登録を申請する")
    rules = ("MC-3", "MC-5", "MC-6", "MC-8")

    character: CharacterId
    elements: SomeElements
    """The new elements."""
    reason: Narration | None = None
    """Why they suit the character and the world."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        for character in view.mine(view.characters):
            yield Offer(cls(character.id, [placeholder(view, "新要素")]))

    def check(self, view: MagicCircleView) -> None:
        character = view.own(view.characters, self.character)
        require_legible("elements", self.elements)
        if any(proposal.character == character.id for proposal in view.proposals):
            raise refusals.REQUEST_PENDING(name=character.name)
        require_registrable(view, character, self.elements)

    def apply(self, game: MagicCircle, table: Table) -> None:
        propose(game, table, game.character(self.character), self.elements, self.reason)


class RuleOnProposal(RuleOnRequest):
    """Approve some, all or none of a proposal's elements. The rest are declined."""

    label = Text("Rule on a proposal", "登録の申請を裁定する")
    rules = ("MC-3", "MC-5", "MC-6", "MC-8")

    @classmethod
    def pending(cls, view: MagicCircleView) -> list[RequestView]:
        return view.proposals

    def check(self, view: MagicCircleView) -> None:
        proposal = self.request(view)
        require_registrable(view, find(view.characters, proposal.character), self.approve)

    def apply(self, game: MagicCircle, table: Table) -> None:
        character, approved, declined = self.close(game)
        if approved:
            register(game, table, character, approved)
        if declined:
            event = ProposalDeclined(character.id, character.name, declined, self.reason)
            table.emit("MC-5", event, to=EVERYONE)


class RegisterElements(Command[MagicCircle, MagicCircleView]):
    """Register elements that the SD has already agreed to, with no proposal. The same limits apply."""

    label = Text("Register elements", "成功要素を登録する")
    rules = ("MC-3", "MC-5", "MC-6", "MC-8")
    roles = GM_ONLY

    character: CharacterId
    elements: SomeElements
    """The new elements."""

    @classmethod
    def ready(cls, view: MagicCircleView) -> Iterator[Offer[Self]]:
        name = placeholder(view, "新要素")
        for character in view.characters:
            yield Offer(cls(character.id, [name]))

    def check(self, view: MagicCircleView) -> None:
        character = find(view.characters, self.character)
        require_legible("elements", self.elements)
        require_registrable(view, character, self.elements)

    def apply(self, game: MagicCircle, table: Table) -> None:
        register(game, table, game.character(self.character), self.elements)


def propose(
    game: MagicCircle, table: Table, character: Persona, typed: Sequence[str], reason: str | None = None
) -> None:
    names = [tidied(name) for name in typed]
    game.steps.append(ProposalStep(table.new_id("step"), character.id, names, reason))
    table.emit("MC-5", ElementsProposed(character.id, character.name, names, reason), to=EVERYONE)


def register(game: MagicCircle, table: Table, character: Persona, typed: Sequence[str]) -> None:
    """MC-5: during a check this is the character's one new element, and an offer of it is new no longer."""
    names = [tidied(name) for name in typed]
    character.elements += [Element(name) for name in names]
    if check := game.check:
        check.registered.append(character.id)
        for offer in check.offers:
            if offer.kind is OfferKind.NEW and offer.character == character.id and among(offer.name, names):
                offer.kind = OfferKind.HELD
    table.emit("MC-5", ElementsRegistered(character.id, character.name, names), to=EVERYONE)

"""Gaining success elements (MC-5)."""

from collections.abc import Sequence

from hantei.kernel import Table, tidied

from ..events.registration import ElementsProposed, ElementsRegistered
from ..rules.pool import OfferKind
from ..state import Element, MagicCircle, Persona
from .names import among
from .requests import ProposalStep
from .secrets import show


def unused(typed: Sequence[str]) -> list[Element]:
    return [Element(tidied(name)) for name in typed]


def propose(
    game: MagicCircle,
    table: Table,
    character: Persona,
    elements: Sequence[Element],
    reason: str | None = None,
) -> None:
    names = [element.name for element in elements]
    used_before = [element for element in elements if element.lifetime_uses]
    game.steps.append(ProposalStep(table.new_id("step"), character.id, names, reason, used_before))
    table.emit("MC-5", ElementsProposed(character.id, character.name, names, reason), to=character.privy)


def register(game: MagicCircle, table: Table, character: Persona, elements: Sequence[Element]) -> None:
    """MC-5: during a check this is the character's one new element, and an offer of it is new no longer."""
    names = [element.name for element in elements]
    character.elements += elements
    if check := game.check:
        check.registered.append(character.id)
        for offer in check.offers:
            if offer.kind is OfferKind.NEW and offer.character == character.id and among(offer.name, names):
                offer.kind = OfferKind.HELD
                show(table, character, offer.name)
    table.emit("MC-5", ElementsRegistered(character.id, character.name, names), to=character.privy)

"""Counting the dice of a check (MC-4, MC-11 to MC-15, MC-17)."""

from collections.abc import Iterable
from typing import Final

from ..state import Adverse, CharacterRole, Check, MagicCircle, OfferKind, Persona, Pool
from .names import among

EXPERT_BONUS: Final = "専門家修正"
MASCOT_MISCHIEF: Final = "おちゃめ"


def pool_of(game: MagicCircle, check: Check) -> Pool:
    """A die for each accepted element, less one for each adverse element. The roll fixes it for good."""
    if check.roll:
        return check.roll.pool
    actor = game.character(check.actor)
    accepted = [offer for offer in check.offers if offer.accepted]
    temporary = sum(offer.kind is OfferKind.TEMPORARY for offer in accepted)
    helping = sum(offer.character != actor.id for offer in accepted)
    cooperative = helping > 0
    expert = actor.role is CharacterRole.EXPERT and not cooperative
    adverse = adverse_for(actor, game.adverse, cooperative=cooperative)
    return Pool(
        elements=len(accepted) - temporary - helping,
        temporary=temporary,
        help=helping,
        cooperative=cooperative,
        expert=expert,
        adverse=adverse,
        adjustment=check.adjustment,
        size=max(len(accepted) + expert - len(adverse) + check.adjustment, 0),
    )


def adverse_for(actor: Persona, standing: Iterable[Adverse], *, cooperative: bool) -> list[str]:
    """MC-13, MC-14: what hinders the actor. No name counts twice, a mascot's own included."""
    names = [each.name for each in standing if not each.characters or actor.id in each.characters]
    if actor.role is CharacterRole.MASCOT and not cooperative and not among(MASCOT_MISCHIEF, names):
        names.append(MASCOT_MISCHIEF)
    return names

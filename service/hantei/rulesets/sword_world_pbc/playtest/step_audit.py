"""What must hold of a pending step. Each fault reads on from the step's id."""

from collections import Counter
from collections.abc import Iterator
from typing import Final

import msgspec

from hantei.kernel import Narration

from ..rules.arithmetic import NO_CRITICAL
from ..rules.checks import Trial
from ..rules.combat import ArmourStep, AttackStep, HitStep
from ..rules.conveniences import ConvenienceStep
from ..rules.creation import MAX_DRAWN, Awaited, CreationStep, creation_deck
from ..rules.rating import MAX_READS, Reading
from ..state.cards import Card
from ..state.sheet import MAX_POINTS
from ..state.table import Pbc, PbcStep, Person, Side, Stage

MAX_SUM: Final = 100_000
"""Beyond anything that figures and modifiers add up to, and far inside 32 bits."""


def out_of_range(least: int, most: int, /, **numbers: int | None) -> Iterator[str]:
    for name, number in numbers.items():
        if number is not None and not least <= number <= most:
            yield f"has {name} {number}, which must be from {least} to {most}"


def step_faults(game: Pbc, step: PbcStep) -> Iterator[str]:
    if isinstance(step, CreationStep):
        yield from _creation_faults(game.character(step.character), step)
        return
    if not game.running:
        yield "is pending, though no scenario is running"
    yield from (
        f"involves {party}, who is a draft" for party in step.parties() if game.character(party).draft
    )
    if isinstance(step, AttackStep) and (step.opponent is None) == (step.helpless is None):
        yield "must have an opponent or a helpless target, and not both"
    if (
        isinstance(step, AttackStep | HitStep)
        and step.attack
        and not game.character(step.parties()[0]).monster
    ):
        yield "has an attack, which is for a monster"
    match step:
        case Trial():
            yield from _check_faults(game, step)
        case Reading():
            damage = step.damage if isinstance(step, ArmourStep) else None
            yield from out_of_range(-MAX_SUM, MAX_SUM, bonus=step.bonus, damage=damage)
            yield from out_of_range(3, NO_CRITICAL, criticalValue=step.critical_value)
            if len(step.results) >= MAX_READS or not all(0 <= each <= MAX_POINTS for each in step.results):
                yield "has results that the rating table cannot have given"
        case ConvenienceStep():
            yield from out_of_range(1, MAX_POINTS, price=step.price)
            try:
                msgspec.convert(step.narration, Narration)
            except msgspec.ValidationError:
                yield "has a narration that is blank or too long"


def _check_faults(game: Pbc, step: Trial) -> Iterator[str]:
    yield from out_of_range(-MAX_SUM, MAX_SUM, targetValue=step.target_value)
    if step.opponent and step.opponent.character == step.actor.character:
        yield f"sets {step.actor.character} against itself"
    for asked in {step.feinting, step.buyer} - {None}:
        if step.open_sides() or asked not in [side.character for side in step.sides]:
            yield f"asks {asked} to feint or to buy success, which is for a side once all cards are shown"
    if step.feinting is not None and step.buyer is not None:
        yield "has both feinting and a buyer"
    for side in step.sides:
        yield from out_of_range(-MAX_SUM, MAX_SUM, baseValue=side.base_value, points=side.points)
        yield from (f"has a side, {side.character}, that {fault}" for fault in _side_faults(game, side))


def _side_faults(game: Pbc, side: Side) -> Iterator[str]:
    if side.stage is Stage.SEALED and not side.cards:
        yield "is SEALED with no card"
    if side.stage is Stage.CHOOSING and side.cards not in ([], [Card.FUMBLE]):
        yield "has cards while CHOOSING, other than a fumble that it drew"
    swapping = [game.character(party) for party in (side.character, *side.offers)]
    if side.offers and not (side.stage is Stage.CHOOSING and all(who.is_pc for who in swapping)):
        yield "has offers, which are between PCs and only while CHOOSING"


def _creation_faults(who: Person, step: CreationStep) -> Iterator[str]:
    if not who.is_pc:
        yield f"creates {who.id}, who is not a PC"
    if len(step.drawn) > MAX_DRAWN or Counter(step.drawn) - Counter(creation_deck()):
        yield "has drawn cards that a creation cannot"
    if (who.good_suit is None) != (step.awaited is Awaited.GOOD_SUIT):
        yield f"awaits {step.awaited}, but a draft has a goodSuit from when that is chosen, and not before"
    if step.awaited in (Awaited.GOOD_SUIT, Awaited.DEAD_SUIT) and (
        not step.suits or who.good_suit in step.suits
    ):
        yield "must offer some suits, and not the goodSuit"

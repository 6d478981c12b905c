"""Which of those inside an area the attack is held to target (NS-4 to NS-6)."""

from collections.abc import Iterable
from enum import auto
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Name, Term


class Caught(Model):
    """Someone inside an area."""

    name: Name
    boss: bool = True
    """Whether they are boss-class, as every PC is."""
    enemy: bool = True
    """False for the attacker's team-mates."""
    on_centre: bool = False
    """Whether the attack is centred on their square."""
    effect: Annotated[int, Meta(ge=0, le=999)] = 0
    """How strong an effect they take, on any scale: damage will do."""


class Basis(Term):
    """Why an area attack has the target that it has, or has none."""

    CENTRE = auto()
    STRONGER_EFFECT = auto()
    ONLY_BOSS = auto()
    EQUAL_EFFECT = auto()
    NO_BOSS = auto()


class Verdict(Model):
    """Whom an area attack targets."""

    target: Name | None
    """The target's name, or null if the attack targets nobody."""
    basis: Basis
    """Why."""
    rule: str
    """The id of the rule that decides it."""


def judge_area(caught: Iterable[Caught]) -> Verdict:
    """The centre square decides first, then the stronger effect, then being the only boss-class enemy."""
    bosses = [each for each in caught if each.boss and each.enemy]
    if not bosses:
        return Verdict(None, Basis.NO_BOSS, "NS-4")
    alone = len(bosses) == 1
    if centre := next((boss for boss in bosses if boss.on_centre), None):
        return Verdict(centre.name, Basis.CENTRE, "NS-4" if alone else "NS-6")
    if alone:
        return Verdict(bosses[0].name, Basis.ONLY_BOSS, "NS-4")
    worst_hit, runner_up, *_ = sorted(bosses, key=lambda boss: -boss.effect)
    if worst_hit.effect > runner_up.effect:
        return Verdict(worst_hit.name, Basis.STRONGER_EFFECT, "NS-6")
    return Verdict(None, Basis.EQUAL_EFFECT, "NS-5")

"""Who can strike whom before the turn ends, and how much each character matters."""

from collections.abc import Iterator
from typing import Final

from hantei.kernel import find

from ..rules.attacks import bar_on, open_enemies, span
from ..state import CharacterKind
from ..view import BattleView, FighterView, TechniqueView
from .odds import KNOCK_OUT, MOST_BLOWS, Threat, strikes_of, success
from .reckoning import worth_of

FOLLOWING_UP: Final = 0.8
"""How likely an attacker's team-mates are taken to be to pick the same victim."""


def arsenal(fighter: FighterView) -> list[TechniqueView]:
    """The harmful techniques that it can pay for, the strongest first."""
    usable = (each for each in fighter.techniques if each.mind_cost <= fighter.mind and power(each))
    return sorted(usable, key=power, reverse=True)


def weighed_damage(technique: TechniqueView) -> int:
    """To anyone that it hits, with its harm counted as damage."""
    return 0 if technique.aid else technique.damage + worth_of(technique.harm)


def full_damage(technique: TechniqueView) -> int:
    """To whoever it is aimed at."""
    area = technique.area
    return weighed_damage(technique) + (area.centre_damage + area.added_damage if area else 0)


def power(technique: TechniqueView) -> float:
    """An action's mean damage to one victim who evades with two dice a blow."""
    lands = success(technique.pool, technique.difficulty) * (1 - success(2, technique.evasion_difficulty))
    return lands * full_damage(technique) * technique.strikes


def worth_of_health(fighter: FighterView) -> float:
    """A point matters more in the dangerous and the nearly beaten, and less in an NPC."""
    danger = 0.3 + max(map(power, arsenal(fighter)), default=0)
    return danger / (fighter.health + KNOCK_OUT) * (1 if fighter.kind is CharacterKind.PC else 0.5)


def still_to_act(view: BattleView) -> list[FighterView]:
    return [fighter for each in view.order if not (fighter := find(view.characters, each)).acted]


def strikes_on(
    view: BattleView, attacker: FighterView, victim: FighterView, aimed: float = 1
) -> tuple[Threat, ...]:
    """Those of its strongest technique that a move would bring within reach."""
    if attacker.team == victim.team or bar_on(view, attacker, victim):
        return ()
    gap = attacker.square.distance(victim.square) if attacker.square and victim.square else 0
    for technique in arsenal(attacker):
        if gap <= attacker.figures.move + span(technique):
            return strikes_of(technique, technique.strikes, full_damage(technique), aimed)
    return ()


def threats_to(view: BattleView, defender: FighterView, *, under_attack: bool) -> tuple[Threat, ...]:
    """The blows that may yet come at it in this turn, in order. The likeliest are kept, if there are many."""
    threats = list(_threats(view, defender, under_attack))
    likeliest = sorted(range(len(threats)), key=lambda place: -threats[place].chance)[: MOST_BLOWS - 1]
    return tuple(threats[place] for place in sorted(likeliest))


def _threats(view: BattleView, defender: FighterView, under_attack: bool) -> Iterator[Threat]:
    action = view.action
    actor = find(view.characters, action.character) if action else None

    def aimed_by(enemy: FighterView) -> float:
        if actor and enemy.team == actor.team:
            return FOLLOWING_UP if under_attack else 1 - FOLLOWING_UP
        return 1 / max(len(open_enemies(view, enemy)), 1)

    if action and actor and action.technique and actor.team != defender.team:
        begun = [each for each in actor.techniques if each.name == action.technique]
        for technique in begun:
            yield from strikes_of(technique, action.strikes_left, full_damage(technique), aimed_by(actor))
    for enemy in still_to_act(view):
        yield from strikes_on(view, enemy, defender, aimed_by(enemy))

"""Which attack to make, and where to move for it."""

from collections.abc import Callable
from functools import lru_cache
from math import ceil
from typing import Final

from msgspec.structs import replace

from hantei.kernel import Advice, BotLevel, Text, as_percent, shortlist

from ..commands.movement import Move
from ..commands.turns import EndAction
from ..rules.dice import Difficulty, chance_of_counter
from ..rules.evasion import COUNTER_DAMAGE
from ..rules.grid import Square
from ..rules.pools import damage_taken
from ..rules.techniques import Style
from ..state import CharacterKind
from ..view import BattleView, FighterView
from .aid import best_aid
from .forecast import still_to_act, strikes_on, worth_of_health
from .odds import MOST_DICE, Guard, costs_by_dice, expected_cost, strikes_of, success
from .plans import Plan, Planner
from .positions import quarry_of, ranked_squares, walks_to_quarry
from .reckoning import besides, mean_damage, worth_of

CLOSE: Final = {BotLevel.NORMAL: 0.2, BotLevel.HARD: 0.08}
"""Attacks within this share of the best are offered too."""
MOST_SEARCHED: Final = 10
"""HARD searches this many of the attacks that look best at a glance."""
MIND: Final = 0.002
"""What a point of mind is worth: enough that it is not spent for no gain."""
SURE_ENOUGH: Final = 0.85
MOST_RESPONSE_DICE: Final = 3
"""An attack that could knock someone out gets up to so many, until it is that likely to succeed."""

NOBODY_IN_REACH: Final = Text(
    "No enemy that it may target can be harmed from here.",
    "ここからダメージを与えられる、狙ってよい敵がいません。",
)


def act(view: BattleView, step: str, actor: FighterView, level: BotLevel) -> list[Advice]:
    may_walk = bool(view.map and view.open_action.may_move)
    walks = walks_to_quarry(view, actor) if may_walk else {}
    here = [actor.square] if actor.square else []
    squares = ranked_squares(view, actor, walks, level) if may_walk else here
    plans = list(Planner(view, step, actor, squares).plans(between_enemies=level is BotLevel.HARD))
    thinks = level is not BotLevel.EASY
    if thinks and not any(map(_could_fell, plans)) and (aid := best_aid(view, step, actor, urgent_only=True)):
        return [aid]
    if not plans:
        closing_in = _close_in(step, actor, squares, walks)
        idle = isinstance(closing_in.command, EndAction)
        return [(best_aid(view, step, actor, urgent_only=False) if idle else None) or closing_in]
    if thinks:
        plans = [_made_sure(plan, actor) if _could_fell(plan) else plan for plan in plans]
    advice: list[Advice] = []
    for plan, weight in _chosen(view, actor, plans, level):
        command = plan.move or plan.strike
        if all(command != each.command for each in advice):
            advice.append(Advice(command, _why(view, actor, plan), weight))
    return advice


def _could_fell(plan: Plan) -> bool:
    harm = plan.technique.harm
    return any(damage - worth_of(harm) + mean_damage(harm) >= victim.health for victim, damage in plan.hits)


def _made_sure(plan: Plan, actor: FighterView) -> Plan:
    technique, most = plan.technique, min(actor.response_dice, MOST_RESPONSE_DICE)
    enough = (
        dice for dice in range(most) if success(technique.pool + dice, technique.difficulty) >= SURE_ENOUGH
    )
    dice = next(enough, most)
    return plan._replace(
        strike=replace(plan.strike, response_dice=dice),
        technique=replace(technique, pool=technique.pool + dice),
    )


def _chosen(
    view: BattleView, actor: FighterView, plans: list[Plan], level: BotLevel
) -> list[tuple[Plan, float]]:
    if level is BotLevel.EASY:
        return [(plan, 1) for plan in plans]
    scored = sorted(((plan, _at_a_glance(view, plan)) for plan in plans), key=lambda each: -each[1])
    if level is BotLevel.HARD:
        value = _search(view, actor, [plan for plan, _ in scored[:MOST_SEARCHED]])
        scored = [(plan, value(plan)) for plan, _ in scored[:MOST_SEARCHED]]
    return shortlist(scored, CLOSE[level] * abs(max(score for _, score in scored)))


def _at_a_glance(view: BattleView, plan: Plan) -> float:
    """The share of their health that victims lose if they evade with half their dice.

    So the wounded, and whoever has spent dice on a team-mate's attack, draw the next one.
    """
    technique = plan.technique
    lost = sum(
        (1 - success(ceil(victim.evasion_dice / 2), technique.evasion_difficulty))
        * min(damage * plan.strikes / victim.health, 1)
        * (1 if victim.kind is CharacterKind.PC else 0.5)
        for victim, damage in plan.hits
    )
    return lost * success(technique.pool, technique.difficulty) / (1 + MIND * technique.mind_cost)


def _search(view: BattleView, actor: FighterView, plans: list[Plan]) -> Callable[[Plan], float]:
    """What an attack and the team's later ones in this turn cost enemies who evade as well as can be."""
    mates = [each for each in still_to_act(view) if each.team == actor.team]
    enemies = {hit.victim.id: hit.victim for plan in plans for hit in plan.hits}
    worth = {key: worth_of_health(enemy) * _lead_of(view, enemy) for key, enemy in enemies.items()}
    later = {
        key: tuple(threat for mate in mates for threat in strikes_on(view, mate, enemy))
        for key, enemy in enemies.items()
    }
    unaided = {key: worth[key] * expected_cost(Guard.of(enemy), later[key]) for key, enemy in enemies.items()}

    def value(plan: Plan) -> float:
        technique, follow_ups, total = plan.technique, dict(unaided), 0.0
        for victim, damage in plan.hits:
            guard, now = Guard.of(victim), strikes_of(technique, plan.strikes, damage)
            alone = expected_cost(guard, now)
            total += worth[victim.id] * alone
            follow_ups[victim.id] = worth[victim.id] * (expected_cost(guard, now + later[victim.id]) - alone)
            if view.options.counters and technique.style is Style.MELEE:
                costs = costs_by_dice(guard, now[0], now[1:] + later[victim.id])
                risk = _counter(
                    min(technique.pool, 2 * MOST_DICE),
                    technique.difficulty,
                    costs.index(min(costs)),
                    technique.evasion_difficulty,
                )
                total -= risk * plan.strikes * COUNTER_DAMAGE * worth_of_health(actor)
        return total + max(follow_ups.values()) - MIND * technique.mind_cost

    return value


@lru_cache(maxsize=1024)
def _counter(dice: int, difficulty: Difficulty, evasion_dice: int, evasion_difficulty: Difficulty) -> float:
    return float(chance_of_counter(dice, difficulty, evasion_dice, evasion_difficulty))


def _lead_of(view: BattleView, enemy: FighterView) -> float:
    """Among several rivals, the one that would win if the battle were cut short is the one to wear down."""
    return 1 + next((team.ratio / 2 for team in view.standings if team.name == enemy.team), 0)


def _close_in(step: str, actor: FighterView, squares: list[Square], walks: dict[Square, int]) -> Advice:
    nearest = min((square for square in squares if square in walks), key=walks.__getitem__, default=None)
    if not (nearest and actor.square) or walks[nearest] >= walks[actor.square]:
        return Advice(EndAction(step, actor.id), NOBODY_IN_REACH)
    reason = Text(
        f"No enemy is in reach yet. From {nearest}, the nearest is {walks[nearest]} squares away.",
        f"まだ攻撃は届きません。{nearest}まで進むと、最も近い敵まであと{walks[nearest]}マスです。",
    )
    return Advice(Move(step, actor.id, nearest), reason)


def _why(view: BattleView, actor: FighterView, plan: Plan) -> Text:
    technique = plan.technique
    flat = ((victim, damage - worth_of(technique.harm)) for victim, damage in plan.hits)
    victims = Text.listing(_as_victim(victim, damage_taken(victim, damage)) for victim, damage in flat)
    said = Text(
        "An attack with {technique} on {victims} succeeds {chance} of the time.",
        "{technique}で{victims}を狙います。攻撃判定の成功率は{chance}です。",
    ).format(
        technique=technique.label,
        chance=as_percent(success(technique.pool, technique.difficulty)),
        victims=victims,
    )
    if technique.harm:
        said = said.then(besides(technique.harm))
    if dice := plan.strike.response_dice:
        said = said.then(Text(f"That is with response dice: {dice}.", f"即応ダイス{dice}個を含みます。"))
    if plan.move:
        said = _why_move(view, actor, plan, plan.move).then(said)
    if plan.target and _would_be_barred(view, actor, plan.target):
        warning = Text(
            "If the whole team targets {rival}, it may not next turn.",
            "チーム全員が{rival}を狙うと、次のターンは狙えなくなります。",
        )
        said = said.then(warning.format(rival=plan.target.team))
    return said


def _as_victim(victim: FighterView, damage: int) -> Text:
    if not victim.profile:
        return Text(f"{victim.name} (damage {damage})", f"{victim.name}(ダメージ{damage})")
    return Text(
        f"{victim.name} (damage {damage}, health {victim.health}, evasion dice {victim.evasion_dice})",
        f"{victim.name}(ダメージ{damage}、体力{victim.health}、回避ダイス{victim.evasion_dice})",
    )


def _why_move(view: BattleView, actor: FighterView, plan: Plan, move: Move) -> Text:
    if not (move.square and actor.square):
        return Text("Moves next to {name} first.", "まず{name}に隣接します。").format(
            name=plan.hits[0].victim.name
        )
    targets = [enemy.square for enemy in quarry_of(view, actor) if enemy.square]
    before, after = (min(map(square.distance, targets)) for square in (actor.square, move.square))
    if after < before:
        return Text(f"Closes in to {move.square} first.", f"まず{move.square}まで距離を詰めます。")
    return Text(
        f"Takes a better position at {move.square} first.", f"まず、より有利な{move.square}へ移動します。"
    )


def _would_be_barred(view: BattleView, actor: FighterView, target: FighterView) -> bool:
    """Whether the warning is worth giving: a team-mate has already gone for that rival, and for no other."""
    if view.restriction_lifted or not (actor.team and actor.kind is target.kind is CharacterKind.PC):
        return False
    team = view.team(actor.team)
    targeted = {rival for each in view.characters if each.id in team.members for rival in each.targeted}
    return team.had_choice and targeted == {target.team}

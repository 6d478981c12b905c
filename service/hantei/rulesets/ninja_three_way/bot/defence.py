"""How many dice to evade with, and whether to give a team-mate any."""

from collections.abc import Iterator
from math import ceil
from typing import Final

from hantei.kernel import Advice, BotLevel, Text, as_percent, counted, find, refusal_of, shortlist

from ..commands.evasion import Evade, GiveDice, Payment
from ..rules.dice import chance_of_successes
from ..rules.evasion import COUNTER_DAMAGE, EVASION_DICE_PER_GIFT, Blow
from ..view import BattleView, EvasionView, FighterView
from .forecast import threats_to, worth_of_health
from .odds import EMERGENCY_DIE, MOST_DICE, Guard, Threat, costs_by_dice, expected_cost, success
from .reckoning import besides, mean_damage, worth_of

CLOSE: Final = 0.03
"""In points of health: choices that differ by less are both offered."""
SAFE_ENOUGH: Final = 0.95
"""NORMAL adds no die that it might need to an evasion this likely."""


def evade(view: BattleView, step: str, defender: FighterView, level: BotLevel) -> Iterator[Advice]:
    evasion, guard = view.evasion(step), Guard.of(defender)
    later = threats_to(view, defender, under_attack=True)
    if level is BotLevel.EASY:
        choices = [(dice, 1.0) for dice in sorted({min(dice, guard.evasion_dice) for dice in (1, 2)})]
    elif level is BotLevel.NORMAL:
        choices = _even_share(view, evasion, guard, later)
    else:
        choices = _least_costly(view, evasion, defender, later)
    for dice, weight in choices:
        left = guard.spending(dice)
        own = guard.evasion_dice - left.evasion_dice
        reason = _why_evade(view, evasion, dice, left, len(later))
        emergency = min(dice - own, defender.emergency_dice)
        yield Advice(
            Evade(step, defender.id, own, emergency, response_dice=dice - own - emergency), reason, weight
        )


def give(view: BattleView, step: str, giver: FighterView, level: BotLevel) -> Iterator[Advice]:
    """One die at a time, since it is asked again. EASY keeps its dice."""
    evasion = view.evasion(step)
    if level is BotLevel.EASY or not _harms(evasion.blow) or evasion.given_dice >= MOST_DICE:
        return
    mate = find(view.characters, evasion.character)
    fatal = _is_fatal(view, evasion.blow, mate.health)
    guard, threats = Guard.of(giver), threats_to(view, giver, under_attack=False)
    # An area may have caught the giver too.
    threats = (*(_as_threat(each.blow) for each in view.evasions if each.character == giver.id), *threats)
    for payment in Payment:
        gift = GiveDice(step, giver.id, 1, payment)
        if refusal_of(gift, view):
            continue
        if level is BotLevel.HARD:
            worthwhile = _saved_by_gift(view, evasion, mate) > _cost_of_gift(giver, guard, threats, payment)
        else:
            as_it_is = success(mate.evasion_dice + evasion.given_dice, evasion.blow.evasion_difficulty)
            spare = payment is Payment.EVASION_DICE and not threats
            worthwhile = (fatal or spare) and as_it_is < SAFE_ENOUGH
        if worthwhile:
            yield Advice(gift, _why_give(view, evasion, mate, fatal))
            return


def _even_share(
    view: BattleView, evasion: EvasionView, guard: Guard, later: tuple[Threat, ...]
) -> list[tuple[int, float]]:
    """Dice are shared among the blows to be expected. One that would be the last gets all that it needs."""
    blow = evasion.blow
    if not _harms(blow):
        return [(0 if later else guard.evasion_dice, 1)]
    fatal = _is_fatal(view, blow, guard.health)
    if not later and not fatal:
        return [(guard.evasion_dice, 1)]
    share = guard.dice if fatal else guard.evasion_dice / (1 + sum(threat.chance for threat in later))
    safe = (
        dice
        for dice in range(guard.dice)
        if success(dice + evasion.given_dice, blow.evasion_difficulty) >= SAFE_ENOUGH
    )
    wanted = min(share, max(next(safe, guard.dice), 0 if later else guard.evasion_dice))
    return shortlist(((dice, -abs(dice - wanted)) for dice in range(ceil(wanted) + 1)), margin=0.5)


def _least_costly(
    view: BattleView, evasion: EvasionView, defender: FighterView, later: tuple[Threat, ...]
) -> list[tuple[int, float]]:
    costs = costs_by_dice(Guard.of(defender), _as_threat(evasion.blow), later, evasion.given_dice)
    attacker = next((each for each in view.characters if each.id == evasion.blow.attacker), defender)
    counter = COUNTER_DAMAGE * worth_of_health(attacker) / worth_of_health(defender)
    # With nothing more to fear, there is no reason to keep a die that returns.
    least = 0 if later else min(defender.evasion_dice, len(costs) - 1)
    scored = [
        (dice, counter * _chance_of_counter(view, evasion, dice) - costs[dice])
        for dice in range(least, len(costs))
    ]
    return shortlist(scored, CLOSE, most=3)


def _saved_by_gift(view: BattleView, evasion: EvasionView, mate: FighterView) -> float:
    guard, blow = Guard.of(mate), _as_threat(evasion.blow)
    later = threats_to(view, mate, under_attack=True)
    without, with_gift = (
        min(costs_by_dice(guard, blow, later, evasion.given_dice + more)) for more in (0, 1)
    )
    return (without - with_gift - CLOSE) * worth_of_health(mate)


def _cost_of_gift(giver: FighterView, guard: Guard, threats: tuple[Threat, ...], payment: Payment) -> float:
    if payment is Payment.EVASION_DICE:
        left, price = guard.spending(EVASION_DICE_PER_GIFT), 0.0
    else:
        left, price = guard._replace(emergency_dice=guard.emergency_dice - 1), EMERGENCY_DIE
    return (price + expected_cost(left, threats) - expected_cost(guard, threats)) * worth_of_health(giver)


def _is_fatal(view: BattleView, blow: Blow, health: int) -> bool:
    """A Satsubatsu from the table may well be."""
    return blow.damage + mean_damage(blow.harm) >= health or bool(
        blow.critical and view.options.auto_satsubatsu
    )


def _harms(blow: Blow) -> bool:
    return bool(_as_threat(blow).damage)


def _as_threat(blow: Blow) -> Threat:
    """What a Satsubatsu or an added effect will do is unknown, and is counted as one more damage."""
    unknown = bool(blow.critical or blow.added_effect)
    return Threat(1, blow.damage + worth_of(blow.harm) + unknown, blow.evasion_difficulty)


def _chance_of_counter(view: BattleView, evasion: EvasionView, dice: int) -> float:
    blow = evasion.blow
    if not (view.options.counters and blow.melee):
        return 0
    return float(
        chance_of_successes(max(dice + evasion.given_dice, 0), blow.evasion_difficulty, blow.successes + 1)
    )


def _why_evade(view: BattleView, evasion: EvasionView, dice: int, left: Guard, later: int) -> Text:
    blow = evasion.blow
    said = _chances(view, evasion, dice)
    if blow.harm:
        said = said.then(besides(blow.harm))
    if blow.damage >= left.health:
        said = said.then(Text("A hit would be a knock-out.", "当たれば戦闘不能です。"))
    if not later:
        return said.then(
            Text("No other blow is expected this turn.", "このターン、ほかの攻撃は来ない見込みです。")
        )
    return said.then(
        Text(
            f"Evasion dice kept for {counted(later, 'more possible blow')} this turn: {left.evasion_dice}.",
            f"このターンはあと{later}回攻撃されるおそれがあり、残る回避ダイスは{left.evasion_dice}個です。",
        )
    )


def _chances(view: BattleView, evasion: EvasionView, dice: int) -> Text:
    damage, rolled = evasion.blow.damage, dice + evasion.given_dice
    if rolled <= 0:
        return Text(
            f"Takes {damage} damage without rolling.", f"ダイスを振らず、{damage}ダメージを受けます。"
        )
    chance, counter = (
        success(rolled, evasion.blow.evasion_difficulty),
        _chance_of_counter(view, evasion, dice),
    )
    counters = Text(", and counters {chance} of the time", "(カウンターカラテは{chance})")
    return Text(
        "Rolling {rolled}D6 evades the blow (damage {damage}) {chance} of the time{counters}.",
        "ダイス{rolled}個なら、{chance}で{damage}ダメージを回避できます{counters}。",
    ).format(
        rolled=rolled,
        damage=damage,
        chance=as_percent(chance),
        counters=counters.format(chance=as_percent(counter)) if counter else "",
    )


def _why_give(view: BattleView, evasion: EvasionView, mate: FighterView, fatal: bool) -> Text:
    dice = _even_share(view, evasion, Guard.of(mate), threats_to(view, mate, under_attack=True))[0][0]
    difficulty = evasion.blow.evasion_difficulty
    before, after = (as_percent(success(dice + evasion.given_dice + more, difficulty)) for more in (0, 1))
    blow = Text("a knock-out", "戦闘不能になる攻撃") if fatal else Text("the blow", "この攻撃")
    return Text(
        "If {name} spends {spent}D6, one more takes the chance to evade {blow} from {before} to {after}.",
        "{name}が自分のダイスを{spent}個使う場合、1個渡すと{blow}の回避率が{before}から{after}になります。",
    ).format(name=mate.name, spent=dice, blow=blow, before=before, after=after)

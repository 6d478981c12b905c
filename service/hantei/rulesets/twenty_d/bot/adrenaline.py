"""Whether adrenaline is worth its wound, and boosters their fatigue (TD-7)."""

from math import sqrt
from statistics import fmean
from typing import Final

from msgspec.structs import replace

from hantei.kernel import Advice, BotLevel, Text, as_percent, shortlist

from ..commands.rounds import DeclineAdrenaline, TakeBoosters, TryAdrenaline
from ..queries.base import D6
from ..rules.arithmetic.adrenaline import TRADES, WOUND_COST, fatigue_recovered
from ..state.pcs import Pool
from ..view import PcView, TwentyDView
from .rounds import is_contested

WOUND: Final = 1
SERIOUS_WOUND: Final = 6
BOOSTER: Final = 1.7
DEATH: Final = 200
CLOSE: Final = 0.3
"""All of these are in active dice, as an unhurt PC values one."""
WELL_TIRED: Final = 4
"""With this much fatigue, no face of the die is wasted."""


def weigh(view: TwentyDView, step: str, pc: PcView, level: BotLevel) -> list[Advice]:
    before = _pool(pc)
    after = {roll: _after(before, roll) for roll in D6}
    deadly = fmean(_is_dead(pool) for pool in after.values())
    serious = after[1].at_serious_wound_point
    odds = _odds(before, list(after.values()))
    trying = Advice(TryAdrenaline(step, pc.id), odds)
    passing = Advice(
        DeclineAdrenaline(step, pc.id),
        Text("Passing saves a wound.", "見送れば負傷せずに済みます。").then(odds),
    )
    if pc.active and not is_contested(view):
        return [passing._replace(reason=Text("The fight is decided.", "もう決着がついています。"))]
    if level is BotLevel.EASY:
        return [trying, passing] if pc.fatigued and not deadly else [passing]
    if level is BotLevel.NORMAL:
        flagging = (
            pc.fatigued >= WELL_TIRED
            and 2 * pc.active <= pc.life
            and all(each.active for each in after.values())
        )
        return [trying if not serious and (flagging or not pc.active) else passing]
    room = view.booster_max - pc.boosters
    gain = fmean(_worth_of_roll(pool, roll, room) for roll, pool in after.items()) - _worth(before)
    return [
        advice._replace(weight=weight) for advice, weight in shortlist([(passing, 0), (trying, gain)], CLOSE)
    ]


def take_boosters(view: TwentyDView, step: str, pc: PcView, level: BotLevel) -> list[Advice]:
    offer = pc.booster_offer
    assert offer
    left = {count: _tired(_pool(pc), count * offer.price) for count in range(offer.most + 1)}
    awake = [count for count, pool in left.items() if pool.active] or [0]
    if level is BotLevel.EASY:
        choices = [(min(max(awake), 1), 1.0)]
    elif level is BotLevel.NORMAL:
        cheap = (count for count in awake if offer.price == 1 and 4 * left[count].active >= pc.life)
        choices = [(max(cheap, default=0), 1)]
    else:
        choices = shortlist(
            [(count, _worth(left[count]) + BOOSTER * count) for count in awake], CLOSE, most=2
        )
    reason = Text(
        "At {price} fatigue each, taking {count} leaves {active} of its dice active.",
        "1マスにつき疲労{price}個です。{count}マス回復すると、アクティブなダイスは{active}個残ります。",
    )
    return [
        Advice(
            TakeBoosters(step, pc.id, count),
            reason.format(price=offer.price, count=count, active=left[count].active),
            weight,
        )
        for count, weight in choices
    ]


def _pool(pc: PcView) -> Pool:
    return Pool(pc.life, pc.active, pc.fatigued, pc.wounded)


def _after(before: Pool, roll: int) -> Pool:
    pool = replace(before)
    pool.wound(WOUND_COST)
    pool.refresh(fatigue_recovered(roll))
    return pool


def _tired(before: Pool, fatigue: int) -> Pool:
    pool = replace(before)
    pool.tire(fatigue)
    return pool


def _is_dead(pool: Pool) -> bool:
    return not pool.active and pool.at_serious_wound_point


def _worth(pool: Pool) -> float:
    """A die is worth more the fewer there are, and the last, which keeps the PC awake, most of all."""
    wounds = WOUND * pool.wounded + SERIOUS_WOUND * pool.at_serious_wound_point
    return 2 * sqrt(pool.life * pool.active) - wounds - DEATH * _is_dead(pool)


def _worth_of_roll(pool: Pool, roll: int, room: int) -> float:
    if not (trade := TRADES.get(roll)):
        return _worth(pool)
    counts = range(trade.most(pool.active, room) + 1)
    return max(_worth(_tired(pool, count * trade.price)) + BOOSTER * count for count in counts)


def _odds(before: Pool, after: list[Pool]) -> Text:
    mean, wounds, point = fmean(pool.active for pool in after), after[0].wounded, before.serious_wound_point
    means = Text(
        f"Adrenaline takes active dice from {before.active} to {mean:.1f} on average, "
        f"and wounds to {wounds} (serious at {point}).",
        f"アドレナリンチャレンジをすると、アクティブなダイスは{before.active}個から平均{mean:.1f}個になり、"
        f"負傷は{wounds}個(重傷点{point})になります。",
    )
    if not (out := fmean(not pool.active for pool in after)):
        return means
    fate = (
        Text("dead", "死亡します") if any(map(_is_dead, after)) else Text("fainted", "気絶した状態になります")
    )
    risk = Text("It is left {fate} {chance} of the time.", "{chance}で{fate}。")
    return means.then(risk.format(fate=fate, chance=as_percent(out)))

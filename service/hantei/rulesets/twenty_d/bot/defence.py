"""How a PC answers a blow, or another check that is aimed at them (TD-R1)."""

from dataclasses import replace
from math import ceil
from typing import Final

from hantei.kernel import Advice, BotLevel, Text

from ..commands.blows import DeclineDefence, Defend
from ..rules.checks import Approach, best_defence
from ..state.boosts import Occasion
from ..view import PcView, TwentyDView
from .rolls import best_roll, explained, to_match

TOO_RISKY: Final = Text(
    "A defence would risk more than it saves.", "防御は、得るものより危険のほうが大きいです。"
)


def defend(view: TwentyDView, step: str, pc: PcView, level: BotLevel) -> list[Advice]:
    """Nothing if the table rolls its own checks, which leaves the default move."""
    if not view.recipe:
        return []
    pending = view.opposed_check(step)
    occasion = Occasion.DEFENCE if pending.blow else Occasion.ANY
    approach = replace(Approach.of(pc, best_defence(pc, pending.defences)), occasion=occasion)
    roll, worth = best_roll(view, pc, approach, level)
    if level is not BotLevel.EASY:
        if worth <= 0 and pending.undefended_damage < pc.active:
            return [Advice(DeclineDefence(step, pc.id), TOO_RISKY)]
        if pending.blow and (boosters := _boosters_for(view, pc, pending.achievement - roll.achievement)):
            approach = replace(approach, boosters=boosters)
            roll, _ = best_roll(view, pc, approach, level)
    answer = Defend(pc.id, step, approach.ability, dice=roll.dice, boosters=approach.boosters)
    return [Advice(answer, to_match(pending.achievement).then(explained(approach, roll)))]


def _boosters_for(view: TwentyDView, pc: PcView, shortfall: float) -> int:
    use = view.booster_use
    if use is None or use.achievement <= 0 or shortfall < use.achievement:
        return 0
    return min(ceil(shortfall / use.achievement), use.most, pc.boosters)

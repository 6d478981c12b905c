"""Effects and boosters in a check: what may be used, and paying for it (TD-R3)."""

from hantei.kernel import EVERYONE, Table, Text, invalid

from .. import refusals
from ..events.checks import EffectUsed
from ..events.life import BoostersSpent
from ..state.effects import OVERHEAT
from ..state.pcs import Pc, Weapon
from ..state.table import TwentyD
from ..view import PcView, TwentyDView
from .checks import Approach


def require_boosts(view: TwentyDView, pc: PcView, approach: Approach) -> int:
    """Refuse what the PC cannot use or pay for. Returns the active dice that they would have left to roll."""
    if len(set(approach.using)) < len(approach.using):
        raise invalid("using", Text("an effect is named twice", "同じ能力効果が重複しています"))
    boosters, active = approach.boosters, pc.active
    if boosters and view.booster_use is None:
        raise refusals.NO_BOOSTER_USE()
    if view.booster_use and boosters > view.booster_use.most:
        raise refusals.BOOSTERS_OVER_LIMIT(most=view.booster_use.most)
    for effect in map(view.effect, approach.using):
        view.require_unlocked(pc, effect)
        if effect.use is None:
            raise refusals.EFFECT_HAS_NO_USE(effect=effect.label)
        if not approach.suits(effect) or (effect.id == OVERHEAT.id and approach.weapon is not Weapon.MAIN):
            raise refusals.EFFECT_DOES_NOT_APPLY(effect=effect.label)
        if effect.id == OVERHEAT.id:
            view.require_combat()
        boosters += effect.use.booster_cost
        active -= effect.use.fatigue_cost + effect.use.wound_cost
    if boosters > pc.boosters:
        raise refusals.NOT_ENOUGH_BOOSTERS(name=pc.name, boosters=pc.boosters, cost=boosters)
    if approach.using and active < 1:
        raise refusals.NOT_ENOUGH_DICE(name=pc.name, active=pc.active)
    return active


def pay_for_boosts(game: TwentyD, table: Table, pc: Pc, approach: Approach) -> None:
    boosters = approach.boosters
    for effect in map(game.effect, approach.using):
        assert effect.use
        boosters += effect.use.booster_cost
        paid = pc.pool.wound(effect.use.wound_cost), pc.pool.tire(effect.use.fatigue_cost)
        used = EffectUsed(pc.id, pc.name, *paid, effect.id, effect.name, effect.name_ja)
        table.emit("TD-R3", used, to=EVERYONE)
    if boosters:
        pc.boosters -= boosters
        table.emit("TD-R3", BoostersSpent(pc.id, pc.name, boosters), to=EVERYONE)

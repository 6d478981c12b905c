"""A blow on its way to one victim: evasion, damage and Satsubatsu (NS-8, NS-B4, NS-B5, NS-U6)."""

from collections.abc import Iterator
from typing import Final

from hantei.kernel import EVERYONE, CharacterId, Model, Name, Table, Wait

from ..events.evasion import Countered, EffectInflicted, SatsubatsuRolled
from ..events.satsubatsu import SatsubatsuLookedUp, SatsubatsuResult
from ..state import Battle, BattleStep, Fighter
from .dice import Critical, Difficulty
from .effects import Harm
from .harm import fell, hurt
from .satsubatsu import USUAL_TABLE, SatsubatsuRow
from .statuses import StatusEffect, StatusFigure, is_under, modifier

EVASION_DICE_PER_GIFT: Final = 2
COUNTER_DAMAGE: Final = 1
MAX_GIVEN_DICE: Final = 900
"""The rule has no limit. This one keeps a whole evasion within the 1,000 real dice that a command takes."""


class Blow(Model):
    """What an attack will do to one victim unless it is evaded."""

    attacker: CharacterId
    """Who struck, and would take a counter."""
    """攻撃者: 攻撃したキャラクター。カウンターカラテを受ける相手です。"""
    melee: bool
    """Whether it can be countered."""
    """近接攻撃: カウンターカラテの対象になる攻撃かどうか。"""
    successes: int
    """The attack's successes, which a counter must exceed."""
    """攻撃の成功数: カウンターカラテには、これを上回る成功数が必要です。"""
    evasion_difficulty: Difficulty
    """The difficulty of evading it."""
    """回避難易度: この攻撃に対する回避判定の難易度。"""
    damage: int
    """The health that it takes."""
    """ダメージ: 回避できなかった場合に失う体力。"""
    added_effect: Name | None
    """What else it does, for the NM to apply."""
    """追加効果: ダメージ以外の効果。NM が適用します。"""
    critical: Critical | None
    """Whether it is a Satsubatsu or a Namuamidabutsu."""
    """サツバツの種類: サツバツか、ナムアミダブツか。どちらでもなければ空です。"""
    harm: Harm | None = None
    """What else the service applies if it lands."""
    """命中時の効果: 回避できなかった場合に、ダメージのほかに受けるもの。"""
    counter: bool = False
    """Whether it is itself a counter."""
    """カウンターカラテ: この攻撃自体がカウンターカラテかどうか。"""


class EvasionStep(BattleStep):
    """A victim is to evade. Adjacent team-mates may give dice until then, and are never waited for.

    Cancelled, the blow does nothing to this victim. Given dice are lost, and the attack still had its target.
    """

    character: str
    blow: Blow
    given_dice: int = 0

    def awaits(self, game: Battle) -> Iterator[Wait]:
        defender = game.fighter(self.character)
        yield self.wait_for(defender)
        for helper in helpers_of(game, defender):
            yield self.wait_for(helper, "back-to-back", optional=True)

    def is_moot(self, game: Battle) -> bool:
        return game.standing(self.character) is None


class SatsubatsuStep(BattleStep):
    """The NM is to apply the rulebook's effect for the Satsubatsu die. Cancelled, there is no such effect."""

    character: str
    critical: Critical
    die: int

    def awaits(self, game: Battle) -> Iterator[Wait]:
        yield self.wait_for_gm()

    def is_moot(self, game: Battle) -> bool:
        return game.standing(self.character) is None


def helpers_of(game: Battle, defender: Fighter) -> list[Fighter]:
    """NS-8: the adjacent team-mates who have something to give."""
    if not game.options.back_to_back or defender.team is None:
        return []
    mates = (each for each in game.fighters if each.team == defender.team and each.is_beside(defender))
    return [mate for mate in mates if _could_give(mate)]


def threaten(game: Battle, table: Table, victim: Fighter, blow: Blow) -> None:
    """Ask the victim to evade, unless everyone can see that no die could be rolled."""
    has_dice = (
        victim.evasion_dice
        or victim.emergency_dice
        or victim.secret_figures
        or (game.options.response_dice and victim.response_dice)
        or modifier(victim.statuses, StatusFigure.EVASION_DICE) > 0
        or helpers_of(game, victim)
    )
    if has_dice and not is_under(victim.statuses, StatusEffect.CANNOT_EVADE):
        game.steps.append(EvasionStep(table.new_id("step"), victim.id, blow))
    else:
        land(game, table, victim, blow)


def counter(game: Battle, table: Table, defender: Fighter, attacker: Fighter) -> None:
    """NS-B5, NS-U5: a counter is never countered in its turn."""
    table.emit("NS-B5", Countered(defender.id, defender.name, attacker.id, attacker.name), to=EVERYONE)
    blow = Blow(defender.id, False, 1, Difficulty.NORMAL, COUNTER_DAMAGE, None, None, counter=True)
    (threaten if game.options.evadable_counters else land)(game, table, attacker, blow)


def land(game: Battle, table: Table, victim: Fighter, blow: Blow) -> None:
    attacker = next((each for each in game.fighters if each.id == blow.attacker), None)
    damage = blow.damage + modifier(victim.statuses, StatusFigure.DAMAGE_TAKEN)
    wounded = hurt(game, table, victim, damage, blow.harm, "NS-B5" if blow.counter else "NS-B3", attacker)
    if blow.added_effect:
        table.emit("NS-6", EffectInflicted(victim.id, victim.name, blow.added_effect), to=EVERYONE)
    if not blow.critical:
        return
    die = table.chance.die()
    table.emit("NS-B5", SatsubatsuRolled(victim.id, victim.name, blow.critical, die), to=EVERYONE)
    if not game.options.auto_satsubatsu:
        game.steps.append(SatsubatsuStep(table.new_id("step"), victim.id, blow.critical, die))
    elif not victim.down:
        row = (game.satsubatsu_table or USUAL_TABLE).rows[die - 1]
        _apply_row(game, table, victim, row, attacker, wounded=wounded)


def _apply_row(
    game: Battle,
    table: Table,
    victim: Fighter,
    row: SatsubatsuRow,
    attacker: Fighter | None,
    *,
    wounded: bool,
) -> None:
    """NS-U6."""
    if row.needs_wound and not wounded:
        result = SatsubatsuResult.NO_WOUND
    elif row.fatal:
        result = SatsubatsuResult.RESISTED if victim.resists_death else SatsubatsuResult.KILLED
    else:
        result = SatsubatsuResult.APPLIED
    looked_up = SatsubatsuLookedUp(victim.id, victim.name, row, result)
    if result is SatsubatsuResult.KILLED:
        fell(table, victim, "NS-U6", looked_up)
        return
    table.emit("NS-U6", looked_up, to=EVERYONE)
    if result is not SatsubatsuResult.NO_WOUND:
        hurt(game, table, victim, row.damage, row.harm or Harm(), "NS-U6", attacker)


def _could_give(mate: Fighter) -> bool:
    if mate.down or is_under(mate.statuses, StatusEffect.CANNOT_EVADE):
        return False
    return bool(mate.emergency_dice or mate.evasion_dice >= EVASION_DICE_PER_GIFT or mate.secret_figures)

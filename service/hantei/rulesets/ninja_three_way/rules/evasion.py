"""A successful attack on its way to one victim: evasion, damage and Satsubatsu (NS-8, NS-B4, NS-B5)."""

from collections.abc import Iterator
from typing import Final

from hantei.kernel import EVERYONE, CharacterId, Model, Name, Table, Wait

from ..events.evasion import DamageTaken, EffectInflicted, KnockedOut, SatsubatsuRolled
from ..state import Battle, BattleStep, Fighter
from .dice import Critical, Difficulty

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
    return [
        mate
        for mate in mates
        if not mate.down and (mate.emergency_dice or mate.evasion_dice >= EVASION_DICE_PER_GIFT)
    ]


def threaten(game: Battle, table: Table, victim: Fighter, blow: Blow) -> None:
    """Ask the victim to evade, unless no die could possibly be rolled."""
    if victim.evasion_dice or victim.emergency_dice or helpers_of(game, victim):
        game.steps.append(EvasionStep(table.new_id("step"), victim.id, blow))
    else:
        land(game, table, victim, blow)


def land(game: Battle, table: Table, victim: Fighter, blow: Blow) -> None:
    wound(table, victim, blow.damage, "NS-B3")
    if blow.added_effect:
        table.emit("NS-6", EffectInflicted(victim.id, victim.name, blow.added_effect), to=EVERYONE)
    if blow.critical:
        die = table.chance.die()
        table.emit("NS-B5", SatsubatsuRolled(victim.id, victim.name, blow.critical, die), to=EVERYONE)
        game.steps.append(SatsubatsuStep(table.new_id("step"), victim.id, blow.critical, die))


def wound(table: Table, victim: Fighter, damage: int, rule: str) -> None:
    """NS-B4: a character is down at 0 health."""
    victim.health = max(victim.health - damage, 0)
    table.emit(rule, DamageTaken(victim.id, victim.name, damage, victim.health), to=EVERYONE)
    if victim.down:
        table.emit("NS-B4", KnockedOut(victim.id, victim.name), to=EVERYONE)

"""What follows by itself when a character's numbers change, whichever command or correction changed them."""

from collections.abc import Iterator
from contextlib import contextmanager

from hantei.kernel import EVERYONE, Table

from ..events.books import BookFinished, EffectLocked, EffectUnlocked
from ..events.corrections import Figure, FigureCapped
from ..events.life import Died, Fainted, Recovered, SeriouslyWounded, SeriousWoundEnded, WillLost
from ..events.psychological_warfare import EnemyMayFaint
from ..events.vice import CharacterLost, Expelled, ReputationChanged
from ..events.weapons import MainWeaponChanged
from ..state.enemies import Enemy, Morale
from ..state.pcs import Condition, MainWeapon, Pc
from ..state.table import TwentyD
from .arithmetic.cooldown import is_cool
from .arithmetic.gauges import antisocial_level, infamy_level

CONDITION_EVENTS = {
    Condition.ABLE: Recovered,
    Condition.BROKEN: WillLost,
    Condition.FAINTED: Fainted,
    Condition.DEAD: Died,
    Condition.LOST: CharacterLost,
}


@contextmanager
def consequences(game: TwentyD, table: Table, pc: Pc) -> Iterator[None]:
    """Judge a PC once the block has resolved, so that a state passed through on the way does not count."""
    condition, was_serious, vice_gauge = pc.condition, pc.seriously_wounded, pc.vice_gauge
    unlocked = {effect.id: pc.has_unlocked(effect) for effect in game.options.effects_in_use.values()}
    yield
    _keep_gear_within_limits(game, table, pc)
    _judge_effects(game, table, pc, unlocked)
    if pc.vice_gauge != vice_gauge:
        _judge_vice(game, table, pc, vice_gauge)
    if pc.seriously_wounded and not was_serious:
        rule = "TD-1.1" if pc.pool.at_serious_wound_point else "TD-9.2"
        table.emit(rule, SeriouslyWounded(pc.id, pc.name), to=EVERYONE)
    elif was_serious and not pc.seriously_wounded:
        table.emit("TD-1.1", SeriousWoundEnded(pc.id, pc.name), to=EVERYONE)
    if pc.condition is not condition:
        rule = "TD-6.3" if Condition.LOST in (condition, pc.condition) else "TD-1.2"
        table.emit(rule, CONDITION_EVENTS[pc.condition](pc.id, pc.name), to=EVERYONE)


@contextmanager
def enemy_consequences(table: Table, enemy: Enemy) -> Iterator[None]:
    """TD-1.3. Whether or not its condition changes, players learn something of its hidden figures."""
    condition, could_faint = enemy.condition, enemy.may_faint
    yield
    table.reveal()
    # By morale, which follows a public verdict: a rule id that turned on its meteors would betray them.
    rule = (
        "TD-4.2" if enemy.condition is Condition.BROKEN and enemy.morale is not Morale.HOLDING else "TD-1.3"
    )
    if enemy.condition is not condition:
        table.emit(rule, CONDITION_EVENTS[enemy.condition](enemy.id, enemy.name), to=EVERYONE)
    if enemy.may_faint and not could_faint:
        table.emit(rule, EnemyMayFaint(enemy.id, enemy.name), to=enemy.keepers)


def expel_if_too_vicious(game: TwentyD, table: Table, pc: Pc) -> None:
    """TD-6.3: tested when the gauge rises and when the place changes."""
    if pc.vice_gauge > game.place.corruption and not pc.expelled:
        pc.expelled = True
        table.emit("TD-6.3", Expelled(pc.id, pc.name, pc.vice_gauge, game.place.corruption), to=EVERYONE)


def _judge_vice(game: TwentyD, table: Table, pc: Pc, before: int) -> None:
    levels = antisocial_level(pc.vice_gauge), infamy_level(pc.vice_gauge)
    if levels != (antisocial_level(before), infamy_level(before)):
        table.emit("TD-6.1", ReputationChanged(pc.id, pc.name, *levels), to=EVERYONE)
    if pc.vice_gauge > before:
        expel_if_too_vicious(game, table, pc)


def _keep_gear_within_limits(game: TwentyD, table: Table, pc: Pc) -> None:
    if pc.boosters > (most := game.options.booster_max_in_use):
        table.emit("TD-B2", FigureCapped(pc.id, pc.name, Figure.BOOSTERS, pc.boosters, most), to=EVERYONE)
        pc.boosters = most
    if pc.sub_weapon and pc.sub_weapon.stars > (most := pc.sub_weapon_limit):
        capped = FigureCapped(pc.id, pc.name, Figure.SUB_WEAPON_STARS, pc.sub_weapon.stars, most)
        table.emit("TD-3.2", capped, to=EVERYONE)
        pc.sub_weapon.stars = most
    if is_cool(pc.cooldown):
        pc.mark_weapon(MainWeapon.READY)
        table.emit("TD-2.2", MainWeaponChanged(pc.id, pc.name, pc.main_weapon), to=EVERYONE)


def _judge_effects(game: TwentyD, table: Table, pc: Pc, was_unlocked: dict[str, bool]) -> None:
    """TD-11.2: a gauge is full when dice fill it, or when new stars take its unfilled cells away.

    Filled cells are kept while stars unlock the effect, since a correction may take those stars back.
    """
    effects = game.options.effects_in_use
    for effect in (effect for effect in effects.values() if effect.id in was_unlocked):
        about = pc.id, pc.name, effect.id, effect.name, effect.name_ja
        if pc.reading.get(effect.id, 0) >= pc.reading_cells(effect) > 0:
            del pc.reading[effect.id]
            pc.learned.append(effect.id)
            table.emit("TD-11.2", BookFinished(*about), to=EVERYONE)
        elif (unlocked := pc.has_unlocked(effect)) != was_unlocked[effect.id]:
            table.emit("TD-B1", EffectUnlocked(*about) if unlocked else EffectLocked(*about), to=EVERYONE)
    pc.today.books = [book for book in pc.today.books if not pc.has_unlocked(effects[game.book(book).effect])]

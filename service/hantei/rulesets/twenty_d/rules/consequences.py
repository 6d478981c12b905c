"""What follows by itself when a character's numbers change, whichever command or correction changed them."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

from msgspec import msgpack

from hantei.kernel import EVERYONE, Table

from ..events.books import BookFinished, EffectLocked, EffectUnlocked
from ..events.corrections import Corrected, Figure
from ..events.life import Died, Fainted, Recovered, SeriouslyWounded, SeriousWoundEnded, WillLost
from ..events.psychological_warfare import EnemyMayFaint
from ..events.vice import CharacterLost, Expelled, ReputationChanged
from ..events.weapons import MainWeaponChanged
from ..options import Options
from ..state.enemies import Enemy, Morale
from ..state.pcs import Condition, MainWeapon, Pc
from ..state.table import TwentyD
from .arithmetic.cooldown import is_cool
from .arithmetic.gauges import antisocial_level, infamy_level
from .places import place_of

CONDITION_EVENTS = {
    Condition.ABLE: Recovered,
    Condition.BROKEN: WillLost,
    Condition.FAINTED: Fainted,
    Condition.DEAD: Died,
    Condition.LOST: CharacterLost,
}


class Note(NamedTuple):
    """A character as last judged. The sheet is encoded, which is a quick way to copy and compare."""

    options: Options
    sheet: bytes


_notes: WeakKeyDictionary[Table, dict[str, Note]] = WeakKeyDictionary()
"""For each command under way, by character."""


def note_everyone(game: TwentyD, table: Table) -> None:
    """Before a command: what `judge_now` compares with."""
    _notes[table] = {each.id: Note(game.options, msgpack.encode(each)) for each in game.cast()}


def judge_now(game: TwentyD, table: Table, *characters: Pc | Enemy) -> None:
    """Say what has followed so far. A command calls this itself where time moves on within it."""
    notes = _notes[table]
    for character in characters:
        note = notes.get(character.id)
        if not note or (note.options is game.options and note.sheet == msgpack.encode(character)):
            continue
        if isinstance(character, Pc):
            _judge_pc(game, table, character, msgpack.decode(note.sheet, type=Pc), note.options)
        else:
            _judge_enemy(table, character, msgpack.decode(note.sheet, type=Enemy))
        notes[character.id] = Note(game.options, msgpack.encode(character))


def _judge_pc(game: TwentyD, table: Table, pc: Pc, was: Pc, old_options: Options) -> None:
    _keep_within_limits(game, table, pc)
    unlocked = {effect.id: was.has_unlocked(effect) for effect in old_options.effects_in_use.values()}
    _judge_effects(game, table, pc, unlocked)
    if pc.vice_gauge != was.vice_gauge:
        _judge_vice(game, table, pc, was.vice_gauge)
    if pc.seriously_wounded and not was.seriously_wounded:
        rule = "TD-1.1" if pc.pool.at_serious_wound_point else "TD-9.2"
        table.emit(rule, SeriouslyWounded(pc.id, pc.name), to=EVERYONE)
    elif was.seriously_wounded and not pc.seriously_wounded:
        table.emit("TD-1.1", SeriousWoundEnded(pc.id, pc.name), to=EVERYONE)
    if pc.condition is not was.condition:
        rule = "TD-6.3" if Condition.LOST in (was.condition, pc.condition) else "TD-1.2"
        table.emit(rule, CONDITION_EVENTS[pc.condition](pc.id, pc.name), to=EVERYONE)


def _judge_enemy(table: Table, enemy: Enemy, was: Enemy) -> None:
    """TD-8 and TD-1.3."""
    _cap(table, "TD-8", enemy, Figure.VIGOR, enemy.max_vigor)
    # By morale, which follows a public verdict: a rule id that turned on its meteors would betray them.
    rule = (
        "TD-4.2" if enemy.condition is Condition.BROKEN and enemy.morale is not Morale.HOLDING else "TD-1.3"
    )
    if enemy.condition is not was.condition:
        table.reveal()
        table.emit(rule, CONDITION_EVENTS[enemy.condition](enemy.id, enemy.name), to=EVERYONE)
    if enemy.may_faint and not was.may_faint:
        table.emit(rule, EnemyMayFaint(enemy.id, enemy.name), to=enemy.keepers)


def expel_if_too_vicious(game: TwentyD, table: Table, pc: Pc) -> None:
    """TD-6.3: tested when the gauge rises and when the place changes."""
    if pc.vice_gauge > game.place.corruption and not pc.expelled:
        pc.expelled = True
        table.emit("TD-6.3", Expelled(pc.id, pc.name, pc.vice_gauge, game.place.corruption), to=EVERYONE)


def _judge_vice(game: TwentyD, table: Table, pc: Pc, before: int) -> None:
    levels = pc.antisocial_level, pc.infamy_level
    if levels != (antisocial_level(before), infamy_level(before)):
        table.emit("TD-6.1", ReputationChanged(pc.id, pc.name, *levels), to=EVERYONE)
    if pc.vice_gauge > before:
        expel_if_too_vicious(game, table, pc)


def _cap(table: Table, rule: str, owner: Pc | Enemy, figure: Figure, most: int) -> None:
    part, attribute = place_of(owner, figure)
    if (value := getattr(part, attribute.lower())) > most:
        setattr(part, attribute.lower(), most)
        audience = owner.keepers if isinstance(owner, Enemy) else EVERYONE
        cut = Corrected(owner.id, owner.name, figure, capped=True, before=value, after=most, reason=None)
        table.emit(rule, cut, to=audience)


def _keep_within_limits(game: TwentyD, table: Table, pc: Pc) -> None:
    """TD-B1: the dice add up to life. They come as active ones, and go as wounds would take them."""
    pool = pc.pool
    pool.recount_active()
    _cap(table, "TD-B1", pc, Figure.WOUNDED, pool.life)
    _cap(table, "TD-B1", pc, Figure.FATIGUED, pool.life - pool.wounded)
    _cap(table, "TD-B2", pc, Figure.BOOSTERS, game.options.booster_max_in_use)
    if pc.sub_weapon:
        _cap(table, "TD-3.2", pc, Figure.SUB_WEAPON_STARS, pc.sub_weapon_limit)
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

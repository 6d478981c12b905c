"""What must hold of any 20D table, played or imported."""

from collections.abc import Iterator

from hantei.kernel import MAX_CHARACTERS

from ..options import MAX_LIFE
from ..rules.arithmetic.adrenaline import TRADES
from ..rules.arithmetic.cooldown import is_cool
from ..rules.arithmetic.gauges import IDEA_CELLS
from ..rules.psychological_warfare import ResistStep
from ..rules.rounds import RoundEndStep
from ..state.abilities import MAX_BONUS, MAX_STARS
from ..state.enemies import MAX_METEORS, MAX_VIGOR, Enemy
from ..state.pcs import MAX_BOOKS, MIN_LIFE, MainWeapon, Pc
from ..state.stamp_card import Course
from ..state.table import MAX_COUNT, TwentyD


def audit(game: TwentyD) -> Iterator[str]:
    yield from (f"options.{field}: {problem.en}" for field, problem in game.options.faults())
    yield from _broken("the table", _table_invariants(game))
    for pc in game.pcs:
        yield from _broken(pc.id, _pc_invariants(game, pc))
    for enemy in game.enemies:
        yield from _broken(enemy.id, _enemy_invariants(enemy))


def _broken(subject: str, invariants: dict[str, bool]) -> Iterator[str]:
    return (f"{subject}: it is not so that {claim}" for claim, holds in invariants.items() if not holds)


def _table_invariants(game: TwentyD) -> dict[str, bool]:
    ids = [character.id for character in game.cast()] + [book.id for book in game.books]
    pcs, effects = {pc.id for pc in game.pcs}, game.options.effects_in_use
    enemies, round_ends = {enemy.id for enemy in game.enemies}, game.steps_of(RoundEndStep)
    trades = [roll for step in round_ends for roll in step.trading.values()]
    return {
        "ids are unique": len(set(ids)) == len(ids),
        "it is within its limits": len(game.cast()) <= MAX_CHARACTERS and len(game.books) <= MAX_BOOKS,
        "days and rounds count from 1": all(
            1 <= n <= MAX_COUNT for n in (game.day, game.round) if n is not None
        ),
        "only combat has a round's end, and only one": len(round_ends) <= (game.round is not None),
        "psychological warfare is a PC's against an enemy": all(
            step.attacker in pcs and step.target in enemies for step in game.steps_of(ResistStep)
        ),
        "only a 5 or 6 offers boosters": all(roll in TRADES for roll in trades),
        "every book has a holder and an effect": all(
            book.holder in pcs and book.effect in effects for book in game.books
        ),
    }


def _pc_invariants(game: TwentyD, pc: Pc) -> dict[str, bool]:
    pool, effects = pc.pool, game.options.effects_in_use
    dice = (pool.active, pool.fatigued, pool.wounded)
    courses = {cell.id: cell.course for cell in game.options.card_in_use.cells}
    unread = {
        book.id
        for book in game.books
        if book.holder == pc.id and book.effect in effects and not pc.has_unlocked(effects[book.effect])
    }
    cooling = pc.main_weapon is MainWeapon.OVERHEATED
    return {
        "dice are conserved": sum(dice) == pool.life and min(dice) >= 0 and MIN_LIFE <= pool.life <= MAX_LIFE,
        "boosters fit their gauge": 0 <= pc.boosters <= game.options.booster_max_in_use,
        "gauges are in range": 0 <= pc.idea_gauge <= IDEA_CELLS and 0 <= pc.vice_gauge <= MAX_COUNT,
        "unspent stars are in range": 0 <= pc.unspent_stars <= MAX_COUNT,
        "a weapon cools only in combat": not cooling or game.round is not None,
        "a cool weapon is back": pc.cooldown >= 0 and not is_cool(pc.cooldown)
        if cooling
        else not pc.cooldown,
        "a sub-weapon is within its limit": not pc.sub_weapon or pc.sub_weapon.stars <= pc.sub_weapon_limit,
        "learned effects are listed": set(pc.learned) <= set(effects),
        "a full reading gauge has unlocked its effect": all(
            effect in effects and 0 <= filled < (pc.reading_cells(effects[effect]) or MAX_COUNT)
            for effect, filled in pc.reading.items()
        ),
        "today's books are held and unfinished": set(pc.today.books) <= unread,
        "stamps are on the card, once each": all(
            len(set(cells)) == len(cells) and set(cells) <= set(courses)
            for cells in (pc.stamps, pc.paid_cells)
        ),
        "the paying course is one of the two": pc.paying_course is not Course.COMMON,
    }


def _enemy_invariants(enemy: Enemy) -> dict[str, bool]:
    return {
        "vigor is within its maximum": 0 <= enemy.vigor <= enemy.max_vigor <= MAX_VIGOR,
        "meteors are in range": 0 <= enemy.meteors <= MAX_METEORS,
        "stars and bonus are in range": 0 <= enemy.stars <= MAX_STARS and 0 <= enemy.bonus <= MAX_BONUS,
    }

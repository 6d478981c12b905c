"""What must hold of any 20D table, played, imported or edited."""

from collections.abc import Iterable, Iterator

from hantei.kernel import MAX_CHARACTERS, distinct_among

from ..events.corrections import ENEMY_FIGURES, PC_FIGURES, Figure
from ..rules.arithmetic.adrenaline import TRADES
from ..rules.arithmetic.cooldown import is_cool
from ..rules.blows import DefenceStep
from ..rules.places import place_of
from ..rules.psychological_warfare import ResistStep
from ..rules.rounds import RoundEndStep
from ..rules.turns import order_of_turns
from ..state.abilities import MAX_ACHIEVEMENT
from ..state.enemies import MAX_METEORS, Enemy
from ..state.pcs import HOURS_IN_A_DAY, MAX_BOOKS, MainWeapon, Pc
from ..state.stamp_card import Course
from ..state.table import MAX_COUNT, TwentyD


def audit(game: TwentyD) -> Iterator[str]:
    yield from (f"options.{field}: {problem.en}" for field, problem in game.options.faults())
    yield from _broken("the table", _table_invariants(game) | _turn_invariants(game))
    for pc in game.pcs:
        yield from _broken(pc.id, _pc_invariants(game, pc))
        yield from _out_of_bounds(pc, PC_FIGURES)
    for enemy in game.enemies + game.hidden:
        yield from _broken(enemy.id, _enemy_invariants(enemy))
        yield from _out_of_bounds(enemy, ENEMY_FIGURES)


def _broken(subject: str, invariants: dict[str, bool]) -> Iterator[str]:
    return (f"{subject}: it is not so that {claim}" for claim, holds in invariants.items() if not holds)


def _out_of_bounds(character: Pc | Enemy, figures: Iterable[Figure]) -> Iterator[str]:
    for figure in figures:
        (owner, attribute), (least, most) = place_of(character, figure), figure.bounds
        if owner and not least <= getattr(owner, attribute.lower()) <= most:
            yield f"{character.id}: {figure.label.en} must be from {least} to {most}"


def _table_invariants(game: TwentyD) -> dict[str, bool]:
    ids = [character.id for character in game.cast()] + [book.id for book in game.books]
    pcs, effects = {pc.id for pc in game.pcs}, game.options.effects_in_use
    enemies, round_ends = {enemy.id for enemy in game.enemies}, game.steps_of(RoundEndStep)
    trades = [roll for step in round_ends for roll in step.trading.values()]
    offers = [[*step.undecided, *step.trading] for step in round_ends]
    resisted = game.steps_of(ResistStep)
    decided = [*game.outcome.winners, *game.outcome.losers] if game.outcome else []
    return {
        "ids are unique": len(set(ids)) == len(ids),
        "the outcome names characters, once each": distinct_among(decided, pcs | enemies),
        "it is within its limits": len(game.cast()) <= MAX_CHARACTERS and len(game.books) <= MAX_BOOKS,
        "days and rounds count from 1": all(
            1 <= n <= MAX_COUNT for n in (game.day, game.round) if n is not None
        ),
        "only combat has a round's end, and only one": len(round_ends) <= (game.round is not None),
        "psychological warfare is a PC's": all(step.attacker in pcs for step in resisted),
        "only enemies resist, one attempt each": distinct_among([step.target for step in resisted], enemies),
        "achievements are in range": all(0 <= step.achievement <= MAX_ACHIEVEMENT for step in resisted),
        # A PC who is removed stays on the step's lists, and is passed over.
        "no PC is offered adrenaline twice": all(distinct_among(offered, offered) for offered in offers),
        "only a 5 or 6 offers boosters": all(roll in TRADES for roll in trades),
        "every book has a holder and an effect": all(
            book.holder in pcs and book.effect in effects for book in game.books
        ),
    }


def _turn_invariants(game: TwentyD) -> dict[str, bool]:
    cast, opposed = {each.id for each in game.cast()}, game.steps_of(DefenceStep)
    to_act = {each.id for each in order_of_turns(game)}.difference(game.acted)
    return {
        "an opposed check is between two characters": all(
            distinct_among([step.attacker, step.target], cast) and step.achievement >= 0 for step in opposed
        ),
        "nobody has two checks open": distinct_among([step.attacker for step in opposed], cast),
        "turns are characters', once each": distinct_among(game.acted, cast)
        and distinct_among(game.gm_order, cast),
        "turns are taken only in combat": game.round is not None or not game.acted,
        "the turn is with someone who has yet to act": game.turn is None or game.turn in to_act,
    }


def _enemy_invariants(enemy: Enemy) -> dict[str, bool]:
    return {
        "vigor is within its maximum": enemy.vigor <= enemy.max_vigor,
        "its starting meteors are in range": 0 <= enemy.starting_meteors <= MAX_METEORS,
    }


def _pc_invariants(game: TwentyD, pc: Pc) -> dict[str, bool]:
    pool, effects = pc.pool, game.options.effects_in_use
    cells = {cell.id for cell in game.options.card_in_use.cells}
    unread = {
        book.id
        for book in game.books
        if book.holder == pc.id and book.effect in effects and not pc.has_unlocked(effects[book.effect])
    }
    cooling = pc.main_weapon is MainWeapon.OVERHEATED
    return {
        "the dice add up to life": pool.active + pool.fatigued + pool.wounded == pool.life,
        "boosters fit their gauge": pc.boosters <= game.options.booster_max_in_use,
        "a weapon cools only in combat": not cooling or game.round is not None,
        "a cool weapon is back": not is_cool(pc.cooldown) if cooling else not pc.cooldown,
        "a sub-weapon is within its limit": not pc.sub_weapon or pc.sub_weapon.stars <= pc.sub_weapon_limit,
        "learned effects are listed": set(pc.learned) <= set(effects),
        "a full reading gauge has unlocked its effect": all(
            effect in effects and 0 <= filled < (pc.reading_cells(effects[effect]) or MAX_COUNT)
            for effect, filled in pc.reading.items()
        ),
        "today's books are held and unfinished": distinct_among(pc.today.books, unread),
        "sleep and reading fit in a day": pc.today.sleep_hours + pc.today.reading_hours <= HOURS_IN_A_DAY,
        "stamps are on the card, once each": distinct_among(pc.stamps, cells)
        and distinct_among(pc.paid_cells, cells),
        "the paying course is one of the two": pc.paying_course is not Course.COMMON,
    }

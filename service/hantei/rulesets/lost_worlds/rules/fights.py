"""How a fight opens, how it ends pair by pair, and what it earns (LW-B2, LW-B6, LW-B7, LW-B8)."""

from collections.abc import Collection

from hantei.kernel import EVERYONE, Table

from ..book.instructions import Standing
from ..book.numbers import OPENING_PAGE
from ..events.fights import EscapeJudged, ExperienceEarned, FightEnded, FighterFell, PairEnded
from ..state import MAX_EXPERIENCE, Effect, Ending, Fighter, GearState, Health, LostWorlds, Pair
from ..statuses import StatusEffect
from .legality import at_a_distance

RULES = {
    Ending.DEFEAT: "LW-B6",
    Ending.DRAW: "LW-B6",
    Ending.CONCESSION: "LW-B6",
    Ending.FORFEIT: "LW-B6",
    Ending.ESCAPE: "LW-B7",
}


def square_up(fighter: Fighter, faced: list[str], *, carry_wounds: bool = False) -> None:
    """LW-B2: the fight opens on page 57, whose unconditional restrictions and bonuses bind the first turn."""
    if not carry_wounds:
        fighter.body_points = fighter.max_body_points
    fighter.gear = dict.fromkeys(fighter.gear, GearState.HELD)
    fighter.played = []
    fighter.effects = [
        Effect(instruction, opponent)
        for opponent in faced
        for instruction in fighter.book.page[OPENING_PAGE].instructions
        if isinstance(instruction, Standing) and instruction.when is None
    ]


def victor(one: Fighter, other: Fighter) -> Fighter | None:
    """LW-B6: once either has fallen, the one with more body points, unless both are dead or level."""
    better = max(one, other, key=lambda fighter: fighter.body_points)
    return None if one.body_points == other.body_points or better.health is Health.DEAD else better


def count_the_fallen(game: LostWorlds, table: Table) -> None:
    fight = game.fight
    fighters = map(game.fighter, fight.fighting())
    fallen = {fighter.id: fighter for fighter in fighters if fighter.health is not Health.STANDING}
    for fighter in fallen.values():
        table.emit("LW-B6", FighterFell(fighter.id, fighter.name, fighter.health), to=EVERYONE)
    for pair in fight.live_pairs:
        if fight.lone in fallen or pair.opponent in fallen:
            winner = victor(game.fighter(fight.lone), game.fighter(pair.opponent))
            end_pair(game, table, pair, Ending.DEFEAT if winner else Ending.DRAW, winner)


def judge_escapes(game: LostWorlds, table: Table, running: list[str], hurt: Collection[str]) -> None:
    """LW-B7: a runner gets away if unhurt and still at extended range. LW-B8: it earns them 1."""
    fight = game.fight
    for runner in map(game.fighter, filter(game.in_fight, running)):
        away = runner.id not in hurt and at_a_distance(game, runner.id)
        away &= not runner.under(StatusEffect.LOSES_TURN)
        table.emit("LW-B7", EscapeJudged(runner.id, runner.name, away), to=EVERYONE)
        if away:
            fight.runners.append(runner.id)
            _award(table, runner, 1)
    for pair in fight.live_pairs:
        both = game.fighter(fight.lone), game.fighter(pair.opponent)
        if any(fighter.id in fight.runners for fighter in both):
            end_pair(game, table, pair, Ending.ESCAPE)
            for fighter, runner in (both, both[::-1]):
                if fighter.id not in fight.runners:
                    _award(table, fighter, runner.max_body_points // 2)


def give_up(game: LostWorlds, table: Table, fighter_id: str, ending: Ending) -> None:
    """LW-B6: everyone whom the fighter still faces wins their pair."""
    for other, pair in game.fight.facing(fighter_id).items():
        end_pair(game, table, pair, ending, winner=game.fighter(other))


def end_pair(
    game: LostWorlds, table: Table, pair: Pair, ending: Ending, winner: Fighter | None = None
) -> None:
    """LW-B8: a win earns the loser's maximum body points."""
    one, other = game.fighter(game.fight.lone), game.fighter(pair.opponent)
    if winner is other:
        one, other = other, one
    pair.ending, pair.winner = ending, winner.id if winner else None
    ended = PairEnded(one.id, one.name, other.id, other.name, ending, pair.winner)
    table.emit(RULES.get(ending), ended, to=EVERYONE)
    if winner:
        _award(table, winner, other.max_body_points)


def end_fight(game: LostWorlds, table: Table) -> None:
    """Sealed moves and unplayed cards are put away unseen."""
    fight = game.fight
    game.steps.clear()
    fight.exchange = None
    for fighter in map(game.fighter, fight.everyone()):
        fighter.effects, fighter.hand = [], []
    winners = fight.winners()
    table.emit("LW-B6", FightEnded(winners, [game.fighter(winner).name for winner in winners]), to=EVERYONE)


def _award(table: Table, fighter: Fighter, earned: int) -> None:
    fighter.experience = min(fighter.experience + earned, MAX_EXPERIENCE)
    table.emit("LW-B8", ExperienceEarned(fighter.id, fighter.name, earned, fighter.experience), to=EVERYONE)

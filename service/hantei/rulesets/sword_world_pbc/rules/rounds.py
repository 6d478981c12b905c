"""Whose turn it is in a combat and who has won it (PBC-B6), and how its turns run statuses down (R1, R2)."""

from hantei.kernel import EVERYONE, GameOutcome, Table, Wait, public_label, status_with

from ..events.combat import RoundBegan, TurnBegan, TurnLost
from ..state.sheet import MAX_COUNT
from ..state.statuses import STATUSES, StatusEffect, StatusUnit
from ..state.table import Combat, Pbc, Person


def turns(game: Pbc) -> list[Wait]:
    """A combat waits for the master once it is decided, or if nobody in it can take a turn."""
    if game.combat is None or game.held_by():
        return []
    turn, number = game.combat.turn, game.turns_begun
    waits = [Wait.turn_of(game.character(turn), number)] if turn else []
    return [*waits, Wait.turn_of_gm(number)] if game.outcome or not turn else waits


def pass_turn(game: Pbc, table: Table, combat: Combat) -> None:
    """PBC-B6: once a turn is over, the most agile who has not acted is next."""
    standing = [who for who in game.turn_order() if who.can_act]
    if _turn_goes_on(game, combat, standing):
        return
    _end_turn(game, table, combat)
    # With nobody to take a turn, rounds could go by for ever. The master lets them pass instead.
    while combat.turn is None and any(who.takes_turns for who in standing):
        if all(who.id in combat.acted for who in standing):
            STATUSES.elapse(
                game, table, StatusUnit.ROUND, [who for who in game.characters if who.id not in combat.acted]
            )
            begin_round(table, combat)
        who = next(who for who in standing if who.id not in combat.acted)
        combat.acted.append(who.id)
        if who.takes_turns:
            combat.turn, combat.actions_left = who.id, 1
            game.turns_begun = min(game.turns_begun + 1, MAX_COUNT)
            table.emit("PBC-B6", TurnBegan(who.id, who.name), to=EVERYONE)
        else:
            _tell_lost_turn(table, who)
            STATUSES.elapse(game, table, StatusUnit.ROUND, [who])


def begin_round(table: Table, combat: Combat, later_by: int = 1) -> None:
    combat.round, combat.acted = min(combat.round + later_by, MAX_COUNT), []
    table.emit("PBC-B6", RoundBegan(combat.round), to=EVERYONE)


def _turn_goes_on(game: Pbc, combat: Combat, standing: list[Person]) -> bool:
    covered = game.covered_level()
    has_target = covered is None or any(
        who.id != combat.turn and not who.secret_figures and who.level <= covered for who in standing
    )
    is_able = any(who.id == combat.turn and who.takes_turns for who in standing)
    return bool(combat.actions_left) and is_able and has_target


def _end_turn(game: Pbc, table: Table, combat: Combat) -> None:
    bearers = [who for who in game.characters if who.id == combat.turn and who.statuses]
    cut_short, fresh = combat.actions_left > 0, combat.fresh_statuses
    combat.turn, combat.actions_left, combat.quarry, combat.covered_level = None, 0, None, None
    combat.attacks_made, combat.fresh_statuses = [], []
    for who in bearers if cut_short else ():
        _tell_lost_turn(table, who)
    STATUSES.elapse(game, table, StatusUnit.ROUND, bearers, sparing=fresh)


def _tell_lost_turn(table: Table, who: Person) -> None:
    if status := status_with(who.statuses, StatusEffect.LOSES_TURN):
        label = public_label(status)
        table.emit("PBC-R1", TurnLost(who.id, who.name, label.en, label.ja), to=EVERYONE)


def judge(game: Pbc, combat: Combat) -> None:
    """PBC-B6: a side with nobody able to act has lost. It is judged between actions, never during one."""
    fighting = game.turn_order()
    combat.contested |= len({who.is_pc for who in fighting}) == 2
    if game.held_by():
        return
    standing = {who.is_pc for who in fighting if who.can_act}
    winners = [who.id for who in fighting if who.is_pc in standing]
    losers = [who.id for who in fighting if who.is_pc not in standing]
    game.outcome = GameOutcome(winners, losers) if combat.contested and len(standing) < 2 else None


def outcome(game: Pbc) -> GameOutcome | None:
    if game.outcome is None:
        return None
    present, sides = {who.id for who in game.characters}, (game.outcome.winners, game.outcome.losers)
    return GameOutcome(*([who for who in side if who in present] for side in sides))

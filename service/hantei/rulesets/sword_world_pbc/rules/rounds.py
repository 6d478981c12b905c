"""Whose turn it is in a combat (PBC-B6), and who has won it (PBC-B6)."""

from hantei.kernel import EVERYONE, GameOutcome, Table, Wait

from ..events.combat import RoundBegan, TurnBegan
from ..state.sheet import MAX_COUNT
from ..state.table import Combat, Pbc


def turns(game: Pbc) -> list[Wait]:
    """A combat in which nobody can act waits for the master."""
    if game.combat is None or game.held_by():
        return []
    turn, number = game.combat.turn, game.turns_begun
    return [Wait.turn_of(game.character(turn), number) if turn else Wait.turn_of_gm(number)]


def pass_turn(game: Pbc, table: Table, combat: Combat) -> None:
    """PBC-B6: once a turn is over, the most agile who has not acted is next."""
    standing = [who for who in game.turn_order() if who.can_act]
    ids = {who.id for who in standing}
    covered = game.covered_level()
    has_target = covered is None or any(who.id != combat.turn and who.level <= covered for who in standing)
    if combat.actions_left and combat.turn in ids and has_target:
        return
    combat.turn, combat.actions_left, combat.quarry, combat.covered_level = None, 0, None, None
    if not standing:
        return
    if ids <= set(combat.acted):
        combat.round, combat.acted = min(combat.round + 1, MAX_COUNT), []
        table.emit("PBC-B6", RoundBegan(combat.round), to=EVERYONE)
    who = next(who for who in standing if who.id not in combat.acted)
    combat.turn, combat.actions_left = who.id, 1
    combat.acted.append(who.id)
    game.turns_begun = min(game.turns_begun + 1, MAX_COUNT)
    table.emit("PBC-B6", TurnBegan(who.id, who.name), to=EVERYONE)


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

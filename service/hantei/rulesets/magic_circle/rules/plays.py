"""Whose turn it is in a play, and the spending of an action (MC-16)."""

from hantei.kernel import Table, Wait

from ..state import MagicCircle, Persona, Phase
from .bans import TieStep
from .requests import DeletionStep
from .statuses import STATUSES, StatusUnit, can_act, loses_turn


def turns(game: MagicCircle) -> list[Wait]:
    """MC-16: those with an action left take it in any order. The SD starts the next turn, or play."""
    if game.phase is Phase.BETWEEN_PLAYS:
        pending = any(isinstance(step, DeletionStep | TieStep) for step in game.steps)
        return [] if pending else [Wait.turn_of_gm(game.play)]
    if game.check or not game.characters:
        return []
    to_act = [Wait.turn_of(each, game.play, game.turn) for each in game.characters if can_act(each)]
    return to_act or [Wait.turn_of_gm(game.play, game.turn)]


def spend_action(game: MagicCircle, table: Table, character: Persona) -> None:
    """MC-16, MC-R1. A status that came too late to stop this action has still to cost its turn."""
    character.acted = True
    if not loses_turn(character):
        STATUSES.elapse(game, table, StatusUnit.TURN, [character])

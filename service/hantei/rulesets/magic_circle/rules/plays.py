"""Whose turn it is in a play, and the bans that one play leaves to the next (MC-10, MC-16)."""

from collections.abc import Iterable, Mapping

from hantei.kernel import EVERYONE, Table, Wait

from ..events.plays import BansFixed
from ..state import Element, MagicCircle, Persona, Phase
from .names import key
from .requests import DeletionStep
from .statuses import STATUSES, StatusUnit, can_act, loses_turn


def turns(game: MagicCircle) -> list[Wait]:
    """MC-16: those with an action left take it in any order. The SD starts the next turn, or play."""
    if game.phase is Phase.BETWEEN_PLAYS:
        return [] if game.steps_of(DeletionStep) else [Wait.turn_of_gm(game.play)]
    if game.check or not game.characters:
        return []
    to_act = [Wait.turn_of(each, game.play, game.turn) for each in game.characters if can_act(each)]
    return to_act or [Wait.turn_of_gm(game.play, game.turn)]


def spend_action(game: MagicCircle, table: Table, character: Persona) -> None:
    """MC-16, MC-R1. A status that came too late to stop this action has still to cost its turn."""
    character.acted = True
    if not loses_turn(character):
        STATUSES.elapse(game, table, StatusUnit.TURN, [character])


def most_used(sheets: Iterable[Mapping[str, int]]) -> list[str]:
    """MC-10: the top of each character's uses. All that tie are taken, and an unused element never is."""
    names: dict[str, str] = {}
    for uses in sheets:
        most = max(uses.values(), default=0)
        for name, count in uses.items():
            if count == most > 0:
                names.setdefault(key(name), name)
    return list(names.values())


def recount_bans(game: MagicCircle, table: Table, character: Persona, element: Element) -> None:
    """MC-10: fix the bans afresh if the corrected count changes which elements were used most."""
    before = most_used(game.final_uses.values())
    game.final_uses[character.id][element.name] = element.uses
    if (after := most_used(game.final_uses.values())) != before:
        game.banned = after
        table.emit("MC-10", BansFixed(after), to=EVERYONE)

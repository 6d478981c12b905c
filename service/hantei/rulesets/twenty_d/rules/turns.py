"""Each character's turn in a round, and the order of turns where a table keeps one (TD-R2, TD-R4)."""

from hantei.kernel import EVERYONE, Table, modifier_to, public_label, status_with

from ..events.turns import TurnBegan, TurnLost
from ..options import TurnOrder
from ..state.enemies import Enemy
from ..state.pcs import Condition, Pc
from ..state.statuses import STATUSES, StatusEffect, StatusFigure, StatusUnit
from ..state.table import TwentyD
from .consequences import judge_now
from .life import harm


def order_of_turns(game: TwentyD) -> list[Pc | Enemy]:
    """Empty where anyone may act. An enemy's place never goes by its figures, which it would betray."""
    options = game.options
    if game.round is None or game.outcome or (options.turn_order is TurnOrder.FREE and not game.gm_order):
        return []
    pcs = sorted(game.pcs, key=lambda pc: -pc.stars[options.initiative])
    sides: list[Pc | Enemy] = (
        [*game.enemies, *pcs] if options.turn_order is TurnOrder.ENEMIES_FIRST else [*pcs, *game.enemies]
    )
    places = {character: place for place, character in enumerate(game.gm_order)}
    return sorted(sides, key=lambda each: places.get(each.id, len(places)))


def finish_turn(game: TwentyD, table: Table, character: Pc | Enemy) -> None:
    """Statuses run down here and not with the round, so that one of 1 round always touches one turn."""
    if game.round is None or character.id in game.acted:
        return
    game.acted.append(character.id)
    if character.statuses and character.in_play:
        if (damage := modifier_to(character.statuses, StatusFigure.DAMAGE_EACH_ROUND)) > 0:
            harm(table, character, damage)
            judge_now(game, table, character)
        STATUSES.elapse(game, table, StatusUnit.ROUND, [character])


def finish_remaining_turns(game: TwentyD, table: Table) -> None:
    for character in game.cast():
        if character.id not in game.acted and not _lose_turn(game, table, character):
            finish_turn(game, table, character)


def skip_a_lost_turn(game: TwentyD, table: Table) -> bool:
    """Returns whether the turn had come to someone who loses it."""
    character = _whose_turn(game)
    return character is not None and _lose_turn(game, table, character)


def pass_the_turn_on(game: TwentyD, table: Table) -> None:
    character = _whose_turn(game)
    if character is None:
        game.turn = None
    elif character.id != game.turn:
        game.turn = character.id
        table.emit("TD-R2", TurnBegan(character.id, character.name), to=EVERYONE)


def _whose_turn(game: TwentyD) -> Pc | Enemy | None:
    """A turn that has begun is not interrupted, and none begins while a step is pending."""
    to_act = [
        each
        for each in order_of_turns(game)
        if each.id not in game.acted and each.condition is Condition.ABLE
    ]
    begun = next((each for each in to_act if each.id == game.turn), None)
    return begun or (to_act[0] if to_act and not game.steps else None)


def _lose_turn(game: TwentyD, table: Table, character: Pc | Enemy) -> bool:
    status = status_with(character.statuses, StatusEffect.LOSES_TURN)
    if not status or character.condition is not Condition.ABLE:
        return False
    cause = public_label(status)
    table.emit("TD-R4", TurnLost(character.id, character.name, cause.en, cause.ja), to=EVERYONE)
    finish_turn(game, table, character)
    return True

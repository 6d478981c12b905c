"""Turns and initiative: who acts next (NS-1, NS-B3, NS-B4)."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from hantei.kernel import EVERYONE, Event, Table, Wait, public_label, status_with

from ..events.turns import ActionBegan, ActionLost, TieFound, TieOrdered, TurnBegan
from ..state import Action, Battle, BattleStep, Ending, Fighter, Phase
from . import durations, ending, restriction
from .statuses import StatusEffect, is_under


class ActionStep(BattleStep):
    """A character is to move, attack or pass."""

    character: str

    def awaits(self, game: Battle) -> Iterator[Wait]:
        yield self.wait_for(game.fighter(self.character))

    def is_moot(self, game: Battle) -> bool:
        return not (game.action and game.action.strikes_left and game.standing(self.character))

    def cancel(self, game: Battle, table: Table) -> None:
        """The character loses what is left of its action."""
        end_action(game, table)


class TieStep(BattleStep):
    """The NM is to order characters of equal initiative."""

    characters: list[str]

    def awaits(self, game: Battle) -> Iterator[Wait]:
        yield self.wait_for_gm()

    def is_moot(self, game: Battle) -> bool:
        return self.characters != [fighter.id for fighter in _first_tie(game)]

    def cancel(self, game: Battle, table: Table) -> None:
        """They act in the order listed."""
        settle_tie(game, table, self.characters)


def initiative_order(game: Battle) -> list[Fighter]:
    """NS-B4: those still standing, highest initiative first."""
    standing = (fighter for fighter in game.fighters if not fighter.down)
    return sorted(standing, key=lambda fighter: (-fighter.figures.initiative, fighter.precedence or 0))


def settle_tie(game: Battle, table: Table, order: Sequence[str]) -> None:
    """The order holds for later turns too, until someone else comes to share that initiative."""
    tied = [game.fighter(character) for character in order]
    for place, fighter in enumerate(tied):
        fighter.precedence = place
    table.emit("NS-B4", TieOrdered(list(order), [fighter.name for fighter in tied]), to=EVERYONE)


def begin_turn(game: Battle, table: Table) -> None:
    """NS-B3: evasion dice return."""
    game.turn += 1
    for fighter in game.fighters:
        fighter.begin_turn()
    restriction.open_turn(game)
    table.emit("NS-1", TurnBegan(game.turn), to=EVERYONE)


def end_action(game: Battle, table: Table, told: Event | None = None) -> None:
    action, game.action = game.open_action, None
    if told:
        table.emit("NS-1", told, to=EVERYONE)
    durations.action_passes(game, table, action)


def consequences(game: Battle, table: Table) -> Iterator[None]:
    before = _telling_order(game)
    yield
    carry_on(game, table)
    if _telling_order(game) != before:
        table.reveal()


def _telling_order(game: Battle) -> object:
    """NS-R3: the order and its ties, where they say something of a secret initiative or health."""
    if not any(fighter.secret_figures for fighter in game.fighters):
        return None
    return [each.id for each in initiative_order(game)], [step.id for step in game.steps_of(TieStep)]


def carry_on(game: Battle, table: Table) -> None:
    """Take the battle from whatever has just changed to the next thing that someone must decide."""
    if game.outcome:
        ending.reconsider(game, table, game.outcome)
    if game.phase is not Phase.BATTLE:
        return
    game.steps = [step for step in game.steps_of(BattleStep) if not step.is_moot(game)]
    # An attack lands on all its victims at once, so nobody has won until each has answered it.
    attack_in_the_air = any(not isinstance(step, ActionStep | TieStep) for step in game.steps)
    if len(game.teams_standing()) < 2 and not attack_in_the_air:
        ending.conclude(game, table, Ending.FOUGHT_OUT)
        return
    restriction.review(game, table)
    while not game.steps:
        _call_next(game, table)


def _call_next(game: Battle, table: Table) -> None:
    if game.action and game.action.strikes_left and game.standing(game.action.character):
        game.steps.append(ActionStep(table.new_id("step"), game.action.character))
        return
    if game.action:
        end_action(game, table)
    if all(fighter.acted or fighter.down for fighter in game.fighters):
        durations.turn_passes(game, table)
        restriction.close_turn(game, table)
        begin_turn(game, table)
    if tied := _first_tie(game):
        characters = [fighter.id for fighter in tied]
        game.steps.append(TieStep(table.new_id("step"), characters))
        table.emit("NS-B4", TieFound(characters, [fighter.name for fighter in tied]), to=EVERYONE)
        return
    actor = next(fighter for fighter in initiative_order(game) if not fighter.acted)
    actor.acted = True
    if (status := status_with(actor.statuses, StatusEffect.LOSES_TURN)) and _anyone_can_act(game):
        label = public_label(status)
        table.emit("NS-R1", ActionLost(actor.id, actor.name, label.en, label.ja), to=EVERYONE)
        durations.action_passes(game, table, Action(actor.id))
        return
    game.action = Action(actor.id)
    game.steps.append(ActionStep(table.new_id("step"), actor.id))
    table.emit("NS-B4", ActionBegan(actor.id, actor.name), to=EVERYONE)


def _anyone_can_act(game: Battle) -> bool:
    """NS-R1: if nobody can, each is still called and passes, or the turns could go round without end."""
    return any(not (each.down or is_under(each.statuses, StatusEffect.LOSES_TURN)) for each in game.fighters)


def _first_tie(game: Battle) -> list[Fighter]:
    """The first characters still to act who share an initiative, and whom the NM has not ordered."""
    to_act = (fighter for fighter in initiative_order(game) if not fighter.acted)
    for _, equals in groupby(to_act, key=lambda fighter: fighter.figures.initiative):
        tied = list(equals)
        places = {fighter.precedence for fighter in tied} - {None}
        if len(tied) > 1 and len(places) < len(tied):
            return tied
    return []

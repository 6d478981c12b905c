"""What follows by itself from any change: discards, the master's refill and the passing of turns."""

from collections.abc import Iterator

from hantei.kernel import EVERYONE, Table, Wait

from ..events.cards import CardsDiscarded, DiscardsSeen
from ..events.combat import RoundBegan, TurnBegan
from ..state.cards import Card, in_order
from ..state.sheet import MAX_COUNT
from ..state.table import Combat, Pbc, PbcStep, Person
from . import dealing
from .arithmetic import weakest


class Resolution(PbcStep):
    """A step that, cancelled, leaves its action without effect. What it has used stays used."""

    def cancel(self, game: Pbc, table: Table) -> None:
        tidy_up(game, table)


class DiscardStep(PbcStep):
    """PBC-1.7: a hand is over the limit."""

    character: str

    def parties(self) -> list[str]:
        return [self.character]

    def awaits(self, game: Pbc) -> Iterator[Wait]:
        yield self.wait_for(game.character(self.character))

    def cancel(self, game: Pbc, table: Table) -> None:
        """The limit is not the master's to waive, so the weakest cards go."""
        who = game.character(self.character)
        discard(game, table, who, weakest(in_order(who.hand), who.suits, game.excess(who)))
        table.reveal()


def discard(game: Pbc, table: Table, who: Person, cards: list[Card]) -> None:
    dealing.lay_face_down(game.players_deck, who.hand, who.id, cards)
    table.emit("PBC-1.7", CardsDiscarded(who.id, who.name, len(cards)), to=EVERYONE)
    table.emit("PBC-1.7", DiscardsSeen(who.id, who.name, cards), to=game.privy(who))


def tidy_up(game: Pbc, table: Table) -> None:
    if not game.running:
        # PBC-1.6, 5.3: between scenarios, stock is base stock.
        for who in game.party():
            who.stock = who.level
        return
    _ask_for_discards(game, table)
    dealing.refill_master(game, table)
    for deck in (game.players_deck, game.master_deck):
        dealing.top_up(game, table, deck, needed=0)
    if game.combat and not any(step.holds_turn() for step in game.pending()):
        _pass_turn(game, table, game.combat)


def _ask_for_discards(game: Pbc, table: Table) -> None:
    asked = {step.character: step for step in game.steps_of(DiscardStep)}
    for who in game.characters:
        over = len(who.hand) > game.options.hand_size and game.excess(who)
        if over and who.id not in asked:
            game.steps.append(DiscardStep(table.new_id("step"), who.id))
        elif not over and who.id in asked:
            game.steps.remove(asked[who.id])


def _pass_turn(game: Pbc, table: Table, combat: Combat) -> None:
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
    table.emit("PBC-B6", TurnBegan(who.id, who.name), to=EVERYONE)

"""What follows by itself from any change: discards, the master's refill and the passing of turns."""

from collections.abc import Iterator

from hantei.kernel import EVERYONE, Table, Wait

from ..events.cards import CardsDiscarded, DiscardsSeen
from ..state.cards import Card, in_order
from ..state.table import CharacterStep, Pbc, Person
from . import dealing, rounds
from .arithmetic import weakest


class DiscardStep(CharacterStep):
    """PBC-1.7: a hand is over the limit."""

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


def consequences(game: Pbc, table: Table) -> Iterator[None]:
    order = _secret_order(game)
    yield
    tidy_up(game, table)
    if _secret_order(game) != order:
        table.reveal()


def _secret_order(game: Pbc) -> list[str]:
    """The order of turns, where it tells something of a secret agility (PBC-R3)."""
    is_telling = game.combat and any(who.secret_figures for who in game.characters)
    return [who.id for who in game.turn_order()] if is_telling else []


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
    if game.combat:
        rounds.judge(game, game.combat)
        if not game.held_by():
            rounds.pass_turn(game, table, game.combat)


def _ask_for_discards(game: Pbc, table: Table) -> None:
    asked = {step.character: step for step in game.steps_of(DiscardStep)}
    for who in game.characters:
        over = game.must_discard(who)
        if over and who.id not in asked:
            game.steps.append(DiscardStep(table.new_id("step"), who.id))
        elif not over and who.id in asked:
            game.steps.remove(asked[who.id])

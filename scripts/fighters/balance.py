"""How often one shipped fighter beats another when both play at random."""

from collections import Counter
from dataclasses import dataclass
from random import Random

from hantei.kernel import GM_SEAT, Chance, Role, Seat, Table
from hantei.kernel.state.chance import ChanceState
from hantei.kernel.state.table import TableState
from hantei.rulesets.lost_worlds import RULESET
from hantei.rulesets.lost_worlds.commands.cards import ChooseCards
from hantei.rulesets.lost_worlds.commands.characters import AddCharacter
from hantei.rulesets.lost_worlds.commands.choices import SealSign
from hantei.rulesets.lost_worlds.commands.exchange import SealMove
from hantei.rulesets.lost_worlds.commands.fights import StartFight
from hantei.rulesets.lost_worlds.events.choices import Sign
from hantei.rulesets.lost_worlds.options import Options
from hantei.rulesets.lost_worlds.rules.legality import open_moves
from hantei.rulesets.lost_worlds.state import Fighter, LostWorlds


@dataclass(frozen=True)
class Record:
    share: float
    """The first fighter's share of the fights, a draw counting half."""
    draws: float
    turns: float


def record(first: str, second: str, fights: int, seed: int = 0) -> Record:
    rng = Random(seed)
    results: Counter[str | None] = Counter()
    turns = 0
    for _ in range(fights):
        game = duel(first, second, rng)
        results[next((game.fighter(winner).name for winner in game.fight.winners()), None)] += 1
        turns += game.fight.turn
    return Record((results[first] + results[None] / 2) / fights, results[None] / fights, turns / fights)


def duel(first: str, second: str, rng: Random) -> LostWorlds:
    """A fight to the finish: each legal move is as likely as any other, and nobody runs or concedes."""
    referee = Seat(GM_SEAT, "GM", Role.GM)
    state = TableState("lost-worlds", ChanceState(b""), [referee])
    game, table = LostWorlds(Options()), Table(state, referee, Chance(state.chance))
    for book in (first, second):
        RULESET.apply(AddCharacter(book, book), game, table)
    RULESET.apply(StartFight(game.fighters[0].id, [game.fighters[1].id]), game, table)
    while waits := game.waiting_for():
        wait = waits[0]
        fighter = game.fighter(wait.character or "")
        if wait.kind == "cards":
            RULESET.apply(ChooseCards(wait.step, fighter.id, _random_hand(fighter, rng)), game, table)
        elif wait.kind == "janken":
            RULESET.apply(SealSign(wait.step, fighter.id, rng.choice(list(Sign))), game, table)
        else:
            move = rng.choice(open_moves(game, fighter))
            cards = [card for card in fighter.hand if fighter.book.card[card].converts in (None, move)]
            RULESET.apply(SealMove(wait.step, fighter.id, move, rng.choice([None, *cards])), game, table)
    return game


def _random_hand(fighter: Fighter, rng: Random) -> list[str]:
    """The cards in a random order, each taken if it can still be afforded."""
    hand, points = [], fighter.card_points
    for card in rng.sample(fighter.book.cards, len(fighter.book.cards)):
        if card.cost <= points:
            hand.append(card.id)
            points -= card.cost
    return hand

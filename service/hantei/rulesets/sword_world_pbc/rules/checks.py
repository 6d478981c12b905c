"""The course of any check, opposed or not: cards, then feints, then the offer to buy success."""

from collections.abc import Collection, Iterator
from typing import ClassVar, Final

from hantei.kernel import EVERYONE, GM_SEAT, Table, Term, Wait, labelled, only

from ..events import checks as events
from ..events.cards import CardsReceived
from ..events.secrecy import CardsShown, CheckDecided
from ..events.stock import ExperienceGained, StockCause
from ..state.cards import Card, Operation
from ..state.sheet import MAX_COUNT
from ..state.table import Pbc, PbcStep, Person, Side, Stage
from . import arithmetic, dealing
from .figures import AVERAGE_ROLL, Footing
from .secrecy import hint_at, tell
from .upkeep import tidy_up

FUMBLE_EXPERIENCE: Final = 10


class CheckKind(Term):
    """What a check decides."""

    ACTION = labelled("action check", "行為判定")
    ATTACK = labelled("attack", "攻撃")
    SPELL = labelled("spell", "魔法")
    DEATH = labelled("death check", "生死判定")


def side_for(who: Person, footing: Footing, *, dead_stock: bool = False) -> Side:
    if who.monster and who.monster.fixed:
        return Side(who.id, footing.base_value, fixed=True, stage=Stage.SHOWN, points=AVERAGE_ROLL)
    return Side(who.id, footing.base_value, footing.skilled, dead_stock=dead_stock)


class Trial(PbcStep, kw_only=True, omit_defaults=True):
    """An actor against a target value, against an opponent, or against nothing but a fumble."""

    kind: ClassVar[CheckKind]

    actor: Side
    opponent: Side | None = None
    target_value: int | None = None
    secret: bool = False
    purpose: str | None = None
    feinting: str | None = None
    """Whose turn it is to add a card or stand."""
    stands: int = 0
    buyer: str | None = None
    """Who has failed, and is being asked whether to buy success."""

    def concluded(self, game: Pbc, table: Table, success: bool) -> None:
        """What the actor's success or failure leads to."""

    @property
    def sides(self) -> list[Side]:
        return [self.actor, self.opponent] if self.opponent else [self.actor]

    def side(self, character: str) -> Side:
        return next(side for side in self.sides if side.character == character)

    def aimed_at(self) -> list[str]:
        """Whom an attack or a spell has yet to reach."""
        return []

    def contestants(self, game: Pbc) -> list[Person]:
        return [game.character(side.character) for side in self.sides]

    def has_secret_price(self, game: Pbc) -> bool:
        """Whether the price of success would tell a secret target value, or secret figures."""
        return self.secret or any(who.secret_figures for who in self.contestants(game))

    def parties(self) -> list[str]:
        return [party for side in self.sides for party in (side.character, *side.offers)]

    def open_sides(self) -> list[Side]:
        return [side for side in self.sides if side.stage is not Stage.SHOWN]

    def holds_turn(self) -> bool:
        return self.kind is not CheckKind.ACTION

    def awaits(self, game: Pbc) -> Iterator[Wait]:
        for side in self.sides:
            yield from (self.wait_on(game.character(helper), "swap") for helper in side.offers)
            if side.stage is Stage.CHOOSING and not side.offers:
                yield self.wait_for_play(game, game.character(side.character))
        if self.feinting:
            yield self.wait_on(game.character(self.feinting), "feint")
        if self.buyer:
            yield self.wait_on(game.character(self.buyer), "buy-success")

    def begin(self, game: Pbc, table: Table) -> None:
        """PBC-B7: where both sides play, their first cards are sealed."""
        game.steps.append(self)
        hint_at(table, *self.contestants(game))
        if len(self.open_sides()) == 2:
            for side in self.sides:
                side.concealed = True
        self.advance(game, table)

    def draw(self, game: Pbc, table: Table, who: Person) -> None:
        """PBC-3.2, 3.3, 3.6: operation 1's draw for the skilled, operation 2 for the unskilled."""
        side, deck = self.side(who.id), game.deck_of(who)
        card = table.chance.card(deck.cards) if side.concealed else dealing.turn_up(game, table, deck)
        side.drew = True
        if side.skilled and card is not Card.FUMBLE:
            game.hand_of(who).append(card)
        else:
            side.cards = [card]
        if not side.skilled or (side.fumbled and not side.concealed):
            self._commit(game, table, who)
            return
        # A sealed fumble waits to be played like any card, so that the table cannot tell it from one.
        if not side.concealed:
            table.emit("PBC-2.1", events.CardDrawn(who.id, who.name), to=EVERYONE)
        table.emit("PBC-2.1", CardsReceived(who.id, who.name, [card]), to=game.privy(who))

    def play(self, game: Pbc, table: Table, who: Person, cards: list[Card]) -> None:
        side = self.side(who.id)
        if not side.fumbled:
            dealing.take(game.hand_of(who), cards)
            side.cards = list(cards)
        self._commit(game, table, who)

    def feint(self, game: Pbc, table: Table, who: Person, card: Card) -> None:
        side = self.side(who.id)
        dealing.play_from_hand(game, table, who, [card])
        side.cards.append(card)
        side.points += card.points
        feinted = events.Feinted(who.id, who.name, card, side.score.total)
        tell(table, "PBC-O4.2", feinted, who, others=CardsShown(who.id, who.name, [card]))
        self.stands = 0
        self._offer_feint(self._facing(side))
        self.advance(game, table)

    def stand(self, game: Pbc, table: Table, who: Person) -> None:
        table.emit("PBC-O4.2", events.Stood(who.id, who.name), to=EVERYONE)
        self.stands += 1
        self._offer_feint(self._facing(self.side(who.id)))
        self.advance(game, table)

    def advance(self, game: Pbc, table: Table) -> None:
        """Go as far as the cards played so far allow."""
        if any(side.stage is Stage.CHOOSING for side in self.sides):
            return
        hint_at(table, *self.contestants(game))
        if sealed := self.open_sides():
            for side in sealed:
                self._show(game, table, side)
            # PBC-O4.2: a spell's later targets may feint too, though the caster's cards were shown before.
            if self.opponent and not any(side.fixed for side in self.sides):
                self._offer_feint(self.loser())
        if self.feinting:
            return
        price = self.price()
        if price and game.options.convenience_cards and (who := game.character(self.loser().character)).is_pc:
            self.buyer = who.id
            told = only(who.seat, GM_SEAT) if self.has_secret_price(game) else EVERYONE
            table.emit("PBC-O4.7", events.SuccessOffered(who.id, who.name, price), to=told)
        else:
            self.conclude(game, table, success=self.succeeds())

    def succeeds(self) -> bool:
        score = self.actor.score
        if self.opponent:
            return arithmetic.prevails(
                score, self.opponent.score, attempt_fixed=self.actor.fixed, defence_fixed=self.opponent.fixed
            )
        return score.reaches(score.total if self.target_value is None else self.target_value)

    def loser(self) -> Side:
        return self.opponent if self.opponent and self.succeeds() else self.actor

    def price(self) -> int | None:
        """PBC-O4.7: what the loser falls short by, if that is a failure which can be bought off."""
        loser = self.loser()
        if self.kind is CheckKind.DEATH or loser.fumbled or loser.dead_stock:
            return None
        if self.opponent is None:
            return (
                None
                if self.target_value is None or self.succeeds()
                else self.target_value - loser.score.total
            )
        winner = self._facing(loser)
        loses_ties = loser is self.actor and not winner.fixed
        return None if winner.ace else winner.score.total + loses_ties - loser.score.total

    def conclude(self, game: Pbc, table: Table, *, success: bool) -> None:
        game.steps.remove(self)
        who, score = game.character(self.actor.character), self.actor.score
        if self.opponent:
            rival = game.character(self.opponent.character)
            totals = score.total, self.opponent.score.total
            contest = events.OpposedCheckResolved(who.id, who.name, rival.id, rival.name, *totals, success)
            decided = CheckDecided(who.id, who.name, success, rival.id, rival.name)
            tell(table, "PBC-B7", contest, who, rival, others=decided)
        elif self.target_value is not None or score.ace or score.fumble:
            rule = "PBC-3.3" if score.fumble else "PBC-3.4" if score.ace else "PBC-3.2"
            resolved = events.CheckResolved(who.id, who.name, score.total, success)
            tell(table, rule, resolved, who, others=CheckDecided(who.id, who.name, success))
        self.concluded(game, table, success)

    def cancel(self, game: Pbc, table: Table) -> None:
        """Chosen and offered cards go back to the hand unseen, and a fumble into the deck."""
        for side in self.open_sides():
            who = game.character(side.character)
            game.hand_of(who).extend(side.offers.values())
            from_deck = side.fumbled or not side.skilled
            (game.deck_of(who).cards if from_deck else game.hand_of(who)).extend(side.cards)
        table.reveal()

    def withdraw(self, game: Pbc, table: Table, characters: Collection[str]) -> None:
        """The choice of cards is taken back. A draw is not, or changing hands would undo a fumble."""
        for side in self.open_sides():
            who = game.character(side.character)
            if who.id not in characters:
                continue
            if side.offers:
                who.hand += side.offers.values()
                side.offers, side.cooperated = {}, False
                rule = "PBC-6.1"
            elif side.stage is Stage.SEALED and side.skilled:
                side.stage = Stage.CHOOSING
                if not side.fumbled:
                    game.hand_of(who).extend(side.cards)
                    side.cards = []
                rule = "PBC-B7"
            else:
                continue
            table.emit(rule, events.PlayWithdrawn(who.id, who.name), to=EVERYONE)
            tidy_up(game, table)  # An undo and a reissued token withdraw too, and have no `consequences`.

    def _facing(self, side: Side) -> Side:
        return self.opponent if self.opponent and side is self.actor else self.actor

    def _commit(self, game: Pbc, table: Table, who: Person) -> None:
        side = self.side(who.id)
        side.stage = Stage.SEALED
        if side.concealed:
            table.emit("PBC-B7", events.PlaySealed(who.id, who.name), to=EVERYONE)
        self.advance(game, table)

    def _show(self, game: Pbc, table: Table, side: Side) -> None:
        who = game.character(side.character)
        score = arithmetic.score(side.base_value, side.cards, who.suits, dead_stock=side.dead_stock)
        side.may_feint = (
            game.options.convenience_cards and who.suits.all_good(side.cards) and not side.dead_stock
        )
        side.stage, side.concealed = Stage.SHOWN, False
        side.points, side.ace = score.total - side.base_value, score.ace
        dealing.lay_face_up(game, table, who, side.cards)
        played = events.CheckPlayed(
            who.id, who.name, operation_of(side), list(side.cards), side.base_value, *score, side.dead_stock
        )
        with dealing.tallying_dead_card(table, who, None if side.dead_stock else side.cards[0]):
            tell(table, "PBC-2.1", played, who, others=CardsShown(who.id, who.name, list(side.cards)))
        if side.dead_stock:
            dealing.change_stock(table, who, 1, StockCause.DEAD_STOCK, "PBC-O3")
        if score.fumble and who.is_pc:
            who.experience = min(who.experience + FUMBLE_EXPERIENCE, MAX_COUNT)
            table.emit("PBC-B4", ExperienceGained(who.id, who.name, FUMBLE_EXPERIENCE), to=EVERYONE)

    def _offer_feint(self, side: Side) -> None:
        """PBC-O4.2: sides alternate until both have stood in a row. One that cannot add stands unasked."""
        while self.stands < 2 and not side.may_feint:
            self.stands += 1
            side = self._facing(side)
        self.feinting = side.character if self.stands < 2 else None


class CheckStep(Trial):
    """A check that the master called for or a player declared, with nothing hanging on it but its result."""

    kind = CheckKind.ACTION


def operation_of(side: Side) -> Operation:
    if not side.skilled:
        return Operation.TOP_CARD
    return Operation.DRAW_AND_PLAY if side.drew else Operation.FROM_HAND

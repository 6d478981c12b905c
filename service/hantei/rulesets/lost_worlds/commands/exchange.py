"""Sealing a move, a conversion or an escape. To everyone else, all three look the same (LW-B2, LW-6.2)."""

from typing import Self

from hantei.kernel import EVERYONE, Offer, Pick, Refused, StepAnswer, Table, Text, one_of

from .. import refusals
from ..book.format import Book, CardId
from ..book.moves import MoveNumber
from ..book.numbers import ESCAPE_MOVE
from ..events.exchange import Sealed
from ..rules.cards import card_named, check_conversion
from ..rules.legality import Bar, forbids
from ..rules.turns import MoveStep
from ..state import Declaration, LostWorlds
from ..view import FighterView, LostWorldsView
from .picks import card_option, move_pick

BARS = {
    Bar.WRONG_RANGE: refusals.WRONG_RANGE,
    Bar.GEAR_LOST: refusals.GEAR_LOST,
    Bar.MOVE_LOCKED: refusals.MOVE_LOCKED,
    Bar.MOVE_RESTRICTED: refusals.MOVE_RESTRICTED,
    Bar.X_MOVE_BARRED: refusals.X_MOVE_BARRED,
    Bar.NOT_POINT_BLANK: refusals.NOT_POINT_BLANK,
    Bar.CANNOT_THROW: refusals.CANNOT_THROW,
    Bar.CANNOT_GRAB: refusals.CANNOT_GRAB,
    Bar.NOT_DISARMED: refusals.NOT_DISARMED,
}


class Seal(StepAnswer[LostWorlds, LostWorldsView]):
    answers = "move"

    def declaration(self, book: Book) -> Declaration:
        raise NotImplementedError

    def verify(self, view: LostWorldsView, fighter: FighterView) -> None:
        declared = self.declaration(fighter.book)
        if declared.card:
            card = fighter.book.card[declared.card]
            if card not in fighter.playable_cards():
                raise refusals.CARD_NOT_IN_HAND(name=fighter.name, card=card.title)
            check_conversion(card, declared.move)
        if (declared.card or declared.escape) and (status := fighter.losing_the_turn):
            raise refusals.LOSING_THE_TURN(name=fighter.name, status=status.label)
        bar = fighter.move(declared.move).bar
        if declared.escape and bar is Bar.WRONG_RANGE:
            raise refusals.TOO_CLOSE_TO_ESCAPE()
        if bar:
            raise _barred(fighter, declared.move, bar)

    def apply(self, game: LostWorlds, table: Table) -> None:
        fighter = game.fighter(self.character)
        game.step(MoveStep, self.step).sealed[fighter.id] = self.declaration(fighter.book)
        table.emit("LW-B2", Sealed(fighter.id, fighter.name), to=EVERYONE)


class SealMove(Seal):
    """Choose this turn's move in secret. The last fighter's seal resolves the exchange."""

    """このターンの行動を伏せて決めます。全員が決めると、公開して解決します。"""

    label = Text("Seal a move", "行動を決める")
    rules = (
        "LW-B2",
        "LW-B3",
        "LW-B4",
        "LW-B5",
        "LW-B6",
        "LW-2.1",
        "LW-2.2",
        "LW-3.2",
        "LW-4",
        "LW-5.2",
        "LW-5.3",
        "LW-R2",
    )

    move: MoveNumber
    card: CardId | None = None
    """A card to play with it, by id or by name."""
    """カード: 行動と一緒に使うカードの ID か名前。"""

    @classmethod
    def offer(cls, view: LostWorldsView, step: str, fighter: FighterView) -> Offer[Self]:
        example = cls(step, fighter.id, next(move.number for move in fighter.moves if move.allowed))
        return Offer(example, move_pick(fighter), _cards(fighter))

    def declaration(self, book: Book) -> Declaration:
        return Declaration(self.move, card_named(book, self.card).id if self.card else None)


class SealConversion(Seal):
    """Seal a conversion card (技変換) together with the move that it names."""

    """技変換カードを、カードに書かれた行動と一緒に伏せます。"""

    label = Text("Seal a conversion", "技変換で行動する")
    rules = ("LW-6.1", "LW-6.2")

    card: CardId
    """The conversion card, by id or by name."""
    """技変換カード: 使うカードの ID か名前。"""

    @classmethod
    def offer(cls, view: LostWorldsView, step: str, fighter: FighterView) -> Offer[Self]:
        if not (cards := [card.id for card in fighter.playable_cards() if card.converts]):
            raise refusals.NO_CONVERSION_IN_HAND(name=fighter.name)
        options = [card_option(fighter.book_id, card) for card in cards]
        return Offer(cls(step, fighter.id, cards[0]), one_of("card", options))

    def declaration(self, book: Book) -> Declaration:
        card = card_named(book, self.card)
        if card.converts is None:
            raise refusals.NOT_A_CONVERSION(card=card.title)
        return Declaration(card.converts, card.id)


class SealEscape(Seal):
    """Seal move 62 and try to escape. It succeeds if the fighter ends the exchange distant and unhurt."""

    """行動62を伏せて、逃走を試みます。このターンを無傷のまま遠距離で終えれば成功です。"""

    label = Text("Try to escape", "逃走を試みる")
    rules = ("LW-B7",)

    card: CardId | None = None
    """A card to play with it, by id or by name."""
    """カード: 行動と一緒に使うカードの ID か名前。"""

    @classmethod
    def offer(cls, view: LostWorldsView, step: str, fighter: FighterView) -> Offer[Self]:
        return Offer(cls(step, fighter.id), _cards(fighter))

    def declaration(self, book: Book) -> Declaration:
        return Declaration(ESCAPE_MOVE, card_named(book, self.card).id if self.card else None, escape=True)


def _cards(fighter: FighterView) -> Pick:
    playable = [card_option(fighter.book_id, card.id) for card in fighter.playable_cards()]
    return one_of("card", [(None, Text("no card", "カードなし")), *playable])


def _barred(fighter: FighterView, number: int, bar: Bar) -> Refused:
    move, instructions = fighter.book.move[number], (effect.instruction for effect in fighter.effects)
    told = dict.fromkeys(instruction.describe() for instruction in instructions if forbids(instruction, move))
    return BARS[bar](name=fighter.name, move=number, told=Text.listing(told))

"""What two moves come to, for a table that plays with paper books (LW-B2, LW-B3)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, GM_SEAT, Model, Name, Query

from .. import refusals
from ..book.format import CardId
from ..book.instructions import Instruction
from ..book.moves import MAX_NAMED_GEAR, Gear, MoveNumber, Range
from ..book.numbers import is_distant
from ..book.shelf import BookName, book_id
from ..events.base import Numbered
from ..options import HeightRule
from ..rules.cards import card_named, check_conversion
from ..rules.damage import Blow
from ..rules.exchange import Clash, Half
from ..rules.lookup import Side
from ..state import Fighter, GearState


class Duellist(Model):
    """One side of an exchange: a fighter as their book has them."""

    book: BookName
    move: MoveNumber
    card: CardId | None = None
    """A card played with the move, by id or by name."""
    """カード: 行動と一緒に使うカードの ID か名前。"""
    lost: Annotated[list[Gear], Meta(title="Lost gear", max_length=2), ADVANCED] = []
    """Gear that the fighter no longer holds."""
    """失った装備: いま手にしていない装備。"""
    lost_named: Annotated[list[Name], Meta(title="Lost named gear", max_length=MAX_NAMED_GEAR), ADVANCED] = []
    """Named gear that the fighter no longer holds."""
    """失った名前付きの装備: いま手にしていない、名前付きの装備。"""

    def as_side(self, role: str) -> Side:
        fighter = Fighter.from_book(role, role, GM_SEAT, book_id(self.book))
        fighter.gear |= dict.fromkeys(self.lost, GearState.DROPPED)
        book = fighter.book
        for name in self.lost_named:
            if not (gear := book.gear_called(name)):
                raise refusals.NO_SUCH_GEAR(name=book.title, gear=name)
            fighter.gear[gear.piece] = GearState.DROPPED
        if self.move not in book.move:
            raise refusals.NO_SUCH_MOVE(name=book.title, move=self.move)
        card = card_named(book, self.card) if self.card else None
        if card:
            check_conversion(card, self.move)
        return Side(fighter, book.move[self.move], card)


class Outcome(Model):
    """What an exchange holds for one side."""

    row: int
    """The row of this fighter's book that was looked up: the opponent's move."""
    """行: このキャラクターのブックで引いた対応表の行。相手の行動です。"""
    column: int
    """The column: their own move."""
    """列: 対応表の列。自分の行動です。"""
    voided: Annotated[list[int], Meta(title="Voided pages")]
    """The pages that sent the reader on."""
    """無効になったページ: ページ送りの指示で飛ばされたページ。"""
    page: Numbered
    """The page about them."""
    """結果ページ: このキャラクターの様子を示すページ。"""
    score: Annotated[int | None, Meta(title="SCORE")]
    """Its SCORE, if it has one."""
    """得点: 結果ページの得点。なければ空です。"""
    instructions: list[Instruction]
    """What the page, its critical and their card tell them."""
    """指示: ページ、クリティカル、カードによる指示。"""
    rejudged_with: Annotated[int | None, Meta(title="Re-judged with")]
    """The move with which they re-judged the page about the opponent."""
    """再判定の行動: 相手のページを引き直すのに使った行動の番号。"""
    holds: Annotated[bool, Meta(title="Hold succeeded")]
    """Whether their throw or grab was told "success"."""
    """技の成功: 投げ技やつかみ技に「成功」の指示が出たかどうか。"""
    blow: Blow | None
    """What their move does to the opponent, if it scores."""
    """攻撃: 相手に与えるダメージと、その内訳。当たらなければ空です。"""

    @classmethod
    def of(cls, half: Half, other: Half) -> "Outcome":
        reading, entry = half.reading, half.reading.entry
        return cls(
            row=entry.row,
            column=entry.column,
            voided=entry.voided,
            page=Numbered.of(entry.page),
            score=entry.page.score,
            instructions=reading.instructions + other.criticals_caused(),
            rejudged_with=reading.rejudged.number if reading.rejudged else None,
            holds=half.holds,
            blow=half.blow,
        )


class ExchangeResult(Model):
    """Both sides of an exchange."""

    """行動の結果: 双方の行動を突き合わせた結果。"""

    first: Annotated[Outcome, Meta(title="First fighter")]
    """The page, instructions and blow of the first fighter."""
    """1人目: 1人目のページ、指示、攻撃。"""
    second: Annotated[Outcome, Meta(title="Second fighter")]
    """The page, instructions and blow of the second fighter."""
    """2人目: 2人目のページ、指示、攻撃。"""
    janken: Annotated[bool, Meta(title="Rock-paper-scissors")]
    """Whether both holds took. If so, only the blow of the winner at rock-paper-scissors counts."""
    """じゃんけん: 双方の技が同時に成功したかどうか。その場合、じゃんけんに勝ったほうの攻撃だけが有効です。"""
    next_range: Range
    """The range of the next exchange."""
    """次の距離: 次のターンの距離。"""


class LookUpExchange(Query[ExchangeResult]):
    """The pages, damage and instructions that two moves lead to. It does not ask whether they were legal."""

    """行動の結果を調べる: 結果ページ、ダメージ、指示を調べます。行動を選べたかどうかは問いません。"""

    rules = ("LW-B2", "LW-B3", "LW-B5", "LW-2.2", "LW-3.2", "LW-4", "LW-5.3", "LW-6.1")

    first: Annotated[Duellist, Meta(title="First fighter")]
    """One fighter's book and move."""
    """1人目: 一方のブックと行動。"""
    second: Annotated[Duellist, Meta(title="Second fighter")]
    """The other fighter's book and move."""
    """2人目: もう一方のブックと行動。"""
    point_blank: Annotated[bool, Meta(title="Point-blank range")] = False
    """Whether they stand at point-blank range."""
    """至近距離: 2人が至近距離にいるかどうか。"""
    height_rule: Annotated[HeightRule, ADVANCED] = HeightRule.TALLER
    """How height adds to damage."""
    """身長の扱い: 身長がダメージにどう影響するか。"""

    def needs(self) -> list[str]:
        return [book_id(self.first.book), book_id(self.second.book)]

    def answer(self) -> ExchangeResult:
        sides = self.first.as_side("first"), self.second.as_side("second")
        near = Range.POINT_BLANK if self.point_blank else Range.CLOSE
        apart = Range.EXTENDED if is_distant(self.first.move) and not self.point_blank else near
        for side in sides:
            if is_distant(side.move.number) != (apart is Range.EXTENDED):
                raise refusals.WRONG_RANGE(move=side.move.number)
        clash = Clash.of(*sides, apart, self.height_rule)
        one, other = clash.halves
        return ExchangeResult(
            Outcome.of(one, other), Outcome.of(other, one), clash.deadlocked, clash.next_range()
        )

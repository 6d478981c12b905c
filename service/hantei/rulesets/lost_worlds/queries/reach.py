"""Whom a fighter can throw (LW-2.1)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Query, Text, invalid

from .. import refusals
from ..book.limits import Height, Limits, Weight
from ..book.moves import MoveNumber
from ..book.shelf import BOOKS, BookName, book_id
from ..rules.reach import USUAL_THROW_LIMITS, Obstacle, limits_of, obstacles, throw_limits


class ThrowVerdict(Model):
    """Whether an opponent can be thrown."""

    """投げ技の可否: その相手を投げられるかどうか。"""

    allowed: bool
    """Whether a throw can be chosen."""
    """選択可能: 投げ技を選べるかどうか。"""
    obstacles: list[Obstacle]
    """All that stands in the way."""
    """投げられない理由: 満たしていない条件のすべて。"""


class CanThrow(Query[ThrowVerdict]):
    """Whether an opponent can be thrown: a humanoid of height 3 to 5 and weight 18 or less."""

    """投げられるか調べる: 投げ技を選べる相手は、身長3〜5、体重18以下の人型です。"""

    rules = ("LW-2.1", "LW-1")

    humanoid: bool
    """Whether the opponent has a human shape."""
    """人型: 相手が人の形をしているかどうか。"""
    height: Height
    """The opponent's height; an ordinary human's is 3 to 5."""
    """身長: 相手の身長。普通の人間は3〜5です。"""
    weight: Weight
    """The opponent's weight, on the scale of body points."""
    """体重: 相手の体重。体力と同じ尺度で表します。"""
    book: Annotated[BookName | None, Meta(title="Thrower's book")] = None
    """The thrower's book, whose own limits then apply."""
    """投げる側のブック: 指定すると、そのブック独自の条件で判定します。"""
    move: MoveNumber | None = None
    """One of that book's throws or grabs, which may have limits of its own."""
    """行動: そのブックの投げ技かつかみ技。行動独自の条件があれば、それで判定します。"""

    def needs(self) -> list[str]:
        return [book_id(self.book)] if self.book else []

    def answer(self) -> ThrowVerdict:
        found = obstacles(self._limits(), humanoid=self.humanoid, height=self.height, weight=self.weight)
        return ThrowVerdict(not found, found)

    def _limits(self) -> Limits:
        book = BOOKS[book_id(self.book)] if self.book else None
        if self.move is None:
            return throw_limits(book) if book else USUAL_THROW_LIMITS
        if not book:
            raise invalid(
                "book", Text("name the book that has the move", "行動のあるブックを指定してください")
            )
        if self.move not in book.move:
            raise refusals.NO_SUCH_MOVE(name=book.title, move=self.move)
        if not book.move[self.move].is_hold:
            raise invalid("move", Text("it is no throw or grab", "投げ技でもつかみ技でもありません"))
        return limits_of(book, book.move[self.move]) or Limits()

"""Whom a fighter can throw (LW-2.1)."""

from hantei.kernel import Model, Query

from ..book.format import Height, Weight
from ..book.shelf import BOOKS, BookName, book_id
from ..rules.reach import USUAL_THROW_LIMITS, Obstacle, obstacles, throw_limits


class ThrowVerdict(Model):
    """Whether an opponent can be thrown."""

    allowed: bool
    """Whether a throw can be chosen."""
    obstacles: list[Obstacle]
    """All that stands in the way."""


class CanThrow(Query[ThrowVerdict]):
    """Whether an opponent can be thrown: a humanoid of height 3 to 5 and weight 18 or less."""

    rules = ("LW-2.1", "LW-1")

    humanoid: bool
    """Whether the opponent has a human shape."""
    height: Height
    weight: Weight
    book: BookName | None = None
    """The thrower's book, whose own limits then apply."""

    def needs(self) -> list[str]:
        return [book_id(self.book)] if self.book else []

    def answer(self) -> ThrowVerdict:
        limits = throw_limits(BOOKS[book_id(self.book)]) if self.book else USUAL_THROW_LIMITS
        found = obstacles(limits, humanoid=self.humanoid, height=self.height, weight=self.weight)
        return ThrowVerdict(not found, found)

"""A rule query."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Odds, Query


class Streak(Query[Odds]):
    """The chance of winning several bets in a row."""

    rules = ("CH-3",)

    wins: Annotated[int, Meta(ge=1, le=30)]
    """The length of the streak."""

    def answer(self) -> Odds:
        return Odds.of(Fraction(1, 2) ** self.wins)

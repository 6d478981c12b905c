"""A rule query."""

from fractions import Fraction
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Odds, Query


class Streak(Query[Odds]):
    """The chance of winning several bets in a row."""

    """連勝の確率: 続けて勝つ確率。"""

    rules = ("CH-3",)

    wins: Annotated[int, Meta(ge=1, le=30)]
    """The length of the streak."""
    """連勝数: 続けて勝つ回数。"""

    def answer(self) -> Odds:
        return Odds.of(Fraction(1, 2) ** self.wins)

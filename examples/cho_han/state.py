"""What a chō-han table holds."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Character, Game, Model, Term, Tracked, in_japanese, labelled

Coins = Annotated[int, Meta(ge=1, le=1000, description="A number of coins."), in_japanese("金額: 文の数。")]


class Call(Term):
    """What a gambler says that the dice add up to: even (丁) or odd (半)."""

    CHO = labelled("even", "丁")
    HAN = labelled("odd", "半")


class Options(Model):
    """A chō-han table's settings."""

    purse: Coins = 10
    """What each gambler starts with."""
    """元手: 客が最初に持っている額。"""


class Gambler(Character):
    tracked_figures = Tracked("coins")

    coins: int


class ChoHan(Game):
    options: Options
    gamblers: list[Gambler] = []
    house: int = 0
    """What the house has won, or lost if below 0."""

    def cast(self) -> list[Gambler]:
        return self.gamblers

    def gambler(self, gambler_id: str) -> Gambler:
        return next(gambler for gambler in self.gamblers if gambler.id == gambler_id)

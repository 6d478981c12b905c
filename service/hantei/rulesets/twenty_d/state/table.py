"""The whole table: its characters, books, place and time."""

from typing import Annotated

from msgspec import Meta, field

from hantei.kernel import Game, GameOutcome, JapaneseName, Model, Name, Tracked, in_japanese, invalid, with_id

from ..options import Options
from ..rules.arithmetic.gauges import MAX_CORRUPTION
from .effects import Effect
from .enemies import Enemy
from .names import Named
from .pcs import Pc

MAX_COUNT = 999_999
"""Where rounds, days, unspent stars and the vice gauge stop."""

Corruption = Annotated[
    int,
    Meta(ge=0, le=MAX_CORRUPTION, description="A place's corruption (治安汚染度)."),
    in_japanese("治安汚染度: 悪徳ゲージがこれを上回った PC は、社会から排除されます。"),
]


class Place(Model):
    """Where the story is set. A table begins in a quiet district."""

    corruption: Corruption = 4
    name: Name | None = None
    name_ja: JapaneseName | None = None


class Book(Named):
    id: str
    effect: str
    holder: str


class TwentyD(Game):
    tracked_figures = Tracked(
        "day",
        "round",
        "place.corruption",
        ("booster_max", "options.booster_max_in_use"),
        ("sleep_recovery.fatigue", "options.sleep_in_use.fatigue"),
        ("sleep_recovery.wounds", "options.sleep_in_use.wounds"),
        ("recipe.fatigue", "recipe_fatigue"),
    )

    options: Options
    pcs: list[Pc] = []
    enemies: list[Enemy] = []
    books: list[Book] = []
    place: Place = field(default_factory=Place)
    day: int = 1
    round: int | None = None
    """None in peace."""
    outcome: GameOutcome | None = None
    """TD-B1: how the latest combat was decided."""
    hidden: list[Enemy] = []
    acted: list[str] = []
    """Whose turn is over in this round."""
    turn: str | None = None
    """TD-R2: whose turn it is, where there is an order."""
    gm_order: list[str] = []
    """TD-R2: whom the GM has put first, until the combat ends."""

    @property
    def recipe_fatigue(self) -> int | None:
        recipe = self.options.recipe_in_use
        return recipe.fatigue if recipe else None

    def cast(self) -> list[Pc | Enemy]:
        return [*self.pcs, *self.enemies]

    def hidden_cast(self) -> list[Enemy]:
        return self.hidden

    def character(self, character_id: str) -> Pc | Enemy:
        return with_id(self.cast(), character_id)

    def pc(self, character_id: str) -> Pc:
        return with_id(self.pcs, character_id)

    def enemy(self, character_id: str) -> Enemy:
        return with_id(self.enemies, character_id)

    def book(self, book_id: str) -> Book:
        return next(book for book in self.books if book.id == book_id)

    def effect(self, effect_id: str) -> Effect:
        return self.options.effects_in_use[effect_id]

    def pcs_in_play(self) -> list[Pc]:
        return [pc for pc in self.pcs if pc.in_play]


def new_game(options: Options) -> TwentyD:
    for place, problem in options.faults():
        raise invalid(f"options.{place}", problem)
    return TwentyD(options)

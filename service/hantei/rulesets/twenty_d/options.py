"""A table's switches, and the base rules' figures that it has to enter itself (TD-B2)."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Text

from .state.effects import BUILT_IN_EFFECTS, MAX_EFFECTS, Effect
from .state.recipe import EXAMPLE_RECIPE, Recipe
from .state.stamp_card import EXAMPLE_CARD, Cell, StampCard

MAX_LIFE = 100

DiceCount = Annotated[int, Meta(ge=0, le=MAX_LIFE)]
Boosters = Annotated[int, Meta(ge=0, le=99)]
Effects = Annotated[list[Effect], Meta(max_length=MAX_EFFECTS)]


class SleepRecovery(Model):
    """What a night's sleep gives back."""

    fatigue: DiceCount
    """How many fatigued dice."""
    wounds: DiceCount
    """How many wounded dice, unless the sleeper is seriously wounded."""


EXAMPLE_SLEEP = SleepRecovery(fatigue=MAX_LIFE, wounds=1)
EXAMPLE_BOOSTER_MAX = 5


class Options(Model):
    """A 20D table's settings. Where a figure is left out, ours stands in: see the view's `placeholders`."""

    recipe: Recipe | None = None
    """How the service rolls checks. With no recipe, the table rolls and enters the results."""
    example_recipe: bool = False
    """With no `recipe`, roll by Hantei's example, which is not the author's check."""
    effects: Effects = []
    """The table's effect list. An entry replaces the built-in effect with its id."""
    sleep_recovery: SleepRecovery | None = None
    """What sleep recovers. Our stand-in is all fatigue and 1 wound."""
    booster_max: Boosters | None = None
    """The length of the booster gauge. Our stand-in is 5."""
    stamp_card: StampCard | None = None
    """The table's stamp card, in place of ours."""
    gauge_on_reaching: bool = False
    """Gauges rise by achievement ÷ 5, so that reaching a multiple of 5 counts without exceeding it."""
    keep_last_meteor: bool = False
    """An enemy drops its stance rather than spend its last meteor."""

    @property
    def recipe_in_use(self) -> Recipe | None:
        return self.recipe or (EXAMPLE_RECIPE if self.example_recipe else None)

    @property
    def effects_in_use(self) -> dict[str, Effect]:
        return {effect.id: effect for effect in (*BUILT_IN_EFFECTS, *self.effects)}

    @property
    def sleep_in_use(self) -> SleepRecovery:
        return self.sleep_recovery or EXAMPLE_SLEEP

    @property
    def booster_max_in_use(self) -> int:
        return EXAMPLE_BOOSTER_MAX if self.booster_max is None else self.booster_max

    @property
    def card_in_use(self) -> StampCard:
        return self.stamp_card or EXAMPLE_CARD

    def faults(self) -> Iterator[tuple[str, Text]]:
        """What is wrong that types cannot catch, and in which field."""
        if len(self.effects) > MAX_EFFECTS:
            yield "effects", Text(f"a table has {MAX_EFFECTS} at most", f"上限は{MAX_EFFECTS}個です")
        yield from _repeated_ids("effects", self.effects)
        if self.recipe:
            yield from _recipe_faults(self.recipe)
        if self.stamp_card:
            yield from _card_faults(self.stamp_card)


def _repeated_ids(field: str, entries: Sequence[Effect | Cell]) -> Iterator[tuple[str, Text]]:
    seen = set()
    for place, entry in enumerate(entries):
        if entry.id in seen:
            yield f"{field}[{place}].id", Text(f"{entry.id} is listed twice", f"{entry.id} が重複しています")
        seen.add(entry.id)


def _recipe_faults(recipe: Recipe) -> Iterator[tuple[str, Text]]:
    stars = [tier.stars for tier in recipe.tiers]
    if stars[0] != 0 or any(lower >= higher for lower, higher in pairwise(stars)):
        problem = Text("stars must begin at 0 and rise", "スターは0から始め、昇順に並べてください")
        yield "recipe.tiers", problem


def _card_faults(card: StampCard) -> Iterator[tuple[str, Text]]:
    yield from _repeated_ids("stampCard.cells", card.cells)
    earlier: set[str | None] = {None}
    for place, cell in enumerate(card.cells):
        if cell.after not in earlier:
            problem = Text(f"no earlier cell is {cell.after}", f"これより前にマス {cell.after} がありません")
            yield f"stampCard.cells[{place}].after", problem
        earlier.add(cell.id)

"""Changing a table's options in play (TD-B2)."""

from msgspec.structs import replace

from hantei.kernel import EVERYONE, OptionsChange, Table, Text, invalid

from .. import refusals
from ..events.options import OptionsChanged
from ..options import Boosters, Effects, Options, SleepRecovery
from ..rules.consequences import judge_now
from ..rules.stamps import pay_star
from ..state.recipe import Recipe
from ..state.stamp_card import StampCard
from ..state.table import TwentyD
from ..view import TwentyDView


class SetOptions(OptionsChange[TwentyD, TwentyDView]):
    """Change the options that are named, and leave the rest."""

    rules = ("TD-B2", "TD-5.1", "TD-10.2", "TD-12.1")

    recipe: Recipe | None = None
    """How the service rolls checks."""
    drop_recipe: bool = False
    """Forget the table's own recipe."""
    example_recipe: bool | None = None
    """With no recipe of the table's, roll by Hantei's example, which is not the author's check."""
    effects: Effects = []
    """Effects to add to the list, or to redefine by id."""
    sleep_recovery: SleepRecovery | None = None
    """What sleep recovers."""
    booster_max: Boosters | None = None
    """The length of the booster gauge. Boosters above it are lost."""
    stamp_card: StampCard | None = None
    """A new card, which must have every cell that has been stamped."""
    gauge_on_reaching: bool | None = None
    """Whether gauges rise by achievement ÷ 5."""
    keep_last_meteor: bool | None = None
    """Whether an enemy drops its stance rather than spend its last meteor."""

    def check(self, view: TwentyDView) -> None:
        if self.recipe and self.drop_recipe:
            raise invalid("dropRecipe", Text("a recipe is given too", "recipe と同時には指定できません"))
        options = self._laid_over(view.options)
        for field, problem in options.faults():
            raise invalid(field, problem)
        cells = {cell.id for cell in options.card_in_use.cells}
        for pc in view.characters:
            if missing := [stamp for stamp in pc.stamps if stamp not in cells]:
                raise refusals.CARD_IN_USE(name=pc.name, id=missing[0])

    def apply(self, game: TwentyD, table: Table) -> None:
        game.options = self._laid_over(game.options)
        table.emit("TD-B2", OptionsChanged(game.options), to=EVERYONE)
        judge_now(game, table, *game.pcs)
        if card := self.stamp_card:
            for pc in game.pcs:
                pc.paid_cells = [cell.id for cell in card.cells if cell.id in pc.paid_cells]
                for cell in (cell for cell in card.unbroken(pc.stamps) if cell.star):
                    pay_star(table, pc, cell)

    def _laid_over(self, options: Options) -> Options:
        redefined = {effect.id for effect in self.effects}
        kept = [effect for effect in options.effects if effect.id not in redefined]
        changed = replace(self.applied_to(options), effects=[*self.effects, *kept])
        return replace(changed, recipe=None) if self.drop_recipe else changed

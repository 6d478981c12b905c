"""Changing a table's options in play (TD-B2)."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import ADVANCED, EVERYONE, OptionsChange, Table, Text, invalid

from .. import refusals
from ..events.options import OptionsChanged
from ..options import Boosters, Effects, Options, SleepRecovery, TurnOrder
from ..rules.consequences import judge_now
from ..rules.stamps import pay_star
from ..state.abilities import Ability
from ..state.blows import BlowRecipe
from ..state.boosts import BoosterUse
from ..state.recipe import Recipe
from ..state.stamp_card import StampCard
from ..state.table import TwentyD
from ..view import TwentyDView
from .base import TableCommand


class SetOptions(OptionsChange[TwentyD, TwentyDView]):
    """Change the options that are named, and leave the rest."""

    """指定した設定だけを変更し、ほかはそのままにします。"""

    rules = ("TD-B2", "TD-5.1", "TD-10.2", "TD-12.1", "TD-R1", "TD-R2", "TD-R3")

    recipe: Annotated[Recipe | None, ADVANCED] = None
    """How the service rolls checks."""
    """判定レシピ: サービスが判定を振る方法。"""
    drop_recipe: Annotated[bool, Meta(title="Drop the recipe"), ADVANCED] = False
    """Forget the table's own recipe."""
    """判定レシピを外す: 卓で入力した判定レシピを取り消します。"""
    example_recipe: Annotated[bool | None, Meta(title="Use the example recipe")] = None
    """With no recipe of the table's, roll by Hantei's example, which is not the author's check."""
    """レシピ例を使う: 判定レシピがないとき、Hantei 独自の例で振ります。原作の判定方法ではありません。"""
    effects: Annotated[Effects, Meta(title="Effect list"), ADVANCED] = []
    """Effects to add to the list, or to redefine by id."""
    """能力効果リスト: リストに加える能力効果。同じ ID があれば置き換えます。"""
    sleep_recovery: Annotated[SleepRecovery | None, ADVANCED] = None
    """What sleep recovers."""
    """睡眠での回復: 一晩の睡眠で回復する量。"""
    booster_max: Annotated[Boosters | None, Meta(title="Booster maximum")] = None
    """The length of the booster gauge. Boosters above it are lost."""
    """ブースターの上限: ブースターゲージの長さ。超えている分は失われます。"""
    stamp_card: Annotated[StampCard | None, ADVANCED] = None
    """A new card, which must have every cell that has been stamped."""
    """スタンプカード: 新しいカード。捺印済みのマスをすべて含めてください。"""
    gauge_on_reaching: Annotated[bool | None, Meta(title="Gauges rise on reaching"), ADVANCED] = None
    """Whether gauges rise by achievement ÷ 5."""
    """到達でゲージを進める: 達成度が5の倍数ちょうどでも数え、達成度÷5だけゲージを進めます。"""
    keep_last_meteor: Annotated[bool | None, Meta(title="Keep the last meteor"), ADVANCED] = None
    """Whether an enemy drops its stance rather than spend its last meteor."""
    """最後の流星を残す: 敵は最後の流星を使わず、スタンスを下げます。"""
    blow_recipe: Annotated[BlowRecipe | None, ADVANCED] = None
    """How a check with a target deals damage."""
    """攻撃のレシピ: 相手を指定した判定からダメージを求める方法。"""
    booster_use: Annotated[BoosterUse | None, ADVANCED] = None
    """What a booster adds to a check."""
    """ブースターの効果: ブースター1点が判定に加える修正。"""
    turn_order: Annotated[TurnOrder | None, Meta(title="Order of turns")] = None
    """Whether characters act one by one in a round, by Hantei's ruling."""
    """行動順: ラウンド中に1人ずつ順番に行動するかどうか。Hantei 独自の裁定です。"""
    initiative: Annotated[Ability | None, ADVANCED] = None
    """In an order of turns, PCs with more stars in this ability go first."""
    """行動順を決める能力: 順番に行動するとき、この能力のスターが多い PC から行動します。"""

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


class UseExampleRecipe(TableCommand):
    """Have the service roll checks and resolve blows by Hantei's example, which is not the author's rule."""

    """判定と攻撃を、Hantei 独自のレシピ例で処理するようにします。原作のルールではありません。"""

    label = Text("Use Hantei's example recipe (not the author's)", "Hantei 独自のレシピ例を使う(原作外)")
    rules = ("TD-B2",)

    def check(self, view: TwentyDView) -> None:
        if view.recipe:
            raise refusals.RECIPE_IN_FORCE(recipe=view.recipe.label)

    def apply(self, game: TwentyD, table: Table) -> None:
        SetOptions(example_recipe=True).apply(game, table)

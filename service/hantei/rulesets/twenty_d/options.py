"""A table's switches, and the base rules' figures that it has to enter itself (TD-B2)."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, Model, StatusAudience, Term, Text, labelled

from .state.abilities import Ability
from .state.blows import EXAMPLE_BLOW_RECIPE, BlowRecipe
from .state.boosts import EXAMPLE_BOOSTER_USE, BoosterUse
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
    """How many fatigued dice become active."""
    """疲労: 回復する疲労の数。"""
    wounds: DiceCount
    """How many wounded dice, unless the sleeper is seriously wounded."""
    """負傷: 回復する負傷の数。重傷のあいだは回復しません。"""


class TurnOrder(Term):
    """Who acts when in a round: anyone at any time (FREE), or one by one, a side at a time."""

    FREE = labelled("no order", "順番なし")
    PCS_FIRST = labelled("PCs first", "PC が先")
    ENEMIES_FIRST = labelled("enemies first", "敵が先")


EXAMPLE_SLEEP = SleepRecovery(fatigue=MAX_LIFE, wounds=1)
EXAMPLE_BOOSTER_MAX = 5


class Options(Model):
    """A 20D table's settings. Where a figure is left out, ours stands in: see the view's `placeholders`."""

    recipe: Annotated[Recipe | None, ADVANCED] = None
    """How the service rolls checks. With no recipe, the table rolls and enters the results."""
    """判定レシピ: サービスが判定を振る方法。なければ、卓で振った結果を入力します。"""
    example_recipe: Annotated[bool, Meta(title="Use the example recipe")] = False
    """To play at once: with no `recipe`, checks and blows go by Hantei's example, not the author's rules."""
    """レシピ例を使う: すぐに遊べるよう、判定と攻撃を Hantei 独自の例で処理します。"""
    """原作のルールではありません。これも判定レシピもなければ、卓で振った結果を入力します。"""
    effects: Annotated[Effects, Meta(title="Effect list"), ADVANCED] = []
    """The table's effect list. An entry replaces the built-in effect with its id."""
    """能力効果リスト: 卓で使う能力効果。組み込みのものと同じ ID なら、それを置き換えます。"""
    sleep_recovery: Annotated[SleepRecovery | None, ADVANCED] = None
    """What sleep recovers. Our stand-in is all fatigue and 1 wound."""
    """睡眠での回復: 省略すると、Hantei の仮の値(疲労すべてと負傷1)を使います。"""
    booster_max: Annotated[Boosters | None, Meta(title="Booster maximum")] = None
    """The length of the booster gauge. Our stand-in is 5."""
    """ブースターの上限: ブースターゲージの長さ。省略すると、Hantei の仮の値(5)を使います。"""
    stamp_card: Annotated[StampCard | None, ADVANCED] = None
    """The table's stamp card, in place of ours."""
    """スタンプカード: 省略すると、Hantei 独自のカードを使います。"""
    gauge_on_reaching: Annotated[bool, Meta(title="Gauges rise on reaching"), ADVANCED] = False
    """Gauges rise by achievement ÷ 5, so that reaching a multiple of 5 counts without exceeding it."""
    """到達でゲージを進める: 達成度が5の倍数ちょうどでも数え、達成度÷5だけゲージを進めます。"""
    keep_last_meteor: Annotated[bool, Meta(title="Keep the last meteor"), ADVANCED] = False
    """An enemy drops its stance rather than spend its last meteor."""
    """最後の流星を残す: 敵は最後の流星を使わず、スタンスを下げます。"""
    blow_recipe: Annotated[BlowRecipe | None, ADVANCED] = None
    """How a check with a target deals damage. The example recipe has its own."""
    """攻撃のレシピ: 相手を指定した判定からダメージを求める方法。レシピ例には専用のものが付いています。"""
    booster_use: Annotated[BoosterUse | None, ADVANCED] = None
    """What a booster adds to a check. The example recipe has its own."""
    """ブースターの効果: ブースター1点が判定に加える修正。レシピ例には専用のものが付いています。"""
    turn_order: Annotated[TurnOrder, Meta(title="Order of turns")] = TurnOrder.FREE
    """Whether characters act one by one in a round, by Hantei's ruling."""
    """行動順: ラウンド中に1人ずつ順番に行動するかどうか。Hantei 独自の裁定です。"""
    initiative: Annotated[Ability, ADVANCED] = Ability.ATHLETICS
    """In an order of turns, PCs with more stars in this ability go first."""
    """行動順を決める能力: 順番に行動するとき、この能力のスターが多い PC から行動します。"""

    @property
    def recipe_in_use(self) -> Recipe | None:
        return self.recipe or (EXAMPLE_RECIPE if self.example_recipe else None)

    @property
    def goes_by_example(self) -> bool:
        return self.recipe_in_use == EXAMPLE_RECIPE

    @property
    def blow_recipe_in_use(self) -> BlowRecipe | None:
        return self.blow_recipe or (EXAMPLE_BLOW_RECIPE if self.goes_by_example else None)

    @property
    def booster_use_in_force(self) -> BoosterUse | None:
        return self.booster_use or (EXAMPLE_BOOSTER_USE if self.goes_by_example else None)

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
        yield from _use_faults(self.effects)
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


def _use_faults(effects: Sequence[Effect]) -> Iterator[tuple[str, Text]]:
    for place, use in enumerate(effect.use for effect in effects):
        if use and use.passive and use.costs():
            problem = Text("a passive effect has no cost", "常時効果にコストは付けられません")
            yield f"effects[{place}].use.passive", problem
        if use and use.inflicts and use.inflicts.audience is not StatusAudience.EVERYONE:
            problem = Text("everyone can read the effect list", "能力効果リストは全員に見えます")
            yield f"effects[{place}].use.inflicts.audience", problem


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

"""A whole file: characters, and the figures of the base rules that a table has entered."""

from collections.abc import Iterator
from typing import Annotated, Any, Self

from msgspec import Meta

from hantei.kernel import IN_A_FILE, BaseCharacterFile, PastedSheet, Text

from ..options import Boosters, Effects, Options, SleepRecovery
from ..state.blows import BlowRecipe
from ..state.boosts import BoosterUse
from ..state.recipe import Recipe
from ..state.stamp_card import StampCard
from ..view import EnemyView, PcView, TwentyDView
from .cocofolia import read_sheet
from .entries import CharacterEntry, filed_enemy, filed_pc

SHARED_OPTIONS = ("recipe", "blow_recipe", "booster_use", "stamp_card", "sleep_recovery", "booster_max")
"""The options that a file carries whole. It carries effects too, which go one by one."""


class CharacterFile(BaseCharacterFile):
    """PCs and enemies, with a table's recipes, effects and stamp card. Any part may be left out."""

    """キャラクターファイル: PC や敵と、卓のレシピ、能力効果、スタンプカード。どの部分も省略できます。"""

    ruleset_id = "twenty-d"

    characters: Annotated[list[CharacterEntry], IN_A_FILE] = []
    recipe: Recipe | None = None
    """How the service rolls checks."""
    """判定レシピ: サービスが判定を振る方法。"""
    blow_recipe: BlowRecipe | None = None
    """How a check with a target deals damage."""
    """攻撃のレシピ: 相手を指定した判定からダメージを求める方法。"""
    booster_use: BoosterUse | None = None
    """What a booster adds to a check."""
    """ブースターの効果: ブースター1点が判定に加える修正。"""
    effects: Annotated[Effects, Meta(title="Effect list")] = []
    """The effects that the table has entered."""
    """能力効果リスト: 卓で入力した能力効果。"""
    stamp_card: StampCard | None = None
    """The table's stamp card."""
    """スタンプカード: 卓で入力したカード。"""
    sleep_recovery: SleepRecovery | None = None
    """What sleep recovers."""
    """睡眠での回復: 一晩の睡眠で回復する量。"""
    booster_max: Annotated[Boosters | None, Meta(title="Booster maximum")] = None
    """The length of the booster gauge."""
    """ブースターの上限: ブースターゲージの長さ。"""

    @classmethod
    def entry_of(cls, view: TwentyDView, character: PcView | EnemyView) -> CharacterEntry:
        if isinstance(character, PcView):
            return CharacterEntry(character.name, pc=filed_pc(view, character))
        return CharacterEntry(character.name, enemy=filed_enemy(character))

    @classmethod
    def of(cls, view: TwentyDView, entries: list[CharacterEntry], *, whole: bool) -> Self:
        options = view.options
        if whole:
            shared = {name: getattr(options, name) for name in SHARED_OPTIONS}
            return cls(entries, effects=options.effects, **shared)
        pcs = [entry.pc for entry in entries if entry.pc]
        needed = {effect for pc in pcs for effect in pc.effect_ids}
        return cls(
            entries,
            effects=[effect for effect in options.effects if effect.id in needed],
            stamp_card=options.stamp_card if any(pc.stamps or pc.paid_cells for pc in pcs) else None,
        )

    @classmethod
    def from_cocofolia(cls, sheet: PastedSheet) -> dict[str, Any]:
        return read_sheet(sheet)

    def faults(self) -> Iterator[tuple[str, Text]]:
        """What is wrong that types cannot catch, and in which field."""
        yield from Options(self.recipe, effects=self.effects, stamp_card=self.stamp_card).faults()
        for number, entry in enumerate(self.characters):
            yield from ((f"characters[{number}].{place}", problem) for place, problem in entry.faults())

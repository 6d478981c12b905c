"""Ability effects (能力効果), which stars unlock and books teach. The full list is the table's (TD-B2)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, Id, in_japanese

from ..rules.arithmetic.reading import book_difficulty
from .abilities import Ability, Achievement, StarCount
from .boosts import EffectUse
from .names import Named

MAX_EFFECTS = 200

EffectId = Annotated[
    Id,
    Meta(description="The id of an effect in the table's list."),
    in_japanese("能力効果: 能力効果リストにある能力効果の ID。"),
]


class Effect(Named):
    """An ability effect."""

    id: Annotated[Id, Meta(title="ID")]
    """A key of the table's choosing. Rules look for `ranged-weapon`, `overheat`, `psychological-warfare`."""
    """ID: 卓で自由に決める識別子。ranged-weapon、overheat、psychological-warfare はルールが参照します。"""
    ability: Ability
    """The ability whose stars unlock it."""
    """能力: この能力のスターでアンロックされます。"""
    unlock: Annotated[StarCount, Meta(title="Unlock value")]
    """The unlock value: how many stars that takes."""
    """アンロック値: アンロックに必要なスターの数。"""
    book_difficulty: Annotated[Achievement | None, ADVANCED] = None
    """Replaces unlock value + 5 as the difficulty of finding its book."""
    """本の入手難易度: 指定すると、アンロック値+5の代わりに使います。"""
    use: Annotated[EffectUse | None, Meta(title="Use in a check"), ADVANCED] = None
    """What it does to a check. Without this, the table works that out."""
    """判定での効果: 判定に加える修正と、そのコスト。省略すると、効果は卓で処理します。"""

    @property
    def difficulty(self) -> int:
        return book_difficulty(self.unlock) if self.book_difficulty is None else self.book_difficulty


# The document names these three and gives no unlock values: ours stand in until a table enters its own.
RANGED_WEAPON = Effect("ranged-weapon", Ability.RANGED, 1, name="Ranged weapon", name_ja="射撃武器")
OVERHEAT = Effect("overheat", Ability.RANGED, 1, name="Overheat", name_ja="オーバーヒート")
PSYCHOLOGICAL_WARFARE = Effect(
    "psychological-warfare", Ability.RAPPORT, 0, name="Psychological warfare", name_ja="心理戦"
)
PLACEHOLDER_EFFECTS = (RANGED_WEAPON, OVERHEAT, PSYCHOLOGICAL_WARFARE)

KILLING_HAND = Effect("killing-hand", Ability.MELEE, 12, name="Killing Hand", name_ja="キリングハンド")
BUILT_IN_EFFECTS = (*PLACEHOLDER_EFFECTS, KILLING_HAND)

"""Ability effects (能力効果), which stars unlock and books teach. The full list is the table's (TD-B2)."""

from hantei.kernel import Id, Model, Name

from .abilities import Ability, Achievement, StarCount
from .arithmetic.reading import book_difficulty

MAX_EFFECTS = 200


class Effect(Model):
    """An ability effect."""

    id: Id
    """A key of the table's choosing. Rules look for `ranged-weapon`, `overheat`, `psychological-warfare`."""
    name: Name
    ability: Ability
    """The ability whose stars unlock it."""
    unlock: StarCount
    """The unlock value: how many stars that takes."""
    book_difficulty: Achievement | None = None
    """Replaces unlock value + 5 as the difficulty of finding its book."""

    @property
    def difficulty(self) -> int:
        return book_difficulty(self.unlock) if self.book_difficulty is None else self.book_difficulty


# The document names these three and gives no unlock values: ours stand in until a table enters its own.
RANGED_WEAPON = Effect("ranged-weapon", "射撃武器 / Ranged weapon", Ability.RANGED, 1)
OVERHEAT = Effect("overheat", "オーバーヒート / Overheat", Ability.RANGED, 1)
PSYCHOLOGICAL_WARFARE = Effect("psychological-warfare", "心理戦 / Psychological warfare", Ability.RAPPORT, 0)
PLACEHOLDER_EFFECTS = (RANGED_WEAPON, OVERHEAT, PSYCHOLOGICAL_WARFARE)

KILLING_HAND = Effect("killing-hand", "キリングハンド / Killing Hand", Ability.MELEE, 12)
BUILT_IN_EFFECTS = (*PLACEHOLDER_EFFECTS, KILLING_HAND)

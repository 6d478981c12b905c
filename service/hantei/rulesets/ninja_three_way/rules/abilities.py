"""A character's four abilities, and the figures that follow from them (NS-B2)."""

from functools import lru_cache
from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import Model, Term, Text, invalid, labelled

MAX_ABILITY: Final = 50
MAX_DICE: Final = 50
MAX_POINTS: Final = 999
LEAST_MOVE: Final = 2

Ability = Annotated[int, Meta(ge=0, le=MAX_ABILITY)]
Dice = Annotated[int, Meta(ge=0, le=MAX_DICE)]
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
MaxHealth = Annotated[int, Meta(ge=1, le=MAX_POINTS)]
PER_TURN: Final = Meta(title="Evasion dice per turn")


class CheckAbility(Term):
    """What a check rolls. JITSU rolls Neuron + Jitsu, as a jitsu does."""

    KARATE = labelled("Karate", "カラテ")
    NEURON = labelled("Neuron", "ニューロン")
    WAZAMAE = labelled("Wazamae", "ワザマエ")
    JITSU = labelled("Jitsu", "ジツ")


class Abilities(Model, frozen=True):  # type: ignore[misc]  # msgspec lets a subclass be frozen.
    """The four abilities."""

    karate: Ability = 3
    """The melee pool, and health. It is at least 1, and is shown as 0 where figures are secret."""
    """カラテ: 近接攻撃のダイスの数と、体力を決めます。1以上で、非公開の場合は0と表示されます。"""
    neuron: Ability = 3
    """Gives mind and initiative."""
    """ニューロン: 精神力とイニシアチブを決めます。"""
    wazamae: Ability = 3
    """The shooting pool."""
    """ワザマエ: 射撃のダイスの数を決めます。"""
    jitsu: Ability = 0
    """With Neuron, the jitsu pool."""
    """ジツ: ニューロンとの合計が、ジツのダイスの数になります。"""


class Overrides(Model, frozen=True):  # type: ignore[misc]
    """Figures that skills or gear have changed. One left out follows from the abilities."""

    max_health: MaxHealth | None = None
    """In place of Karate."""
    """最大体力: 省略するとカラテと同じです。"""
    max_mind: Points | None = None
    """In place of Neuron."""
    """最大精神力: 省略するとニューロンと同じです。"""
    initiative: Points | None = None
    """In place of Neuron."""
    """イニシアチブ: 省略するとニューロンと同じです。"""
    move: Ability | None = None
    """In place of half the higher of Karate and Wazamae."""
    """脚力: 省略すると、カラテとワザマエの高いほうの半分(切り上げ、最低2)です。"""
    max_evasion_dice: Annotated[Dice | None, PER_TURN] = None
    """In place of the highest ability."""
    """毎ターンの回避ダイス: 省略すると、最も高い能力値と同じです。"""


class Figures(Model, frozen=True):  # type: ignore[misc]
    """What follows from a character's abilities."""

    """算出値: 能力値から決まる数値。"""

    max_health: int
    """Health when unhurt."""
    """最大体力: 無傷のときの体力。"""
    max_mind: int
    """Mind when fresh."""
    """最大精神力: 消耗していないときの精神力。"""
    initiative: int
    """The highest acts first."""
    """イニシアチブ: 高いキャラクターから行動します。"""
    move: int
    """How many squares one move covers."""
    """脚力: 1回の移動で進めるマスの数。"""
    max_evasion_dice: Annotated[int, PER_TURN]
    """The evasion dice that each turn starts with."""
    """毎ターンの回避ダイス: 各ターンの始めに持つ回避ダイスの数。"""


def check_abilities(abilities: Abilities, at: str) -> None:
    if not abilities.karate:
        raise invalid(f"{at}.karate", Text("must be at least 1", "1以上にしてください"))


@lru_cache(maxsize=4096)
def figures_of(
    abilities: Abilities, overrides: Overrides, uninjured: Abilities | None = None, move_change: int = 0
) -> Figures:
    """NS-B2, NS-9: ability damage leaves the maximums of health and mind alone."""
    karate, neuron, wazamae = abilities.karate, abilities.neuron, abilities.wazamae
    full = uninjured or abilities
    move = _unless(overrides.move, max((max(karate, wazamae) + 1) // 2, LEAST_MOVE))
    return Figures(
        max_health=_unless(overrides.max_health, max(karate, full.karate)),
        max_mind=_unless(overrides.max_mind, max(neuron, full.neuron)),
        initiative=_unless(overrides.initiative, neuron),
        move=min(max(move + move_change, 0), MAX_ABILITY),
        max_evasion_dice=_unless(overrides.max_evasion_dice, max(karate, neuron, wazamae, abilities.jitsu)),
    )


def _unless(override: int | None, derived: int) -> int:
    return derived if override is None else override

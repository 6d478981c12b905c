"""A character's four abilities, and the figures that follow from them (NS-B2)."""

from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import Model

MAX_ABILITY: Final = 50
MAX_DICE: Final = 50
MAX_POINTS: Final = 999
LEAST_MOVE: Final = 2

Ability = Annotated[int, Meta(ge=0, le=MAX_ABILITY)]
Dice = Annotated[int, Meta(ge=0, le=MAX_DICE)]
Points = Annotated[int, Meta(ge=0, le=MAX_POINTS)]
MaxHealth = Annotated[int, Meta(ge=1, le=MAX_POINTS)]
PER_TURN: Final = Meta(title="Evasion dice per turn")


class Abilities(Model):
    """The four abilities."""

    karate: Annotated[int, Meta(ge=1, le=MAX_ABILITY)] = 3
    """The melee pool, and health."""
    """カラテ: 近接攻撃のダイスの数と、体力を決めます。"""
    neuron: Ability = 3
    """Gives mind and initiative."""
    """ニューロン: 精神力とイニシアチブを決めます。"""
    wazamae: Ability = 3
    """The shooting pool."""
    """ワザマエ: 射撃のダイスの数を決めます。"""
    jitsu: Ability = 0
    """With Neuron, the jitsu pool."""
    """ジツ: ニューロンとの合計が、ジツのダイスの数になります。"""


class Overrides(Model):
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


class Figures(Model):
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


def figures_of(abilities: Abilities, overrides: Overrides) -> Figures:
    """NS-B2."""
    karate, neuron, wazamae = abilities.karate, abilities.neuron, abilities.wazamae
    return Figures(
        max_health=_unless(overrides.max_health, karate),
        max_mind=_unless(overrides.max_mind, neuron),
        initiative=_unless(overrides.initiative, neuron),
        move=_unless(overrides.move, max((max(karate, wazamae) + 1) // 2, LEAST_MOVE)),
        max_evasion_dice=_unless(overrides.max_evasion_dice, max(karate, neuron, wazamae, abilities.jitsu)),
    )


def _unless(override: int | None, derived: int) -> int:
    return derived if override is None else override

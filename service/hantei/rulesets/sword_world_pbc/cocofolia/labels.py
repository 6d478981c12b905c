"""The labels of a sheet. We write the first of each, and read them all."""

from typing import Final

from ..state.sheet import Ability

LIFE_POINTS: Final = "生命点", "HP", "life points"
MENTAL_POINTS: Final = "精神点", "MP", "mental points"
STOCK: Final = "ストック", "stock"
LEVEL: Final = "レベル", "冒険者レベル", "level"
GOOD_SUIT: Final = "グッドスート", "good suit"
DEAD_SUIT: Final = "デッドスート", "dead suit"
KIND: Final = "種別", "kind"
RACE: Final = "種族", "race"
EXPERIENCE: Final = "経験点", "経験値", "experience"
MONEY: Final = "所持金", "ガメル", "money"
FIXED: Final = "固定値", "fixed values"

ABILITIES: Final = {
    Ability.DEXTERITY: ("器用度", "器用", "dexterity", "DEX"),
    Ability.AGILITY: ("敏捷度", "敏捷", "agility", "AGI"),
    Ability.INTELLIGENCE: ("知力", "intelligence", "INT"),
    Ability.STRENGTH: ("筋力", "strength", "STR"),
    Ability.LIFE: ("生命力", "生命", "life", "VIT"),
    Ability.MIND: ("精神力", "精神", "mind", "MND"),
}
MONSTER_LEVEL: Final = "モンスターレベル", "monster level"
FIXED_VALUES: Final = {
    "accuracy": "攻撃点",
    "strike": "打撃点",
    "evasion": "回避点",
    "defence": "防御点",
    "life_resistance": "生命抵抗値",
    "mental_resistance": "精神抵抗値",
}
"""By the field of `Monster`."""

NO: Final = "使わない"
AREA: Final = "範囲"
IRRESISTIBLE: Final = "抵抗不可"

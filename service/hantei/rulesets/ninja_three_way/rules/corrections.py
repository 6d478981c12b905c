"""The numbers that the NM can correct, with their names and ranges."""

from typing import Final

from hantei.kernel import Figure, labelled

from .abilities import MAX_ABILITY, MAX_DICE, MAX_POINTS
from .evasion import MAX_GIVEN_DICE

MAX_TURN: Final = 9999


class CharacterField(Figure):
    """A character's number that the NM can correct."""

    HEALTH = labelled("health", "体力", (0, MAX_POINTS))
    MIND = labelled("mind", "精神力", (0, MAX_POINTS))
    EVASION_DICE = labelled("evasion dice", "回避ダイス", (0, MAX_DICE))
    EMERGENCY_DICE = labelled("emergency dice", "緊急回避ダイス", (0, MAX_DICE))
    KARATE = labelled("Karate", "カラテ", (1, MAX_ABILITY))
    NEURON = labelled("Neuron", "ニューロン", (0, MAX_ABILITY))
    WAZAMAE = labelled("Wazamae", "ワザマエ", (0, MAX_ABILITY))
    JITSU = labelled("Jitsu", "ジツ", (0, MAX_ABILITY))
    MAX_HEALTH = labelled("maximum health", "最大体力", (1, MAX_POINTS))
    MAX_MIND = labelled("maximum mind", "最大精神力", (0, MAX_POINTS))
    MAX_EVASION_DICE = labelled("evasion dice per turn", "毎ターンの回避ダイス", (0, MAX_DICE))
    INITIATIVE = labelled("initiative", "イニシアチブ", (0, MAX_POINTS))
    MOVE = labelled("move", "脚力", (0, MAX_ABILITY))
    RESPONSE_DICE = labelled("response dice", "即応ダイス", (0, MAX_DICE))


class StepField(Figure):
    """A number of a blow that waits to be evaded."""

    DAMAGE = labelled("damage", "ダメージ", (0, MAX_GIVEN_DICE))
    SUCCESSES = labelled("attack successes", "攻撃の成功数", (1, MAX_GIVEN_DICE))
    GIVEN_DICE = labelled("given dice", "渡されたダイス", (0, MAX_GIVEN_DICE))


class TableField(Figure):
    """A number of the table's own."""

    TURN = labelled("turn number", "ターン数", (1, MAX_TURN))

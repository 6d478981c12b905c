"""What a character brings to a battle, before anything is lost or spent (NS-B2, NS-R4)."""

from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import Model, in_japanese

from .abilities import Abilities, Dice, Overrides

USUAL_RESPONSE_DICE: Final = 5

ResponsePool = Annotated[
    Dice | None,
    Meta(description="Its response dice, where the table uses them: by default 5 for a PC, 0 for an NPC."),
    in_japanese("即応ダイス: 即応ダイスを使う卓での個数。省略すると PC は5個、NPC は0個です。"),
]
ResistsDeath = Annotated[
    bool,
    Meta(description="Whether it survives a Satsubatsu that kills outright, and takes damage instead."),
    in_japanese("即死耐性: サツバツの即死を免れ、代わりにダメージを受けるかどうか。"),
]


class Profile(Model):
    """A character's numbers when it is fully rested."""

    abilities: Abilities
    """Karate, Neuron, Wazamae and Jitsu, without injuries."""
    """能力値: 能力値ダメージを受けていないときの値。"""
    overrides: Overrides
    """The figures that do not follow from its abilities."""
    """数値の上書き: スキルや装備により、能力値どおりにならない数値。"""
    emergency_dice: Dice = 0
    """Its emergency dice before any is spent."""
    """緊急回避ダイス: 消費する前の数。"""
    response_dice: ResponsePool = None
    resists_death: ResistsDeath = False

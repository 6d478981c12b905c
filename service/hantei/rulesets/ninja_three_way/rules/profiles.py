"""What a character brings to a battle, before anything is lost or spent (NS-B2, NS-R4)."""

from typing import Annotated, Any, Final, Self

from msgspec import Meta
from msgspec.structs import asdict, astuple, replace

from hantei.kernel import Model, in_japanese

from .abilities import Abilities, Ability, Dice, Overrides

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


class AbilityChanges(Model):
    """New values for some abilities."""

    karate: Ability | None = None
    """Left out, it stays."""
    """カラテ: 省略すると変わりません。"""
    neuron: Ability | None = None
    """Left out, it stays."""
    """ニューロン: 省略すると変わりません。"""
    wazamae: Ability | None = None
    """Left out, it stays."""
    """ワザマエ: 省略すると変わりません。"""
    jitsu: Ability | None = None
    """Left out, it stays."""
    """ジツ: 省略すると変わりません。"""


class ProfileChanges(Model):
    """New values for some of a profile. What is left out stays as it is."""

    abilities: AbilityChanges | None = None
    """Karate, Neuron, Wazamae and Jitsu, without injuries."""
    """能力値: 能力値ダメージを受けていないときの値。"""
    overrides: Overrides | None = None
    """All the figures that are not to follow from its abilities, in place of those that it had."""
    """数値の上書き: 能力値どおりにならない数値のすべて。これまでの上書きと入れ替わります。"""
    emergency_dice: Dice | None = None
    """Its emergency dice before any is spent."""
    """緊急回避ダイス: 消費する前の数。"""
    response_dice: Dice | None = None
    """Its response dice before any is spent."""
    """即応ダイス: 消費する前の数。"""
    resists_death: ResistsDeath | None = None

    @classmethod
    def restating(cls, profile: Profile) -> Self:
        abilities, *others = astuple(profile)
        return cls(AbilityChanges(*astuple(abilities)), *others)

    def applied_to(self, profile: Profile) -> Profile:
        abilities = replace(profile.abilities, **_given(self.abilities or AbilityChanges()))
        return replace(profile, **_given(self) | {"abilities": abilities})


def _given(changes: Model) -> dict[str, Any]:
    return {name: value for name, value in asdict(changes).items() if value is not None}

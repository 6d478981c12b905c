"""The nine abilities and their stars (TD-B1)."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model, Term, in_japanese, labelled

MAX_STARS = 99
MAX_BONUS = 99
MAX_ACHIEVEMENT = 999

StarCount = Annotated[
    int, Meta(ge=0, le=MAX_STARS, description="A number of stars."), in_japanese("スター: スターの数。")
]
Achievement = Annotated[
    int,
    Meta(ge=0, le=MAX_ACHIEVEMENT, description="An achievement (達成度)."),
    in_japanese("達成度: 判定の達成度。"),
]
Bonus = Annotated[
    int,
    Meta(ge=0, le=MAX_BONUS, description="The achievement bonus (達成ボーナス)."),
    in_japanese("達成ボーナス: サクセスに加えて達成度とする値。"),
]
Modifier = Annotated[int, Meta(ge=-99, le=99)]


class Ability(Term):
    """One of a PC's nine abilities."""

    MELEE = labelled("melee", "白兵戦")
    ATHLETICS = labelled("athletics", "運動")
    RAPPORT = labelled("rapport", "交流")
    VICE = labelled("vice", "悪事")
    RANGED = labelled("ranged", "飛び道具")
    SENSES = labelled("senses", "感覚")
    MACHINES_AND_BEASTS = labelled("machines and beasts", "機械・獣")
    INTELLECT = labelled("intellect", "頭脳")
    SOCIETY = labelled("society", "社会")


Abilities = Annotated[list[Ability], Meta(max_length=len(Ability))]

STAND_INS: list[Ability] = [ability for ability in Ability if ability is not Ability.MELEE]
"""TD-5.2: the abilities that the combat-idea gauge's eight steps lend to melee, in order."""


class Stars(Model):
    """A PC's stars in each ability."""

    melee: StarCount = 0
    """Stars in melee."""
    """白兵戦: 【白兵戦】のスター。"""
    athletics: StarCount = 0
    """Stars in athletics."""
    """運動: 【運動】のスター。"""
    rapport: StarCount = 0
    """Stars in rapport."""
    """交流: 【交流】のスター。"""
    vice: StarCount = 0
    """Stars in vice."""
    """悪事: 【悪事】のスター。"""
    ranged: StarCount = 0
    """Stars in ranged."""
    """飛び道具: 【飛び道具】のスター。"""
    senses: StarCount = 0
    """Stars in senses."""
    """感覚: 【感覚】のスター。"""
    machines_and_beasts: StarCount = 0
    """Stars in machines and beasts."""
    """機械・獣: 【機械・獣】のスター。"""
    intellect: StarCount = 0
    """Stars in intellect."""
    """頭脳: 【頭脳】のスター。"""
    society: StarCount = 0
    """Stars in society."""
    """社会: 【社会】のスター。"""

    def __getitem__(self, ability: Ability) -> int:
        stars: int = getattr(self, ability.lower())
        return stars

    def __setitem__(self, ability: Ability, stars: int) -> None:
        setattr(self, ability.lower(), stars)

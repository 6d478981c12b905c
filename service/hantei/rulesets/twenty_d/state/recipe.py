"""How a table wants its checks rolled (TD-B2). The base rules' own check is not in our document."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from hantei.kernel import Model

from .abilities import Bonus, StarCount
from .names import Named

Faces = Annotated[list[Annotated[int, Meta(ge=1, le=6)]], Meta(max_length=6)]


class Tier(Model):
    """What an ability is worth from a number of stars up."""

    stars: StarCount
    """The fewest stars that reach this tier."""
    """スター: この段階になる最小のスターの数。"""
    succeeding_faces: Annotated[Faces, Meta(title="Check gauge")]
    """The check gauge (判定ゲージ): the faces that count as a success."""
    """判定ゲージ: サクセスになる出目。"""
    bonus: Bonus = 0
    relief: Annotated[int, Meta(ge=0, le=99)] = 0
    """The fatigue relief (疲労軽減)."""
    """疲労軽減: 判定で受ける疲労から引く数。"""


class Recipe(Named):
    """A check rolls active dice. Successes + bonus are its achievement; fatigue − relief is its price."""

    tiers: Annotated[list[Tier], Meta(min_length=1, max_length=100)]
    """By rising stars, beginning at 0."""
    """段階: スターの少ない順に並べます。最初は0にします。"""
    fatiguing_faces: Faces = []
    """Each die that shows one of these is 1 fatigue."""
    """疲労する出目: この出目のダイス1個につき、疲労1を受けます。"""
    fatigue: Annotated[int, Meta(ge=0, le=99), Meta(title="Base fatigue")] = 0
    """What every check costs besides."""
    """基本の疲労: 出目にかかわらず、判定のたびに受ける疲労。"""

    def tier(self, stars: int) -> Tier:
        return next(tier for tier in reversed(self.tiers) if tier.stars <= stars)

    def bonus(self, gear_stars: int | None) -> int:
        """Bonus and relief stand for equipment, so a throw (None) has neither."""
        return 0 if gear_stars is None else self.tier(gear_stars).bonus

    def relief(self, gear_stars: int | None) -> int:
        return 0 if gear_stars is None else self.tier(gear_stars).relief

    def successes(self, dice: Sequence[int], stars: int) -> int:
        return sum(face in self.tier(stars).succeeding_faces for face in dice)

    def fatigue_from(self, dice: Sequence[int], gear_stars: int | None, added_relief: int = 0) -> int:
        tiring = sum(face in self.fatiguing_faces for face in dice)
        return max(self.fatigue + tiring - self.relief(gear_stars) - added_relief, 0)


EXAMPLE_RECIPE = Recipe(
    name="Hantei's example, not the author's",
    name_ja="Hantei 独自のレシピ例(原作のものではありません)",
    tiers=[
        Tier(0, [6]),
        Tier(1, [5, 6]),
        Tier(3, [5, 6], bonus=1, relief=1),
        Tier(6, [4, 5, 6], bonus=2, relief=2),
        Tier(9, [4, 5, 6], bonus=3, relief=3),
        Tier(12, [3, 4, 5, 6], bonus=4, relief=4),
    ],
    fatiguing_faces=[1],
)

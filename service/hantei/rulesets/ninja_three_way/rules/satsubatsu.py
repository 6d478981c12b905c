"""The table in which a Satsubatsu's die is looked up (NS-U6)."""

from collections.abc import Iterator
from typing import Annotated, Final

from msgspec import Meta

from hantei.kernel import Model, Name, Text

from .effects import AmountDice, Damage, Harm, Injury
from .techniques import check_public

KNOCK_BACK: Final = 2


class SatsubatsuRow(Model):
    """What one face of the Satsubatsu die does."""

    damage: Annotated[Damage, Meta(title="Extra damage")] = 0
    """Damage on top of the blow's own."""
    """追加ダメージ: 攻撃そのもののダメージに加えて与えるダメージ。"""
    harm: Harm | None = None
    """What else it does."""
    """効果: 追加ダメージのほかに起こること。"""
    needs_wound: Annotated[bool, Meta(title="Only if health was lost")] = False
    """Whether the row does nothing unless the blow itself took some health."""
    """体力が減った場合のみ: 攻撃そのもので体力が減らなければ、何も起こりません。"""
    fatal: bool = False
    """Whether it kills outright. One who resists death suffers the rest of the row instead."""
    """即死: 相手を即死させます。即死耐性のある相手は、代わりにこの行のほかの効果を受けます。"""
    name: Name | None = None
    """What the log calls it."""
    """名前: ログに表示する名前。"""

    def particulars(self) -> Iterator[Text]:
        if self.damage:
            yield Text(f"{self.damage} more damage", f"追加ダメージ{self.damage}")
        if self.harm:
            yield from self.harm.particulars()


class SatsubatsuTable(Model):
    """The effects of a Satsubatsu or a Namuamidabutsu."""

    rows: Annotated[list[SatsubatsuRow], Meta(min_length=6, max_length=6)]
    """One for each face of the die, from 1 to 6."""
    """出目ごとの効果: 出目1から6までの効果。"""


USUAL_TABLE: Final = SatsubatsuTable(
    [
        SatsubatsuRow(1, Harm(knock_back=KNOCK_BACK), needs_wound=True),
        SatsubatsuRow(1, Harm(injury=Injury(neuron=2, wazamae=1)), needs_wound=True),
        SatsubatsuRow(1, Harm(mind_damage=2, injury=Injury(neuron=1)), needs_wound=True),
        SatsubatsuRow(1, Harm(injury=Injury(karate=1, move=2)), needs_wound=True),
        SatsubatsuRow(1, Harm(injury=Injury(karate=2, wazamae=2)), needs_wound=True),
        SatsubatsuRow(0, Harm(rolled_damage=AmountDice(2)), fatal=True),
    ]
)


def check_table(table: SatsubatsuTable, at: str) -> None:
    for place, row in enumerate(table.rows):
        check_public(row.harm, f"{at}.rows[{place}].harm")

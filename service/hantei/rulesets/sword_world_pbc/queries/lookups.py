"""Looking things up: the rating table, and a character as other tools take it."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, CocofoliaQuery, Model, Query, Sheet
from hantei.kernel import refusals as common_refusals

from ..cocofolia.writing import sheet_of
from ..rules.rating_table import rate
from ..state.sheet import Key
from ..view import PbcView


class RatingResult(Model):
    """An entry of the rating table."""

    """レーティング表の結果: 表のひとつの欄。"""

    result: int | None
    """The entry; null for a 2, which is a fumble."""
    """結果: 表の値。2はファンブルなので空です。"""


class Rating(Query[RatingResult]):
    """Look up the rating table."""

    """レーティング表: キーナンバーとカードの値から、表の値を調べます。"""

    rules = ("PBC-B1",)

    key: Key
    value: Annotated[int, Meta(ge=2, le=12), Meta(title="Card or roll")]
    """The card's value or the roll: 11 for a J, and 12 for a Q or an ace."""
    """カードの値・出目: J は11、Q とエースは12です。"""
    complete_edition: Annotated[bool, ADVANCED] = False
    """Read the table of the 完全版."""
    """完全版のレーティング表: 完全版の表を使います。"""

    def answer(self) -> RatingResult:
        return RatingResult(rate(self.key, self.value, complete_edition=self.complete_edition))


class Cocofolia(CocofoliaQuery[PbcView]):
    """A character as a Cocofolia sheet, without its hand. The palette rolls the base game's dice."""

    """ココフォリアの駒: 手札を除いたキャラクターのデータ。チャットパレットは元のルールのダイスを振ります。"""

    def sheet(self, view: PbcView) -> Sheet:
        who = view.anyone(self.character)
        if who.is_masked:
            raise common_refusals.FIGURES_SECRET(name=who.name)
        return sheet_of(who)

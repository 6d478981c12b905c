"""Looking things up: the rating table, and a character as other tools take it."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, CocofoliaQuery, Model, Query, Sheet, SheetParam, SheetStatus

from ..rules import figures
from ..rules.arithmetic import NO_CRITICAL
from ..rules.rating_table import rate
from ..state.sheet import Ability, Effect, Key
from ..view import PbcView, PersonView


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
        status = [
            SheetStatus("生命点", who.life_points, who.abilities.life),
            SheetStatus("精神点", who.mental_points, who.abilities.mind),
        ]
        if who.is_pc:
            status.append(SheetStatus("ストック", who.stock, who.base_stock))
        suits = {"グッドスート": who.good_suit, "デッドスート": who.dead_suit}
        params = [
            SheetParam("レベル", str(who.level)),
            *(SheetParam(ability.label.ja, str(who.abilities[ability])) for ability in Ability),
            *(SheetParam(known.skill.label.ja, str(known.level)) for known in who.skills),
            *(SheetParam(label, suit.label.ja) for label, suit in suits.items() if suit),
        ]
        palette = "\n".join(" ".join(line.split()) for line in _palette(who))
        return Sheet(
            who.name, initiative=who.abilities.agility, status=status, params=params, commands=palette
        )


def _palette(who: PersonView) -> list[str]:
    lines = [
        f"2D6{who.evasion:+} 回避",
        f"2D6{who.life_resistance:+} 生命抵抗",
        f"2D6{who.mental_resistance:+} 精神抵抗",
    ]
    if who.monster:
        lines.append(f"2D6{figures.accuracy(who, figures.BARE_HANDS).base_value:+} 攻撃")
    else:
        lines.append(f"K{who.armour.key}{who.level + who.armour.reduction_modifier:+}@13 防御")
    for held in who.weapons:
        weapon = held.weapon
        lines.append(f"2D6{held.accuracy:+} 攻撃 {weapon.name}")
        lines.append(f"K{weapon.key}{held.damage_bonus:+}@{weapon.critical_value} ダメージ {weapon.name}")
    for known in who.spells:
        spell = known.spell
        lines.append(f"2D6{known.magic_power:+} 行使 {spell.name}")
        if spell.effect is not Effect.OTHER:
            critical_value = spell.critical_value if spell.effect is Effect.DAMAGE else NO_CRITICAL
            lines.append(f"K{spell.key}{known.magic_power:+}@{critical_value} 効果 {spell.name}")
    return lines

"""A Lost Worlds table's settings."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, Model, Term, labelled


class HeightRule(Term):
    """TALLER: +1 on the taller fighter's red moves. DIFFERENCE: the signed difference on orange and red."""

    TALLER = labelled("+1 on the taller fighter's red moves", "高いほうの赤の行動に+1")
    DIFFERENCE = labelled("the difference on orange and red", "橙と赤の行動に身長差を加算")


class Options(Model):
    """A Lost Worlds table's settings."""

    """設定: ロストワールドの卓の設定。"""

    height_rule: Annotated[HeightRule, ADVANCED] = HeightRule.TALLER
    """How height counts. DIFFERENCE follows an older edition, and is unconfirmed."""
    """身長の扱い: 身長がダメージにどう影響するか。身長差を加算する方式は旧版のもので、未確認です。"""
    cards: Annotated[bool, Meta(title="Use cards")] = True
    """Whether fighters choose cards before a fight."""
    """カードを使う: 戦闘の前にカードを選ぶかどうか。"""
    limit_attacks: Annotated[bool, Meta(title="Limit by attacks"), ADVANCED] = True
    """Whether a fighter damages only as many opponents in a turn as they have attacks (unconfirmed)."""
    """攻撃数で制限する: 1ターンにダメージを与えられる相手を、攻撃数までに限るかどうか(未確認のルール)。"""
    carry_wounds: Annotated[bool, Meta(title="Wounds carry over")] = False
    """Whether fighters keep their wounds from one fight to the next, until they `rest` (our ruling)."""
    """負傷を持ち越す: 休息するまで、負傷を次の戦闘に持ち越すかどうか(独自の裁定)。"""

"""Changing a table's options in play."""

from typing import Annotated

from msgspec import Meta

from hantei.kernel import ADVANCED, EVERYONE, OptionsChange, Table

from ..events.options import OptionsChanged
from ..options import HeightRule
from ..state import LostWorlds
from ..view import LostWorldsView


class SetOptions(OptionsChange[LostWorlds, LostWorldsView]):
    """Change the table's settings. What is left out stays as it is."""

    """卓の設定を変更します。省略した項目は変わりません。"""

    rules = ("LW-B5", "LW-R3")

    height_rule: Annotated[HeightRule | None, ADVANCED] = None
    """How height adds to damage."""
    """身長の扱い: 身長がダメージにどう影響するか。"""
    cards: Annotated[bool | None, Meta(title="Use cards")] = None
    """Whether fighters choose cards, from the next fight on."""
    """カードを使う: 次の戦闘から、戦闘の前にカードを選ぶかどうか。"""
    limit_attacks: Annotated[bool | None, Meta(title="Limit by attacks"), ADVANCED] = None
    """Whether a fighter damages only as many opponents in a turn as they have attacks."""
    """攻撃数で制限する: 1ターンにダメージを与えられる相手を、攻撃数までに限るかどうか。"""
    carry_wounds: Annotated[bool | None, Meta(title="Wounds carry over")] = None
    """Whether fighters keep their wounds from one fight to the next."""
    """負傷を持ち越す: 負傷を次の戦闘に持ち越すかどうか。"""

    def apply(self, game: LostWorlds, table: Table) -> None:
        game.options = self.applied_to(game.options)
        table.emit(None, OptionsChanged(game.options), to=EVERYONE)

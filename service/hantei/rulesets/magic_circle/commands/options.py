"""Changing the table's switches in play."""

from hantei.kernel import EVERYONE, OptionsChange, Table

from ..events.options import OptionsChanged
from ..state import MagicCircle
from ..view import MagicCircleView


class SetOptions(OptionsChange[MagicCircle, MagicCircleView]):
    """Change the switches that are given. Elements that are already held keep their names."""

    """指定した設定を変更します。登録済みの成功要素の名前は変わりません。"""

    rules = ("MC-3", "MC-10", "MC-R4")

    any_language: bool | None = None
    """Admit element names in any language, and not only Japanese words."""
    """日本語以外の成功要素も認める: 成功要素の名前を日本語の単語に限らず、どの言語でも認めます。"""
    queue_declarations: bool | None = None
    """Let characters declare while a check is open, to be taken in order (MC-R4)."""
    """行動宣言の順番待ち: 判定の進行中にも行動を宣言でき、宣言した順に判定します。"""
    pick_tied_bans: bool | None = None
    """Where most-used elements tie, let the SD pick which are banned, instead of all (MC-10)."""
    """同数の使用禁止は SD が選ぶ: 使用回数が同数で最多のとき、すべてではなく SD が選んだものを禁止します。"""

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.options = self.applied_to(game.options)
        table.emit("MC-3", OptionsChanged(game.options), to=EVERYONE)

"""Changing the table's switches in play (MC-3)."""

from hantei.kernel import EVERYONE, OptionsChange, Table

from ..events.options import OptionsChanged
from ..state import MagicCircle
from ..view import MagicCircleView


class SetOptions(OptionsChange[MagicCircle, MagicCircleView]):
    """Change the switches that are given. Elements that are already held keep their names."""

    """指定した設定を変更します。登録済みの成功要素の名前は変わりません。"""

    rules = ("MC-3",)

    any_language: bool | None = None
    """Admit element names in any language, and not only Japanese words."""
    """日本語以外の成功要素も認める: 成功要素の名前を日本語の単語に限らず、どの言語でも認めます。"""

    def apply(self, game: MagicCircle, table: Table) -> None:
        game.options = self.applied_to(game.options)
        table.emit("MC-3", OptionsChanged(game.options), to=EVERYONE)

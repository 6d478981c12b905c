"""The switches of a table of Aの魔法陣."""

from hantei.kernel import Model


class Options(Model):
    """A table's switches."""

    """設定: この卓の設定。"""

    any_language: bool = False
    """Admit element names in any language, and not only Japanese words (MC-3)."""
    """日本語以外の成功要素も認める: 成功要素の名前を日本語の単語に限らず、どの言語でも認めます。"""
    queue_declarations: bool = False
    """Let characters declare while a check is open, to be taken in order (MC-R4)."""
    """行動宣言の順番待ち: 判定の進行中にも行動を宣言でき、宣言した順に判定します。"""
    pick_tied_bans: bool = False
    """Where most-used elements tie, let the SD pick which are banned, instead of all (MC-10)."""
    """同数の使用禁止は SD が選ぶ: 使用回数が同数で最多のとき、すべてではなく SD が選んだものを禁止します。"""

"""A character as the VTT Cocofolia takes it from the clipboard."""

from collections.abc import Iterable
from typing import Generic, Self

from hantei.kernel.records.model import CharacterId, Model, Name
from hantei.kernel.requests.command import SessionQuery, V


class SheetStatus(Model):
    """A number that changes in play."""

    label: str
    """What it counts."""
    """ラベル: 何を数える値か。"""
    value: int
    """Where it stands."""
    """現在値: いまの値。"""
    max: int
    """Its full value, or 0 if it has none."""
    """最大値: 上限。なければ 0。"""


class SheetParam(Model):
    """A fixed figure."""

    label: str
    """What it is."""
    """ラベル: 何の値か。"""
    value: str
    """The figure, which Cocofolia wants as a string."""
    """値: ココフォリアに合わせて文字列にした値。"""


class Sheet(Model):
    """A character's public figures."""

    name: Name
    memo: str = ""
    """Free text shown with the character."""
    """メモ: キャラクターと一緒に表示する文章。"""
    initiative: int = 0
    """The place in the turn order, highest first."""
    """イニシアティブ: 行動順。大きいほど先です。"""
    status: list[SheetStatus] = []
    """Its gauges."""
    """ステータス: 増減する値。"""
    params: list[SheetParam] = []
    """Its fixed figures."""
    """パラメータ: 固定の値。"""
    commands: str = ""
    """Its chat palette: one line for each roll, in stock BCDice syntax."""
    """チャットパレット: BCDice の標準の書式で、1行に1つのロール。"""


class Clipboard(Model):
    """JSON to paste into a Cocofolia room."""

    """ココフォリアの駒: ココフォリアのルームに貼り付ける JSON。"""

    kind: str
    """Always "character"."""
    """種類: つねに character。"""
    data: Sheet
    """The character."""
    """データ: キャラクター。"""


class CocofoliaQuery(SessionQuery[V, Clipboard], Generic[V]):
    """Each ruleset extends this as `Cocofolia`. A whole room sees a sheet, so it holds no secret."""

    character: CharacterId

    def sheet(self, view: V) -> Sheet:
        raise NotImplementedError

    @classmethod
    def examples(cls, view: V) -> Iterable[Self]:
        return [cls(character.id) for character in view.cast()]

    def answer(self, view: V) -> Clipboard:
        return Clipboard("character", self.sheet(view))

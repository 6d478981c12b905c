"""Importing PCs, enemies and a table's own figures (TD-R5)."""

from collections.abc import Iterable, Sequence
from typing import Annotated, Any

from hantei.kernel import ADVANCED, CharacterImport, Table, invalid, localised

from .. import refusals
from ..files.entries import CharacterEntry, FiledPc
from ..files.file import SHARED_OPTIONS, CharacterFile
from ..files.fitting import Identity, enemy_from, misfits, pc_from
from ..options import Options
from ..rules.characters import join
from ..state.enemies import Enemy
from ..state.pcs import MAX_BOOKS, Pc
from ..state.table import Book, TwentyD
from ..view import PcView, TwentyDView
from .options import SetOptions

SERVED_NAMES = dict(zip(Options.__struct_fields__, Options.__struct_encode_fields__, strict=True))


class ImportCharacter(CharacterImport[TwentyD, TwentyDView]):
    """Bring in PCs from files or from Cocofolia; and for the GM, enemies, recipes, effects and a card."""

    """ファイルやココフォリアの駒から PC を読み込みます。GM は敵、レシピ、能力効果、カードも読めます。"""

    rules = ("TD-R5",)
    file_type = CharacterFile
    enter = staticmethod(join)

    overwrite: Annotated[bool, ADVANCED] = False
    """For the GM: the file's recipes, effects and card replace the table's own, and not only fill gaps."""
    """卓の設定を上書き: ファイルのレシピ、能力効果、カードで、入力済みのものも置き換えます。GM 専用です。"""

    @classmethod
    def example(cls, view: TwentyDView) -> CharacterFile:
        return CharacterFile([CharacterEntry(localised("Guest", "ゲスト"), FiledPc())])

    def verify(self, view: TwentyDView, file: CharacterFile) -> None:
        for place, problem in file.faults():
            raise invalid(f"file.{place}", problem)
        for entry in file.characters:
            if entry.enemy and not view.me.is_gm:
                raise refusals.GM_IMPORTS_ENEMIES(name=entry.name)
            if entry.pc and self.hidden:
                raise refusals.ONLY_ENEMIES_HIDE(name=entry.name)
        if len(view.books) + sum(len(entry.pc.books) for entry in file.characters if entry.pc) > MAX_BOOKS:
            raise refusals.TOO_MANY_BOOKS(limit=MAX_BOOKS)
        if self.adopts(view.me) and (adopted := self._adopted(file, view.options, view.characters)):
            SetOptions(**adopted).check(view)

    def adopt(self, game: TwentyD, table: Table, file: CharacterFile) -> Iterable[str]:
        if self.adopts(table.actor) and (adopted := self._adopted(file, game.options, game.pcs)):
            SetOptions(**adopted).apply(game, table)
        options = game.options
        return [
            *(SERVED_NAMES[name] for name in _differing(file, options)),
            *(f"effects: {effect.id}" for effect in file.effects if effect not in options.effects),
            *(label for entry in file.characters if entry.pc for label in misfits(entry.pc, game)),
        ]

    def build(self, game: TwentyD, entry: CharacterEntry, identity: Identity) -> Pc | Enemy:
        if entry.pc:
            return pc_from(identity, entry.pc, game)
        assert entry.enemy
        return enemy_from(identity, entry.enemy)

    def apply(self, game: TwentyD, table: Table) -> None:
        already = len(game.pcs)
        super().apply(game, table)
        sheets = [entry.pc for entry in self.read().characters if entry.pc]
        effects = game.options.effects_in_use
        for pc, sheet in zip(game.pcs[already:], sheets, strict=True):
            game.books += [
                Book(table.new_id("book"), book.effect, pc.id, name=book.name, name_ja=book.name_ja)
                for book in sheet.books
                if book.effect in effects
            ]

    def _adopted(self, file: CharacterFile, options: Options, pcs: Sequence[Pc | PcView]) -> dict[str, Any]:
        """Fields for `set-options`. A guest's file must not rewrite the rules of the table that it visits."""
        entered = {effect.id for effect in options.effects}
        adopted = {
            name: getattr(file, name)
            for name in _differing(file, options)
            if self.overwrite or getattr(options, name) is None
        }
        if not self.overwrite and any(pc.stamps or pc.paid_cells for pc in pcs):
            adopted.pop("stamp_card", None)
        new = [each for each in file.effects if each not in options.effects]
        if effects := [each for each in new if self.overwrite or each.id not in entered]:
            adopted["effects"] = effects
        return adopted


def _differing(file: CharacterFile, options: Options) -> list[str]:
    return [name for name in SHARED_OPTIONS if getattr(file, name) not in (None, getattr(options, name))]

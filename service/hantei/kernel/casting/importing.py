"""Bringing characters, and a table's own data, in from files."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, Final, Self

from msgspec import to_builtins

from hantei.kernel.casting.events import FileImported, ImportIncomplete
from hantei.kernel.casting.files import BaseCharacterFile, read_files
from hantei.kernel.casting.staging import Staging
from hantei.kernel.inputs.names import clean_name
from hantei.kernel.records.model import AS_FILE
from hantei.kernel.records.text import Text
from hantei.kernel.requests.command import V
from hantei.kernel.requests.offer import Offer
from hantei.kernel.state.game import Character, G
from hantei.kernel.state.seats import EVERYONE, GM, Seat, only
from hantei.kernel.state.table import Table

MAX_LABELS: Final = 50
"""Of those that an import reports as passed over, or as assumed."""


class CharacterImport(Staging[G, V]):
    """A game extends it as `ImportCharacter`."""

    label = Text("Import characters", "キャラクターを読み込む")
    file_type: ClassVar[type[BaseCharacterFile]]

    file: Annotated[Any, AS_FILE]
    """A character file or Cocofolia's clipboard JSON, or a list of up to 32. Each may be JSON text."""
    """ファイル: キャラクターファイル、ココフォリアの駒の JSON、またはそれらを32個まで並べたリスト。"""
    table_data: bool | None = None
    """Whether the GM takes in the file's public data for the table. By default yes, unless `hidden`."""
    """卓のデータも読み込む: 全員に見えます。省略すると、非公開で準備する場合を除いて取り込みます。"""

    @classmethod
    def example(cls, view: V) -> BaseCharacterFile:
        """A file that this table would take, for the action list."""
        raise NotImplementedError

    def verify(self, view: V, file: Any) -> None:
        """The rest of `check`, once there is room. A file is held to all that `add-character` is."""

    def adopts(self, sender: Seat) -> bool:
        return sender.is_gm and (not self.hidden if self.table_data is None else self.table_data)

    def adopt(self, game: G, table: Table, file: Any) -> Iterable[str]:
        """Take in that data if `adopts` allows, before the characters. Returns what was passed over."""
        return ()

    def build(self, game: G, entry: Any, identity: tuple[str, str, str]) -> Character:
        """The character of one entry, not yet at the table."""
        raise NotImplementedError

    @classmethod
    def ready(cls, view: V) -> Iterator[Offer[Self]]:
        yield Offer(cls(to_builtins(cls.example(view).stamped())), view.seat_pick())

    def read(self) -> Any:
        return read_files(self.file_type, self.file).file

    def check(self, view: V) -> None:
        file = self.read()
        self.require_places(view, len(file.characters))
        self.verify(view, file)

    def apply(self, game: G, table: Table) -> None:
        imported, sender = read_files(self.file_type, self.file), table.actor
        entries = imported.file.characters
        told = FileImported(sender.id, sender.name, [entry.name for entry in entries])
        table.emit(None, told, to=GM if self.hidden else EVERYONE)
        passed_over = [*imported.passed_over, *self.adopt(game, table, imported.file)]
        for entry in entries:
            self.admit(game, table, self.build(game, entry, self.identity(table, entry.name)))
        if passed_over or imported.assumed:
            table.emit(
                None, ImportIncomplete(_listed(passed_over), _listed(imported.assumed)), to=only(sender.id)
            )


def _listed(labels: list[str]) -> list[str]:
    distinct = list(dict.fromkeys(clean_name(label) or "?" for label in labels))
    return distinct if len(distinct) <= MAX_LABELS else [*distinct[:MAX_LABELS], "…"]

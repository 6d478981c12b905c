"""Character files: what one table writes and another reads. A file is untrusted input."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Final, Generic, Self, TypeVar

from msgspec import Meta
from msgspec.structs import replace

from hantei.kernel import refusals
from hantei.kernel.casting.cocofolia import PastedData, PastedSheet
from hantei.kernel.inputs import read_json
from hantei.kernel.inputs.reading import read_field
from hantei.kernel.records.model import Id, Model, Name, through_json
from hantei.kernel.records.reason import Refused
from hantei.kernel.records.text import Text
from hantei.kernel.state.game import MAX_CHARACTERS
from hantei.kernel.view import View, find

KIND: Final = "hantei-characters"
MAX_FILES: Final = 32
MAX_DEPTH: Final = 32
IN_A_FILE: Final = Meta(max_length=MAX_CHARACTERS)
"""The limit of a file's `characters`."""

Document = dict[str, Any]
F = TypeVar("F", bound="BaseCharacterFile")

_NOT_A_FILE: Final = Text(
    "it is neither a character file nor Cocofolia's clipboard JSON. A character in a view is not a file: "
    "get the file from the session's /characters/{character}",
    "キャラクターファイルでも、ココフォリアの駒の JSON でもありません。ビューの中のキャラクターは"
    "ファイルではないため、セッションの /characters/{character} から取得してください",
)


class FiledCharacter(Model):
    """One character in a file. It has no id or seat, and nothing of a scene, such as a hand."""

    name: Name


class _Header(Model, kw_only=True):
    kind: Id = KIND
    """Always "hantei-characters"."""
    """種類: つねに hantei-characters。"""
    ruleset: Id = ""
    """The id of the game that it is for."""
    """ルールセット: 対象のゲームの ID。"""
    version: Annotated[int, Meta(ge=1, le=9999)] = 1
    """The version of this game's file. Every later release reads it."""
    """バージョン: このゲームのファイル形式の版。以後のすべての版で読み込めます。"""


class BaseCharacterFile(_Header):
    """A game extends it as `CharacterFile`, with its type for `characters`, and what its tables can share."""

    ruleset_id: ClassVar[str]
    upgrades: ClassVar[tuple[Callable[[Document], Document], ...]] = ()
    """The first turns a file of version 1 into one of version 2, and so on. Only ever add to the end."""

    characters: Sequence[Any] = []
    """The characters, in the order in which they join."""
    """キャラクター: 卓に加わる順に並べたキャラクター。"""

    @classmethod
    def entry_of(cls, view: Any, character: Any) -> FiledCharacter:
        """A character as it is filed; or raise why this seat cannot have it, such as `FIGURES_SECRET`."""
        raise NotImplementedError

    @classmethod
    def of(cls, view: Any, entries: list[Any], *, whole: bool) -> Self:
        """The file of these entries, with the table's data that they rest on, or all of it if `whole`."""
        return cls(entries)

    @classmethod
    def from_cocofolia(cls, sheet: PastedSheet) -> Document:
        """An entry of `characters`, as JSON, from what the sheet's labels allow."""
        raise NotImplementedError

    def stamped(self) -> Self:
        return replace(self, ruleset=self.ruleset_id, version=len(self.upgrades) + 1)

    def merged(self, later: Self) -> Self:
        """Characters add up, and so do the table's lists, less repeats. Otherwise the later file wins."""
        fields = {"characters": [*self.characters, *later.characters]}
        for name in set(self.__struct_fields__) - set(BaseCharacterFile.__struct_fields__):
            own, theirs = getattr(self, name), getattr(later, name)
            if isinstance(own, list) and isinstance(theirs, list):
                fields[name] = own + [each for each in theirs if each not in own]
            elif theirs is not None:
                fields[name] = theirs
        return replace(self, **fields)


def write_one(kind: type[F], view: View, character_id: str) -> F:
    character = find([*view.cast(), *view.hidden_cast()], character_id)
    return kind.of(view, [kind.entry_of(view, character)], whole=False).stamped()


def write_all(kind: type[F], view: View, seat: str | None = None) -> F:
    """The table's own data, and every character that the viewer can have; or only one seat's."""
    if seat and all(each.id != seat for each in view.table.seats):
        raise refusals.UNKNOWN_SEAT(id=seat)
    entries = []
    for character in (*view.cast(), *view.hidden_cast()):
        if seat in (None, character.seat):
            try:
                entries.append(kind.entry_of(view, character))
            except Refused:
                continue
    if len(entries) > MAX_CHARACTERS:
        raise refusals.FILE_FULL(limit=MAX_CHARACTERS)
    return kind.of(view, entries, whole=True).stamped()


@dataclass
class Imported(Generic[F]):
    file: F
    passed_over: list[str] = field(default_factory=list)
    assumed: list[str] = field(default_factory=list)


def read_files(kind: type[F], sent: Any, place: str = "file") -> Imported[F]:
    """One file or a list of them, as one. Each is ours or Cocofolia's, as JSON or as its text."""
    sent = _parsed(sent, place)
    if not isinstance(sent, list):
        return _read_file(kind, sent, place)
    if not 0 < len(sent) <= MAX_FILES:
        raise refusals.invalid(place, Text(f"give 1 to {MAX_FILES} files", f"1〜{MAX_FILES}個にしてください"))
    places = (f"{place}[{number}]" for number in range(len(sent)))
    whole, *others = (_read_file(kind, _parsed(each, at), at) for each, at in zip(sent, places, strict=True))
    for other in others:
        whole.file = whole.file.merged(other.file)
        whole.passed_over += other.passed_over
        whole.assumed += other.assumed
    # Together they may pass a limit that each keeps.
    whole.file = read_field(kind, through_json(whole.file.stamped()), place)
    return whole


def _parsed(sent: Any, place: str) -> Any:
    return read_json(sent, MAX_DEPTH, place=place) if isinstance(sent, str) else sent


def _read_file(kind: type[F], sent: Any, place: str) -> Imported[F]:
    match sent:
        case {"kind": "character", "data": data}:
            pasted = read_field(PastedData, data, f"{place}.data")
            pasted.require_within_limits(f"{place}.data")
            sheet = PastedSheet(pasted)
            file = read_field(kind, {"characters": [kind.from_cocofolia(sheet)]}, place)
            return Imported(file, sheet.passed_over(), sheet.assumed)
        case {"kind": "hantei-characters"}:
            return Imported(read_field(kind, _upgraded(kind, sent, place), place))
    raise refusals.invalid(place, _NOT_A_FILE)


def _upgraded(kind: type[BaseCharacterFile], sent: Document, place: str) -> Document:
    header = read_field(
        _Header, {name: sent[name] for name in _Header.__struct_fields__ if name in sent}, place
    )
    if header.ruleset not in ("", kind.ruleset_id):
        other = Text(f"it is a file for {header.ruleset}", f"{header.ruleset} 用のファイルです")
        raise refusals.invalid(f"{place}.ruleset", other)
    if header.version > len(kind.upgrades) + 1:
        raise refusals.invalid(f"{place}.version", Text("a later release wrote it", "新しい版のファイルです"))
    try:
        for upgrade in kind.upgrades[header.version - 1 :]:
            sent = upgrade(through_json(sent))
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        problem = Text("it is not in the layout of its version", "version の形式と合っていません")
        raise refusals.invalid(place, problem) from error
    return sent

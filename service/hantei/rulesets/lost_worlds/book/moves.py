"""The moves on a sheet, and how instructions pick them out (LW-B1)."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Annotated, Final

from msgspec import UNSET, Meta, UnsetType

from hantei.kernel import JapaneseName, Model, Name, Term, Text, folded, in_japanese, labelled

from .additions import unset_if_empty
from .limits import Limits

MAX_NAMED_GEAR: Final = 8

MoveNumber = Annotated[
    int,
    Meta(ge=0, le=999, description="A move's number: even, from 2 to 64 or from 70 to 84."),
    in_japanese("行動: 行動の番号。2〜64 または 70〜84 の偶数です。"),
]
Modifier = Annotated[int, Meta(ge=-99, le=99)]
Piece = str
"""A piece of gear as a key: WEAPON, SHIELD, or the `comparable` name of any other, which has no capitals."""

comparable = lru_cache(maxsize=4096)(folded)


class Named(Model, kw_only=True):
    """Something in a book that has a name, in one language or two."""

    name: Name
    name_ja: JapaneseName | None = None

    @property
    def title(self) -> Text:
        return Text(self.name, self.name_ja or self.name)

    @property
    def spellings(self) -> tuple[str, str]:
        return comparable(self.name), comparable(self.name_ja or self.name)

    def is_called(self, typed: str) -> bool:
        return comparable(typed) in self.spellings


class Colour(Term):
    """A move's colour on the sheet. The last three are those of extended range."""

    ORANGE = labelled("orange", "橙")
    RED = labelled("red", "赤")
    BLUE = labelled("blue", "青")
    YELLOW = labelled("yellow", "黄")
    GREEN = labelled("green", "緑")
    WHITE = labelled("white", "白")
    BLACK = labelled("black", "黒")
    BROWN = labelled("brown", "茶")


class Gear(Term):
    """What a fighter can drop, regain or have destroyed. NAMED goes with a field that gives the name."""

    WEAPON = labelled("weapon", "武器")
    SHIELD = labelled("shield", "盾")
    NAMED = labelled("named gear", "名前付きの装備")


class NamedGear(Named, kw_only=True):
    """A piece of gear beyond the weapon and the shield, such as a bow. The book refers to it by `name`."""

    weapon: bool = False
    """Whether its moves lose 2 at point-blank range, as the weapon's do."""

    @property
    def piece(self) -> Piece:
        return comparable(self.name)


class Range(Term):
    """How far apart a pair of fighters stand. POINT_BLANK (至近距離) is close range, only closer."""

    CLOSE = labelled("close range", "近距離")
    POINT_BLANK = labelled("point-blank range", "至近距離")
    EXTENDED = labelled("extended range", "遠距離")


class MoveKind(Term):
    """A THROW (投げ技) or a GRAB (つかみ技) works only when its user is told "success"."""

    ORDINARY = labelled("ordinary move", "通常の行動")
    THROW = labelled("throw", "投げ技")
    GRAB = labelled("grab", "つかみ技")


class Move(Named, kw_only=True):
    """A line of a fighter's sheet."""

    number: MoveNumber
    group: Name
    """The heading that it stands under, such as "thrust"."""
    colour: Colour
    """Its colour on the sheet, by which instructions restrict it."""
    mod: Modifier | None
    """Its MOD; null for a MOD of "S", which scores only by instruction."""
    x: MoveNumber | None = None
    """For a close move, the extended move that distant opponents are given in its place. Only a fighter
    who faces several needs it."""
    kind: MoveKind = MoveKind.ORDINARY
    """Whether it is a throw or a grab."""
    uses: Annotated[list[Gear], Meta(max_length=2)] = []
    """The gear without which it cannot be made."""
    locked: bool = False
    """Whether it can be made only when an `Allow` instruction opens it."""
    point_blank_only: bool = False
    """Whether it can be made only at point-blank range."""
    point_blank_exempt: bool = False
    """Whether it keeps its MOD at point-blank range, although it uses the weapon."""
    uses_named: Annotated[list[Name], Meta(max_length=MAX_NAMED_GEAR)] | UnsetType | None = UNSET
    """The named gear without which it cannot be made."""
    disarmed_only: bool | UnsetType | None = UNSET
    """Whether it can be made only while the weapon is dropped or destroyed."""
    limits: Limits | UnsetType | None = UNSET
    """For a throw or a grab, whom it can be made against, in place of the book's limits."""

    def __post_init__(self) -> None:
        unset_if_empty(self, "uses_named", "disarmed_only", "limits")

    @property
    def pieces(self) -> Sequence[Piece]:
        """All the gear that it needs."""
        return [*self.uses, *map(comparable, self.uses_named)] if self.uses_named else self.uses

    @property
    def is_hold(self) -> bool:
        return self.kind is not MoveKind.ORDINARY


class MoveSet(Model, dict=True):
    """Every move that has any of these colours, groups, names or numbers."""

    colours: Annotated[list[Colour], Meta(max_length=8)] = []
    """Moves of these colours."""
    """色: これらの色の行動。"""
    groups: Annotated[list[Name], Meta(max_length=16)] = []
    """Moves of these groups."""
    """分類: これらの分類の行動。"""
    names: Annotated[list[Name], Meta(max_length=16)] = []
    """Moves with these names."""
    """行動名: これらの名前の行動。"""
    numbers: Annotated[list[MoveNumber], Meta(max_length=40)] = []
    """Moves with these numbers."""
    """行動番号: これらの番号の行動。"""

    @cached_property
    def _groups(self) -> set[str]:
        return set(map(comparable, self.groups))

    @cached_property
    def _names(self) -> set[str]:
        return set(map(comparable, self.names))

    def __contains__(self, move: Move) -> bool:
        return (
            move.colour in self.colours
            or move.number in self.numbers
            or comparable(move.group) in self._groups
            or not self._names.isdisjoint(move.spellings)
        )

    def without(self, other: "MoveSet") -> "MoveSet":
        """The groups, names and numbers that the other set does not list."""
        return MoveSet(
            groups=[group for group in self.groups if comparable(group) not in other._groups],
            names=[name for name in self.names if comparable(name) not in other._names],
            numbers=[number for number in self.numbers if number not in other.numbers],
        )

    def describe(self) -> Text:
        colours = [colour.label for colour in self.colours]
        numbers = [Text.of(str(number)) for number in self.numbers]
        if numbers:
            numbers[0] = Text("move {number}", "行動{number}").format(number=numbers[0])
        parts = [*colours, *map(Text.of, self.groups + self.names), *numbers]
        english = [part.en for part in parts]
        english[-2:] = [" or ".join(english[-2:])]
        return Text(", ".join(english), "・".join(part.ja for part in parts))

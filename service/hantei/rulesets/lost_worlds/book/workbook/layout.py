"""A workbook's tabs and columns, for both reading and writing. docs/books.md describes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Final, get_args

from hantei.kernel import Text

from ..format import CardKind
from ..instructions import Duration, Instruction
from ..moves import MoveKind, Range
from .forms import (
    COLOUR,
    MARK,
    MOD,
    NAME,
    NUMBER,
    TEXT,
    YES_OR_NO,
    Form,
    Keyword,
    Moves,
    OnePiece,
    Pieces,
    key,
)


@dataclass(frozen=True, eq=False)
class Column:
    """On the tab Sheet, a row."""

    path: str
    """The field in the book's JSON, such as `limits.maxWeight`."""
    heading: Text
    form: Form = NUMBER
    required: bool = False

    @cached_property
    def spellings(self) -> set[str]:
        headings = self.heading.en, self.heading.ja, self.heading.en.replace("our", "or"), self.path
        return set(map(key, headings))


@dataclass(frozen=True, eq=False)
class Tab:
    name: Text
    columns: Sequence[Column] = ()
    instruction_columns: Sequence[Column] = ()
    """Each row can give one instruction, so a page or a card may take several rows."""
    required: bool = True

    @property
    def all_columns(self) -> list[Column]:
        return [*self.columns, *self.instruction_columns]

    def is_called(self, typed: str) -> bool:
        return key(typed) in (key(self.name.en), key(self.name.en).removesuffix("s"), key(self.name.ja))


def column_called(columns: Sequence[Column], typed: str) -> Column | None:
    wanted = key(typed)
    return next((column for column in columns if wanted in column.spellings), None)


def _limits(field: str, of: Text) -> list[Column]:
    headings = {
        "humanoidOnly": Text("humanoid only", "人型のみ"),
        "minHeight": Text("min height", "身長の下限"),
        "maxHeight": Text("max height", "身長の上限"),
        "maxWeight": Text("max weight", "体重の上限"),
    }
    titled = Text("{of}: {heading}", "{of}: {heading}")
    return [
        Column(
            f"{field}.{name}",
            titled.format(of=of, heading=heading),
            YES_OR_NO if name == "humanoidOnly" else NUMBER,
        )
        for name, heading in headings.items()
    ]


_NAMES: Final = (
    Column("name", Text("Name", "名前"), NAME, required=True),
    Column("nameJa", Text("Japanese name", "日本語名"), TEXT),
)
_NUMBER: Final = Column("number", Text("Number", "番号"), required=True)

FIELDS: Final = (
    *_NAMES,
    Column("height", Text("Height", "身長"), required=True),
    Column("bodyPoints", Text("Body points", "体力"), required=True),
    Column("attacks", Text("Attacks", "攻撃数")),
    Column("weight", Text("Weight", "体重")),
    Column("humanoid", Text("Humanoid", "人型"), YES_OR_NO),
    Column("gear", Text("Gear", "装備"), Pieces(named=None)),
    Column("clawLike", Text("Claw-like", "爪や牙に相当"), MARK),
    Column("cardPoints", Text("Card points", "カードの持ち点")),
    *_limits("throwLimits", Text("Throws", "投げ技")),
    *_limits("grabLimits", Text("Grabs", "つかみ技")),
    Column("notes", Text("Notes", "メモ"), TEXT),
)
FIELD: Final = Column("field", Text("Field", "項目"), NAME, required=True)
VALUE: Final = Column("value", Text("Value", "値"), TEXT, required=True)

_IN_JAPANESE: Final = {
    "Forbid": "禁止",
    "Only": "限定",
    "Allow": "許可",
    "Bonus": "ボーナス",
    "Drop": "装備を落とす",
    "Regain": "装備を拾う",
    "Destroy": "装備の破壊",
    "Disarm": "武装解除",
    "Heal": "回復",
    "Hurt": "負傷",
    "Deal": "追加ダメージ",
    "SetRange": "距離の変更",
    "TurnTo": "ページ送り",
    "Success": "成功",
    "Rejudge": "再判定",
}
TYPES: Final = Keyword({name: Text(name, in_japanese) for name, in_japanese in _IN_JAPANESE.items()})
TYPE: Final = Column("type", Text("Instruction", "指示"), TYPES, required=True)
ON_A_CRITICAL: Final = Column("onCritical", Text("On a critical", "クリティカル時"), MARK)
_ITS_VALUE: Final = Column("value", VALUE.heading, TEXT)
_ITS_MOVES: Final = Column("moves", Text("Moves", "対象の行動"), Moves())
_INSTRUCTION: Final = (
    TYPE,
    _ITS_VALUE,
    _ITS_MOVES,
    Column("unless", Text("Except", "例外"), Moves()),
    Column("lasts", Text("Lasts", "期間"), Keyword.of(Duration, {"戦闘中": "FIGHT"})),
    Column("when.ownMove", Text("If own move", "条件: 自分の行動"), Moves()),
    Column("when.opponentMove", Text("If opponent's move", "条件: 相手の行動"), Moves(own=False)),
    Column("when.has", Text("If holding", "条件: 持っている装備"), OnePiece("hasNamed")),
    Column("when.lacks", Text("If without", "条件: 持っていない装備"), OnePiece("lacksNamed")),
)
_FIELDS_OF: Final = {kind.__name__: kind.__struct_encode_fields__ for kind in get_args(Instruction)}
_STANDS_FOR: Final[dict[Column, dict[str, Form]]] = {
    _ITS_VALUE: dict.fromkeys(("amount", "page", "move", "score"), NUMBER)
    | {"gear": OnePiece("named"), "range": Keyword.of(Range)},
    _ITS_MOVES: dict.fromkeys(("moves", "on"), _ITS_MOVES.form),
}


def as_taken_by(instruction: str, column: Column) -> Column | None:
    """What a column holds for one type of instruction: `Value` is a Heal's amount, and a Drop's gear."""
    if column in (TYPE, ON_A_CRITICAL):
        return column
    for path, form in _STANDS_FOR.get(column, {column.path: column.form}).items():
        if path.partition(".")[0] in _FIELDS_OF[instruction]:
            return Column(path, column.heading, form)
    return None


SHEET: Final = Tab(Text("Sheet", "シート"), (FIELD, VALUE))
MOVES: Final = Tab(
    Text("Moves", "行動"),
    (
        _NUMBER,
        *_NAMES,
        Column("group", Text("Group", "分類"), NAME, required=True),
        Column("colour", Text("Colour", "色"), COLOUR, required=True),
        Column("mod", Text("MOD", "修整値"), MOD, required=True),
        Column("x", Text("X", "X番号")),
        Column("kind", Text("Kind", "種類"), Keyword.of(MoveKind, {"投げ": "THROW", "つかみ": "GRAB"})),
        Column("uses", Text("Uses", "使う装備"), Pieces("usesNamed")),
        Column("locked", Text("Locked", "許可が必要"), MARK),
        Column("disarmedOnly", Text("Disarmed only", "武器がないとき専用"), MARK),
        Column("pointBlankOnly", Text("Point-blank only", "至近距離専用"), MARK),
        Column("pointBlankExempt", Text("Point-blank exempt", "至近距離でも威力そのまま"), MARK),
        *_limits("limits", Text("Limit", "条件")),
    ),
)
PAGES: Final = Tab(
    Text("Pages", "ページ"),
    (
        _NUMBER,
        *_NAMES,
        Column("score", Text("SCORE", "得点")),
        Column("critical.damage", Text("Critical", "クリティカル値")),
    ),
    (*_INSTRUCTION, ON_A_CRITICAL),
)
CARDS: Final = Tab(
    Text("Cards", "カード"),
    (
        Column("id", Text("Id", "ID"), TEXT),
        *_NAMES,
        Column("kind", Text("Kind", "種類"), Keyword.of(CardKind)),
        Column("cost", Text("Cost", "コスト")),
        Column("converts", Text("Converts", "技変換")),
        Column("mod", Text("MOD", "修整値")),
        Column("bonus", Text("Bonus", "ボーナス")),
        Column("on", Text("Bonus on", "ボーナスの対象"), Moves()),
        Column("armour", Text("Armour", "防御")),
    ),
    _INSTRUCTION,
    required=False,
)
GEAR: Final = Tab(
    Text("Gear", "装備"), (*_NAMES, Column("weapon", Text("Weapon", "武器扱い"), MARK)), required=False
)
MATRIX: Final = Tab(Text("Matrix", "対応表"))
HELP: Final = Tab(Text("Help", "説明"), required=False)

TABS: Final = (SHEET, MOVES, PAGES, CARDS, GEAR, MATRIX, HELP)
LISTS: Final = {"moves": MOVES, "pages": PAGES, "cards": CARDS, "namedGear": GEAR}
"""By their field in a book. The moves come first, since the rest refer to them."""

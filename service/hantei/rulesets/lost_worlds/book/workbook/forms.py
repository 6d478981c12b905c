"""How a cell spells each kind of value. Values are as a book's JSON has them."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, Final

from hantei.kernel import Language, Term, Text, folded, tidied

from ..faults import Flaw, quoted
from ..moves import Colour, Gear
from ..spreadsheet import BLANKS
from .faults import Slip, Unreadable

Record = dict[str, Any]

WHOLE: Final = re.compile(r"'?([+-]?[0-9]{1,9})(?:[.,]00?)?")
SIGNS: Final = str.maketrans("−–‐ー±", "----+", " ")
ITEM: Final = re.compile(r'"((?:[^"]|"")*)"|([^\s,、，､;；][^,、，､;；\n]*)')
PLAIN_ITEM: Final = re.compile(r'[^",、，､;；\n]*')
PREFIXED: Final = re.compile(r"([^:：]*)[:：](.*)", re.DOTALL)


def key(typed: str) -> str:
    """The form in which headings and keywords are compared: `Body points` is `bodyPoints`."""
    return re.sub(r"[\W_]", "", folded(typed)) or folded(typed)


class Vocabulary:
    """The groups and names on the owner's sheet, each with the moves that it takes in."""

    def __init__(self, moves: Iterable[Record] = ()) -> None:
        self._moves: dict[tuple[str, str], set[int]] = defaultdict(set)
        for index, move in enumerate(moves):
            for kind, field in (("groups", "group"), ("names", "name"), ("names", "nameJa")):
                if field in move:
                    self._moves[kind, folded(move[field])].add(index)

    def kind_of(self, word: str) -> str:
        group, named = (self._moves.get((kind, folded(word))) for kind in ("groups", "names"))
        if not (group or named):
            raise Unreadable(Flaw.NOT_ON_SHEET, what=quoted(word))
        if group and named and group != named:
            raise Unreadable(Slip.GROUP_OR_NAME, typed=quoted(word))
        return "groups" if group else "names"


class Form:
    """Free text. Each kind of form reads a cell into a record's field, and writes it from there."""

    def is_blank(self, typed: str) -> bool:
        return tidied(typed) in BLANKS

    def choices(self, language: Language) -> list[str]:
        """For a cell's drop-down list."""
        return []

    def read(self, typed: str, field: str, sheet: Vocabulary) -> Record:
        return {field: self.parse(typed)}

    def write(self, record: Record, field: str, language: Language) -> str | int | None:
        return None if record.get(field) is None else self.spell(record[field], language)

    def parse(self, typed: str) -> Any:
        return typed

    def spell(self, value: Any, language: Language) -> str | int:
        spelt: str | int = value
        return spelt


class RequiredText(Form):
    """Text in which even a dash is meant."""

    def is_blank(self, typed: str) -> bool:
        return not tidied(typed)


class Whole(Form):
    def parse(self, typed: str) -> int | None:
        if (number := _whole(typed)) is None:
            raise Unreadable(Slip.NOT_WHOLE, typed=quoted(typed))
        return number


class Mod(Whole):
    """A whole number, or S."""

    def parse(self, typed: str) -> int | None:
        return None if folded(typed) == "s" else super().parse(typed)

    def write(self, record: Record, field: str, language: Language) -> str | int:
        mod: int | None = record[field]
        return "S" if mod is None else mod


class Keyword(Form):
    """One of a few values, by its label in either language, by its name in JSON, or by another word."""

    def __init__(self, labels: Mapping[Any, Text], others: Mapping[str, Any] = {}) -> None:
        self.labels = labels
        self._values = {key(word): value for word, value in others.items()}
        for value, label in labels.items():
            self._values |= dict.fromkeys(map(key, (str(value), label.en, label.ja)), value)

    @classmethod
    def of(cls, term: type[Term], others: Mapping[str, Any] = {}) -> "Keyword":
        return cls({member.value: member.label for member in term}, others)

    def get(self, typed: str) -> Any:
        return self._values.get(key(typed))

    def choices(self, language: Language) -> list[str]:
        return [label[language] for label in self.labels.values()]

    def parse(self, typed: str) -> Any:
        if (value := self.get(typed)) is None:
            raise Unreadable(Slip.NOT_ONE_OF, typed=quoted(typed), words=Text.listing(self.labels.values()))
        return value

    def spell(self, value: Any, language: Language) -> str:
        return self.labels[value][language]


class Mark(Keyword):
    """Yes or no, where a blank is no."""

    def write(self, record: Record, field: str, language: Language) -> str | None:
        return self.spell(True, language) if record.get(field) else None


_YES_NO: Final = {True: Text("yes", "はい"), False: Text("no", "いいえ")}
_MARKS: Final = dict.fromkeys("y1○〇◯✓✔", True) | dict.fromkeys("n0×", False) | {"あり": True, "なし": False}
_COLOUR_WORDS: Final = {f"{colour.label.ja}色": colour.value for colour in Colour} | {"オレンジ": "ORANGE"}

TEXT: Final = Form()
NAME: Final = RequiredText()
NUMBER: Final = Whole()
MOD: Final = Mod()
YES_OR_NO: Final = Keyword(_YES_NO, _MARKS)
MARK: Final = Mark(_YES_NO, _MARKS)
COLOUR: Final = Keyword.of(Colour, _COLOUR_WORDS)
ORDINARY_GEAR: Final = Keyword({gear.value: gear.label for gear in (Gear.WEAPON, Gear.SHIELD)})
PREFIX: Final = Keyword({"groups": Text("group", "分類"), "names": Text("name", "名前")})


class Moves(Form):
    """A set of moves, as in `red, 4, group: thrust`. A word that has one meaning needs no prefix."""

    def __init__(self, *, own: bool = True) -> None:
        self._own = own

    def read(self, typed: str, field: str, sheet: Vocabulary) -> Record:
        moves: Record = defaultdict(list)
        for item in _items(typed):
            kind, value = self._entry(item, sheet)
            moves[kind].append(value)
        return {field: dict(moves)}

    def spell(self, value: Record, language: Language) -> str:
        words = [COLOUR.spell(colour, language) for colour in value["colours"]]
        words += [f"{PREFIX.spell(kind, language)}: {each}" for kind in PREFIX.labels for each in value[kind]]
        return _listed([*words, *map(str, value["numbers"])])

    def _entry(self, item: str, sheet: Vocabulary) -> tuple[str, str | int]:
        if (number := _whole(item)) is not None:
            return "numbers", number
        if colour := COLOUR.get(item):
            return "colours", colour
        if (prefixed := PREFIXED.fullmatch(item)) and (kind := PREFIX.get(prefixed[1])):
            return kind, prefixed[2].strip()
        if not self._own:
            raise Unreadable(Slip.GROUP_OR_NAME, typed=quoted(item))
        return sheet.kind_of(item), item


class Pieces(Form):
    """Gear, as in `weapon, Bow`. The weapon and the shield go to the field, and the rest to `named`."""

    def __init__(self, named: str | None) -> None:
        self._named = named

    def read(self, typed: str, field: str, sheet: Vocabulary) -> Record:
        items = _items(typed)
        ordinary = [gear for item in items if (gear := ORDINARY_GEAR.get(item))]
        others = [item for item in items if not ORDINARY_GEAR.get(item)]
        if others and not self._named:
            raise Unreadable(Slip.NAMED_ON_SHEET, typed=quoted(others[0]))
        found = ((field, ordinary), (self._named, others))
        return {name: self._as_field(pieces) for name, pieces in found if name and pieces}

    def write(self, record: Record, field: str, language: Language) -> str:
        ordinary, others = (self._as_list(record.get(name or "")) for name in (field, self._named))
        return _listed(
            [ORDINARY_GEAR.spell(gear, language) for gear in ordinary if gear != Gear.NAMED] + others
        )

    def _as_field(self, pieces: list[str]) -> Any:
        return pieces

    def _as_list(self, value: Any) -> list[str]:
        return list(value or ())


class OnePiece(Pieces):
    """Where each of the two fields holds one piece."""

    def _as_field(self, pieces: list[str]) -> str:
        if len(pieces) > 1:
            raise Unreadable(Slip.TOO_MUCH_GEAR)
        return pieces[0]

    def _as_list(self, value: Any) -> list[str]:
        return [value] if value else []


def _whole(typed: str) -> int | None:
    match = WHOLE.fullmatch(tidied(typed).translate(SIGNS))
    return int(match[1]) if match else None


def _items(typed: str) -> list[str]:
    """A list's items. One that holds a comma stands in double quotes, as in CSV."""
    found = (plain.strip() or in_quotes.replace('""', '"') for in_quotes, plain in ITEM.findall(typed))
    return list(filter(None, found))


def _listed(items: Iterable[str]) -> str:
    return ", ".join(
        item if PLAIN_ITEM.fullmatch(item) else '"{}"'.format(item.replace('"', '""')) for item in items
    )

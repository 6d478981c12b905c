"""What a field takes, and what it was given, in words."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any, Final

from msgspec import inspect as mi

from hantei.kernel.records.shapes import alternatives
from hantei.kernel.records.text import Text

LONGEST_QUOTE: Final = 64

BLANK: Final = Text(
    "it is blank: it needs a character that can be seen", "空白や見えない文字だけにはできません"
)
A_LIST: Final = Text("a list", "配列")
AN_OBJECT: Final = Text("an object", "オブジェクト")

_MUST_BE: Final = Text("it must be {expected}, not {given}", "{given}ではなく、{expected}を指定してください")
_MISSING: Final = Text("it is missing, and must be {expected}", "必須です。{expected}を指定してください")
_UNKNOWN: Final = Text("there is no such field", "この項目はありません")
_PERHAPS: Final = Text("there is no such field; did you mean {name}?", "この項目はありません。{name} ですか?")
_NOT_AMONG: Final = Text(
    "there is no such field; the input takes {names}", "この項目はありません。指定できるのは {names} です"
)


def must_be(expected: Text, given: Any) -> Text:
    return _MUST_BE.format(expected=expected, given=_described(given))


def missing(expected: Text) -> Text:
    return _MISSING.format(expected=expected)


def unknown_field(name: str, known: Collection[str]) -> Text:
    if close := get_close_matches(name[:LONGEST_QUOTE], known, n=1):
        return _PERHAPS.format(name=close[0])
    return _NOT_AMONG.format(names=Text.listing(known)) if known else _UNKNOWN


def one_of(values: Iterable[object]) -> Text:
    allowed = [str(value) for value in values]
    words = (
        Text("one of {values}", "{values} のいずれか") if len(allowed) > 1 else Text("{values}", "{values} ")
    )
    return words.format(values=Text.listing(allowed))


def expected_of(shape: mi.Type) -> Text:
    """What a type takes, with its bounds or its values. That it may be null goes without saying."""
    each = dict.fromkeys(map(_expected, alternatives(shape)[0])) or [Text.of("null")]
    return Text(" or ".join(words.en for words in each), "または".join(words.ja for words in each))


def quoted(typed: str) -> Text:
    return Text('"{typed}"', "「{typed}」").format(typed=printable(typed))


def printable(typed: str) -> str:
    """A caller's text, short and safe to print: what cannot be seen is spelled out, as `<U+001B>`."""
    shown = (each if each.isprintable() else f"<U+{ord(each):04X}>" for each in typed[:LONGEST_QUOTE])
    return "".join(shown) + "…" * (len(typed) > LONGEST_QUOTE)


def _expected(shape: mi.Type) -> Text:
    match shape:
        case mi.BoolType():
            return Text("true or false", "真偽値(true か false)")
        case mi.IntType():
            least = shape.ge if shape.gt is None else shape.gt + 1
            most = shape.le if shape.lt is None else shape.lt - 1
            return _number(Text("a whole number", "整数"), least, most, shape.multiple_of)
        case mi.FloatType():
            return _number(Text("a number", "数値"), shape.ge, shape.le, shape.multiple_of)
        case mi.EnumType(cls=enum):
            return one_of(member.value for member in enum)
        case mi.LiteralType(values=values):
            return one_of(values)
        case mi.StrType():
            return _sized(Text("text", "文字列"), shape.min_length, shape.max_length, _CHARACTERS)
        case mi.BytesType():
            file = Text("a file (base64 in JSON)", "ファイル(JSON では base64)")
            return _sized(file, shape.min_length, shape.max_length, _BYTES)
        case mi.CollectionType():
            return _sized(A_LIST, shape.min_length, shape.max_length, _ITEMS)
        case mi.TupleType(item_types=items):
            return _sized(A_LIST, len(items), len(items), _ITEMS)
        case mi.DictType():
            return _sized(AN_OBJECT, shape.min_length, shape.max_length, _ITEMS)
        case mi.StructType():
            return AN_OBJECT
    return Text("a value of its documented type", "仕様どおりの型の値")


_CHARACTERS: Final = Text("character", "文字")
_BYTES: Final = Text("byte", "バイト")
_ITEMS: Final = Text("item", "件")


def _number(noun: Text, least: float | None, most: float | None, step: float | None) -> Text:
    if step:
        noun = Text("a multiple of {step}", "{step}の倍数").format(step=step)
    if least is None:
        words = noun if most is None else Text("{noun} up to {most}", "{most}以下の{noun}")
    elif most is None:
        words = Text("{noun} from {least} up", "{least}以上の{noun}")
    elif least == most:
        words = Text.of("{least}")
    else:
        words = Text("{noun} from {least} to {most}", "{least}以上{most}以下の{noun}")
    return words.format(noun=noun, least=least, most=most)


def _sized(noun: Text, least: int | None, most: int | None, unit: Text) -> Text:
    if most is None:
        words = Text("{noun} of at least {least} {units}", "{least}{units}以上の{noun}") if least else noun
    elif least == most:
        words = Text("{noun} of {most} {units}", "{most}{units}の{noun}")
    elif least:
        words = Text("{noun} of {least} to {most} {units}", "{least}〜{most}{units}の{noun}")
    else:
        words = Text("{noun} of up to {most} {units}", "{most}{units}以内の{noun}")
    units = unit if (least if most is None else most) == 1 else Text(f"{unit.en}s", unit.ja)
    return words.format(noun=noun, least=least, most=most, units=units)


def _described(given: Any) -> Text:
    match given:
        case None:
            return Text.of("null")
        case bool():
            return Text.of(str(given).lower())
        case str() if len(given) <= 30:
            return quoted(given)
        case str():
            return _sized(Text("text", "文字列"), len(given), len(given), _CHARACTERS)
        case bytes():
            return _sized(Text("a file", "ファイル"), len(given), len(given), _BYTES)
        case list():
            return _sized(A_LIST, len(given), len(given), _ITEMS)
        case dict():
            return AN_OBJECT
    return Text.of(printable(str(given)))

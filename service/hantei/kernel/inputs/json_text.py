"""JSON as plain data, or a refusal that says where its text went wrong."""

import re
from typing import Any, Final

import msgspec

from hantei.kernel import refusals
from hantei.kernel.inputs.decoding import decode_text
from hantei.kernel.inputs.wording import quoted
from hantei.kernel.records.text import Text
from hantei.kernel.refusals import invalid

_NOT_JSON: Final = Text(
    "it is not JSON: at line {line}, column {column}, {slip}",
    "JSON として読めません。{line}行目の{column}文字目: {slip}",
)
_CUT_SHORT: Final = Text(
    "it ends with a bracket or a quotation mark still open", "かっこか引用符が閉じられないまま終わっています"
)
_UNEXPECTED: Final = Text("{found} cannot stand here", "ここに{found}は書けません")
_BAD_ESCAPE: Final = Text(
    "an escape is not valid; a backslash itself is written \\\\",
    "エスケープが正しくありません。バックスラッシュそのものは \\\\ と書きます",
)
_SLIPS: Final = {
    "trailing comma": Text("a comma follows the last item", "最後の項目のあとにカンマがあります"),
    "trailing characters": Text("more follows the end of the JSON", "JSON の終わりのあとに続きがあります"),
    "expected ':'": Text("a colon is needed before {found}", "{found}の前にコロン(:)が必要です"),
    "expected ','": Text(
        "a comma or a closing bracket is needed before {found}",
        "{found}の前にカンマ(,)か閉じかっこが必要です",
    ),
    "object keys": Text(
        "a field's name in double quotes is needed, not {found}",
        '{found}ではなく、二重引用符(")で囲んだ項目名が必要です',
    ),
    "invalid number": Text("a number is not written as JSON has it", "数値の書き方が正しくありません"),
    "escape": _BAD_ESCAPE,
    "surrogate": _BAD_ESCAPE,
}
"""By a part of msgspec's message."""
_HUGE_NUMBER: Final = Text("the number is too large", "数値が大きすぎます")


class EmptyInput(dict[str, Any]):
    """No text at all. It serves as `{}`, and where that will not do, the refusal says that it is empty."""


def read_json(body: bytes | str, max_depth: int, *, charset: str | None = None, place: str = "") -> Any:
    """JSON as plain data. An empty body is an empty object. A refusal names `place` as its field."""
    text = body.removeprefix("\ufeff") if isinstance(body, str) else decode_text(body, charset, place=place)
    if not (content := text.strip()):
        return EmptyInput()
    try:
        data = msgspec.json.decode(content)
    except msgspec.ValidationError as error:
        path = str(error).partition("`$")[2].rstrip("`").replace("[...]", "")
        raise invalid((place + path).removeprefix("."), _HUGE_NUMBER) from None
    except msgspec.DecodeError as error:
        raise invalid(place, _syntax_fault(text, str(error))) from None
    except RecursionError:
        raise refusals.OVER_LIMIT(setting="max-json-depth", limit=max_depth) from None
    if text.count("[") + text.count("{") > max_depth and _deeper_than(max_depth, data):
        raise refusals.OVER_LIMIT(setting="max-json-depth", limit=max_depth)
    return data


def _syntax_fault(text: str, message: str) -> Text:
    if byte := re.search(r"\(byte (\d+)\)", message):
        start = len(text) - len(text.lstrip())
        offset = int(byte[1]) - ("trailing characters" in message)
        before = text[:start] + text[start:].encode()[:offset].decode(errors="ignore")
        slip = next((words for part, words in _SLIPS.items() if part in message), _UNEXPECTED)
        # msgspec gives the place that it had read up to, which can be past the slip.
        if "trailing comma" in message:
            before = before.rpartition(",")[0]
        elif slip is _BAD_ESCAPE:
            before = before[: before.rfind("\\", 0, -1)]
    else:
        before, slip = text.rstrip(), _CUT_SHORT
    found = quoted(text[len(before) : len(before) + 1])
    line = 1 + before.count("\n") + before.count("\r") - before.count("\r\n")
    column = len(before) - max(before.rfind("\n"), before.rfind("\r"))
    return _NOT_JSON.format(line=line, column=column, slip=slip.format(found=found))


def _deeper_than(limit: int, data: Any) -> bool:
    level = [data]
    for _ in range(limit + 1):
        containers = [
            node.values() if isinstance(node, dict) else node
            for node in level
            if isinstance(node, dict | list)
        ]
        if not containers:
            return False
        level = [child for container in containers for child in container]
    return True

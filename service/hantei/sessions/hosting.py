"""What a session on a server is created with, besides what opens any table."""

from typing import Annotated, Any, Final

import msgspec

from hantei.engine.opening import Opening, as_sent
from hantei.kernel.common_commands.clock import TimeControl
from hantei.kernel.records.model import ADVANCED, AS_NAME, NOT_BLANK
from hantei.kernel.records.text import Text
from hantei.kernel.refusals import invalid

MAX_METADATA_BYTES: Final = 4096

Title = Annotated[str, msgspec.Meta(min_length=1, max_length=200, pattern=NOT_BLANK), AS_NAME]


class Hosting(Opening):
    """Opens a table. With no fields it is empty, and has the ruleset's default options."""

    """卓を開く: 何も指定しなければ、既定の設定の空の卓になります。"""

    clock: TimeControl | None = None
    """A time limit for each move. Without one, the game waits for ever."""
    """時間制限: 1手ごとの制限時間。省略すると、いつまでも待ちます。"""
    title: Title | None = None
    """What every seat sees the table called."""
    """卓の名前: すべての席に表示される、この卓の名前。"""
    metadata: Annotated[Any, ADVANCED] = None
    """With a backend's key: a JSON object of up to 4,096 bytes, which only that backend can read."""
    """メタデータ: 作成したバックエンドだけが読める、4,096 バイトまでの JSON オブジェクト。"""


def check_metadata(metadata: Any) -> None:
    if metadata is None:
        return
    try:  # A GraphQL literal can hold what JSON cannot: an infinity, or a variable that was not given.
        stored = msgspec.json.encode(metadata)
    except TypeError:
        stored = b"null"
    if not isinstance(metadata, dict) or msgspec.json.decode(stored) != metadata:
        raise invalid("metadata", Text("it must be a JSON object", "JSON オブジェクトにしてください"))
    if (size := len(stored)) > MAX_METADATA_BYTES:
        problem = Text(
            f"it takes {size} bytes as JSON, and {MAX_METADATA_BYTES} is the most",
            f"JSON で {size} バイトあります(上限は {MAX_METADATA_BYTES} バイトです)",
        )
        raise invalid("metadata", problem)


def content_of(hosting: Hosting) -> dict[str, Any]:
    """What tells one creation from another. It has only the fields in use, so no release changes it."""
    own = (field for field in msgspec.structs.fields(Hosting) if field.name not in Opening.__struct_fields__)
    sent = {field.encode_name: getattr(hosting, field.name) for field in own}
    return as_sent(hosting) | {name: value for name, value in sent.items() if value is not None}

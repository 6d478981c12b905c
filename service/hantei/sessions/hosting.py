"""What a session on a server is created with, besides what opens any table."""

from typing import Any

import msgspec

from hantei.engine.opening import Opening, as_sent
from hantei.kernel.common_commands.clock import TimeControl


class Hosting(Opening):
    """Opens a table. With no fields it is empty, and has the ruleset's default options."""

    """卓を開く: 何も指定しなければ、既定の設定の空の卓になります。"""

    clock: TimeControl | None = None
    """A time limit for each move. Without one, the game waits for ever."""
    """時間制限: 1手ごとの制限時間。省略すると、いつまでも待ちます。"""


def content_of(hosting: Hosting) -> dict[str, Any]:
    """What tells one creation from another. It has only the fields in use, so no release changes it."""
    own = (field for field in msgspec.structs.fields(Hosting) if field.name not in Opening.__struct_fields__)
    sent = {field.encode_name: getattr(hosting, field.name) for field in own}
    return as_sent(hosting) | {name: value for name, value in sent.items() if value is not None}

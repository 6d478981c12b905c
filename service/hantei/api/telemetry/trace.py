"""What is recorded of a request. Its path, query, headers and body are not: any of them may hold a secret."""

from contextvars import ContextVar
from datetime import datetime

import msgspec


class Trace(msgspec.Struct, rename="camel", omit_defaults=True, gc=False):
    """One request, which once finished is its line in the log."""

    time: datetime
    level: str
    message: str
    request_id: str
    client: str
    method: str
    operation: str = ""
    status: int = 0
    ms: float = 0
    refusal: str = ""
    """The code of its latest refusal."""


current: ContextVar[Trace | None] = ContextVar("trace", default=None)

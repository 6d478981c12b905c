"""A backend's notices as a stream, for one that no webhook can reach."""

from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing
from typing import Annotated

from msgspec import Meta

from hantei.api.operation import Access, Call, Operation
from hantei.kernel import Model
from hantei.sessions.notice_feeds import NoticeFrame


class NoticesRequest(Model):
    after: Annotated[str, Meta(pattern=r"^[0-9]{1,15}-[0-9]{1,9}$")] | None = None
    """An earlier frame's cursor. Without one, the stream begins with the oldest notice that is kept."""


def shared() -> Iterator[Operation]:
    yield Operation(
        name="notices",
        description="The calling backend's notices, as its webhooks get them, from a cursor on.",
        run=_stream,
        result=NoticeFrame,
        access=Access.BACKEND,
        path="/api/v1/notices/stream",
        parameters=NoticesRequest,
        streams=True,
    )


async def _stream(call: Call) -> AsyncGenerator[NoticeFrame, None]:
    owner = call.service.authenticator.backend(call.caller)
    after = call.input.after and call.input.after.strip()
    with call.runtime.quotas.stream(call.caller):
        async with aclosing(call.runtime.feeds.notices.follow(owner, after)) as frames:
            async for frame in frames:
                yield frame

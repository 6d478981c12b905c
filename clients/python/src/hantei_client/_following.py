"""A reader's place in its stream, and for a seat the view that patches apply to."""

import json
from collections.abc import Callable
from copy import deepcopy
from typing import Any, Literal, TypeVar

from jsonpatch import JsonPatchException, JsonPointerException, apply_patch

from hantei_client._errors import HanteiError, Unreachable
from hantei_client._requests import with_query
from hantei_client.types import Frame, NoticeFrame

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")
LiveStatus = Literal["connecting", "live", "reconnecting"]
OnStatus = Callable[[LiveStatus, HanteiError | None], object]

SILENCE = 45
"""The seconds without even a keep-alive after which a stream reconnects, unless the caller says."""
UNUSABLE = "The stream sent a frame that cannot be used."


class Update(Frame[ViewT, EventT]):
    """A frame whose patch has been applied. Its view is yours to change, and None until caught up."""

    resynced: bool
    """Whether the server lost events that you were given, as a failover can: read the history again."""


class NoticeFollower:
    def __init__(self, cursor: str | None) -> None:
        self._cursor = cursor

    @property
    def path(self) -> str:
        return with_query("/notices/stream", {"after": self._cursor})

    def read(self, data: bytes) -> tuple[NoticeFrame, bool]:
        """The frame, and that the stream is live."""
        try:
            frame = json.loads(data)
            self._cursor = frame["cursor"]
        except (ValueError, LookupError, TypeError) as error:
            raise Unreachable(UNUSABLE) from error
        return frame, True


class SeatFollower:
    def __init__(self, session: str, cursor: str | None) -> None:
        self.session, self._cursor = session, cursor
        self._resynced = False
        self._revision: int | None = None
        self._view: Any = None

    @property
    def path(self) -> str:
        return with_query(f"{self.session}/stream", {"view": "changes", "after": self._cursor})

    def resync(self, cursor: str) -> None:
        self._cursor, self._resynced = cursor, True

    def read(self, data: bytes) -> tuple[Update[Any, Any], bool]:
        """The update, and whether the stream has caught up.

        An unusable frame leaves the cursor alone: a new connection gives it with a whole view.
        """
        try:
            frame = json.loads(data)
            revision, cursor, view = frame["revision"], frame["cursor"], frame["view"]
            base, patch = frame.pop("baseRevision", None), frame.pop("patch", None)
            if patch is not None:
                if base != self._revision:
                    raise ValueError("The patch is to another view.")
                view = apply_patch(self._view, patch)
        except (ValueError, LookupError, TypeError, JsonPatchException, JsonPointerException) as error:
            raise Unreachable(UNUSABLE) from error
        if view is not None:
            self._revision, self._view = revision, view
        update: Update[Any, Any] = frame | {"view": deepcopy(view), "resynced": self._resynced}
        self._cursor, self._resynced = cursor, False
        return update, view is not None

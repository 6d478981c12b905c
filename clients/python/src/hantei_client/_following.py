"""A seat's place in its stream, and the view that patches apply to."""

import json
from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from jsonpatch import JsonPatchException, JsonPointerException, apply_patch

from hantei_client._errors import Unreachable

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")
LiveStatus = Literal["connecting", "live", "reconnecting"]


@dataclass(frozen=True)
class Update(Generic[ViewT, EventT]):
    """What has happened since the update before."""

    revision: int
    cursor: str
    """Pass it as `after` to go on from here."""
    events: list[EventT]
    view: ViewT | None
    """The whole view, which is yours to change. None while the stream is catching up."""
    resynced: bool
    """Whether the server lost events that you were given, as a failover can: read the history again."""


class Follower:
    def __init__(self, cursor: str | None) -> None:
        self.cursor = cursor
        self._resynced = False
        self._revision: int | None = None
        self._view: Any = None

    def resync(self, cursor: str) -> None:
        self.cursor, self._resynced = cursor, True

    def read(self, data: bytes) -> Update[Any, Any]:
        """An unusable frame leaves the cursor alone: a new connection gives it with a whole view."""
        try:
            frame = json.loads(data)
            view = frame["view"]
            if frame.get("patch") is not None:
                if frame["baseRevision"] != self._revision:
                    raise Unreachable("The stream sent a patch to another view than the one held.")
                view = apply_patch(self._view, frame["patch"])
            update = Update(
                frame["revision"], frame["cursor"], frame["events"], deepcopy(view), self._resynced
            )
        except (ValueError, LookupError, TypeError, JsonPatchException, JsonPointerException) as error:
            raise Unreachable("The stream sent a frame that cannot be read.") from error
        if view is not None:
            self._revision, self._view = update.revision, view
        self.cursor, self._resynced = update.cursor, False
        return update

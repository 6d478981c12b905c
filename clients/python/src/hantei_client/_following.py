"""A seat's place in its stream, and the view that patches apply to."""

import json
from copy import deepcopy
from typing import Any, Literal, TypeVar

from jsonpatch import JsonPatchException, JsonPointerException, apply_patch

from hantei_client._errors import Unreachable
from hantei_client.types import Frame

ViewT = TypeVar("ViewT")
EventT = TypeVar("EventT")
LiveStatus = Literal["connecting", "live", "reconnecting"]


class Update(Frame[ViewT, EventT]):
    """A frame whose patch has been applied. Its view is yours to change, and None until caught up."""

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
            revision, cursor, view = frame["revision"], frame["cursor"], frame["view"]
            base, patch = frame.pop("baseRevision", None), frame.pop("patch", None)
            if patch is not None:
                if base != self._revision:
                    raise ValueError("The patch is to another view.")
                view = apply_patch(self._view, patch)
        except (ValueError, LookupError, TypeError, JsonPatchException, JsonPointerException) as error:
            raise Unreachable("The stream sent a frame that cannot be used.") from error
        if view is not None:
            self._revision, self._view = revision, view
        update: Update[Any, Any] = frame | {"view": deepcopy(view), "resynced": self._resynced}
        self.cursor, self._resynced = cursor, False
        return update

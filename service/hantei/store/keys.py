"""The names of our keys. What one script touches shares a hash tag, and so a Redis Cluster slot."""

from typing import Final, NamedTuple

PREFIX: Final = "hantei:"
PERSISTED_QUERIES: Final = (PREFIX + "{queries}:text", PREFIX + "{queries}:age")


class SessionKeys(NamedTuple):
    state: str
    """A hash: the snapshot, the journal's latest link, and a record of each attempt."""
    journal: str
    """A list, in which an entry's index is its revision."""
    undo: str
    """A list of the snapshots before the latest commands, newest first."""


def session(session_id: str) -> SessionKeys:
    stem = f"{PREFIX}session:{{{session_id}}}"
    return SessionKeys(stem + ":state", stem + ":journal", stem + ":undo")


def channel(session_id: str) -> str:
    return f"{PREFIX}changed:{session_id}"


def work(ruleset: str, work_id: str) -> str:
    return f"{PREFIX}work:{ruleset}:{work_id}"


def owned(owner: str) -> str:
    """A sorted set of a backend's sessions, by the time of their last change."""
    return f"{PREFIX}owner:{owner}"


def joined(owner: str, user: str) -> str:
    """A set of the sessions in which one of a backend's users has had a seat."""
    return f"{PREFIX}user:{owner}:{user}"


def bucket(rate: str, client: str) -> str:
    """A hash of how much of a rate a client has left. It expires once it would be full again."""
    return f"{PREFIX}rate:{rate}:{client}"


def session_of(key: str) -> str:
    return key[key.index("{") + 1 : key.rindex("}")]


def parts(key: str) -> tuple[str, str]:
    """What the key of a `work` or of `joined` was made from. The second part never holds a colon."""
    first, _, second = key.removeprefix(PREFIX).partition(":")[2].rpartition(":")
    return first, second

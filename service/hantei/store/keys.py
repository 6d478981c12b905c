"""The names of our keys. Keys that one script uses share a hash tag, and so a Redis Cluster slot."""

import hashlib
from typing import Final, NamedTuple

PREFIX: Final = "hantei:"
PERSISTED_QUERIES: Final = (PREFIX + "{queries}:text", PREFIX + "{queries}:age")


class SessionKeys(NamedTuple):
    state: str
    """A hash: the snapshot, the journal's latest link, and a record of each attempt.

    Where there is work for the background, also `alarm`, `outbox` and `reminded`: see `alarms.py`.
    """
    journal: str
    """A list, of the entries that a copy inherited, and then of one entry for each revision."""
    undo: str
    """A list of the snapshots before the latest commands, newest first. It may end in an empty string."""


def session(session_id: str) -> SessionKeys:
    stem = f"{PREFIX}session:{{{session_id}}}"
    return SessionKeys(stem + ":state", stem + ":journal", stem + ":undo")


def inherited(session_id: str, nonce: str) -> str:
    """A list that becomes a copy's journal once the copy is committed, and otherwise expires."""
    return f"{PREFIX}inherited:{{{session_id}}}:{nonce}"


def channel(session_id: str) -> str:
    return f"{PREFIX}changed:{session_id}"


def work(ruleset: str, work_id: str) -> str:
    return f"{PREFIX}work:{ruleset}:{work_id}"


def owned(owner: str) -> str:
    """A sorted set of a backend's sessions, by the time of their last change."""
    return f"{PREFIX}owner:{owner}"


def joined(owner: str, user_hash: str) -> str:
    """A set of the sessions in which one of a backend's users has had a seat."""
    return f"{PREFIX}user:{owner}:{user_hash}"


def user_index(owner: str, external_id: str) -> str:
    """The `joined` key of a user, whose id is hashed to keep it out of key names."""
    return joined(owner, hashlib.sha256(external_id.encode()).hexdigest()[:32])


def join_code(code_hash: str) -> str:
    """The id of the session that a join code was made for. It expires a day after the code."""
    return f"{PREFIX}code:{code_hash}"


def unindexed(session_id: str, index: str) -> str:
    """A marker, in a session's slot, that an index has yet to be told of the session's last change."""
    return f"{PREFIX}unindexed:{{{session_id}}}:{index}"


def alarms(shard: int) -> str:
    """A sorted set of alarms, by when they are to ring."""
    return f"{PREFIX}alarms:{shard}"


def study(ruleset: str, key: str) -> str:
    """A bot's finding; or empty while it is being worked out, and after that has failed. It expires."""
    return f"{PREFIX}study:{ruleset}:{key}"


class BackendKeys(NamedTuple):
    subscribed: str
    """A hash that exists while the backend wants notices: `since` when, until when its stream keeps it so
    (`streamed_until`), its log's `latest` cursor, and the `horizon` after which that log is whole."""
    notices: str
    """A stream: the log."""
    seen: str
    """A sorted set of the ids of the latest notices, by when they were appended."""
    webhooks: str
    """A hash of endpoints, by id."""


def backend(owner: str) -> BackendKeys:
    return BackendKeys(*(f"{PREFIX}backend:{{{owner}}}:{name}" for name in BackendKeys._fields))


def backend_of(key: str) -> str:
    """The backend in one of its `BackendKeys`."""
    return key[key.index("{") + 1 : key.rindex("}")]


def backend_attempt(owner: str, attempt: str) -> str:
    """The record of a change to a webhook, which expires."""
    return f"{PREFIX}backend:{{{owner}}}:attempt:{attempt}"


def notices_topic(owner: str) -> str:
    """What stands for a session's id in the `channel` that announces a backend's notices."""
    return f"backend:{owner}"


class WebhookKeys(NamedTuple):
    queue: str
    """A sorted set of notices' ids, by when each is next to be sent."""
    deliveries: str
    """A hash: by id each queued or failed notice, as `ID:tried` its latest try, and the `latest` of all."""
    failed: str
    """A sorted set of notices' ids, by when each was given up."""


def webhook(owner: str, webhook_id: str) -> WebhookKeys:
    return WebhookKeys(*(f"{PREFIX}backend:{{{owner}}}:{webhook_id}:{name}" for name in WebhookKeys._fields))


def due_webhooks(shard: int) -> str:
    """A sorted set of webhooks, by when each next has a delivery due."""
    return f"{PREFIX}due-webhooks:{shard}"


def bucket(rate: str, client: str) -> str:
    """A hash of how much of a rate a client has left. It expires once it would be full again."""
    return f"{PREFIX}rate:{rate}:{client}"


def probe(number: int) -> str:
    """A key that is never set, so that deleting it changes nothing."""
    return f"{PREFIX}probe:{number}"


def session_of(key: str) -> str:
    """The session id in one of a session's keys, or in an `unindexed` marker."""
    return key[key.index("{") + 1 : key.index("}")]


def index_of(marker: str) -> str:
    """The index that an `unindexed` marker names."""
    return marker.partition("}:")[2]


def parts(key: str) -> tuple[str, str]:
    """The two arguments that a `work` or `joined` key was made from. The second never holds a colon."""
    first, _, second = key.removeprefix(PREFIX).partition(":")[2].rpartition(":")
    return first, second

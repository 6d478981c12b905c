"""What a failure of Redis means. Its own message is never passed on: it can quote a command or a password."""

import os
import re
import socket
import ssl
from typing import Final

from redis import exceptions
from redis.exceptions import RedisError, ResponseError

from hantei.kernel import Reason
from hantei.store import refusals


class NotReplicated(RedisError):
    """The primary has the write, but too few replicas confirmed it in time."""


class NoPrimary(RedisError):
    """Sentinel or the Cluster knows of no server for our keys."""


class WrongServerKind(RedisError):
    """A server does not understand what we ask of a Sentinel, or of a Cluster's node."""


class DiskFull(ResponseError):
    """Redis refuses writes because its append-only file has no room to grow."""


class DiskFailure(ResponseError):
    """Redis refuses writes because it could not save, and does not say why."""


class TooFewReplicas(ResponseError):
    """Redis refuses writes because of its min-replicas-to-write."""


class WrongType(ResponseError):
    """A key holds another type than the one we wrote."""


ERROR_REPLIES: Final[dict[str, type[ResponseError]]] = {
    "MISCONF .*(No space left|quota exceeded)": DiskFull,
    "MISCONF ": DiskFailure,
    "NOREPLICAS ": TooFewReplicas,
    "WRONGTYPE ": WrongType,
    "OOM command not allowed": exceptions.OutOfMemoryError,
    "READONLY You can't write": exceptions.ReadOnlyError,
    "The user executing the script can't|ACL failure in script": exceptions.NoPermissionError,
    "access a non local key|during rehashing of": exceptions.TryAgainError,
}
"""Replies that redis-py has no class for. Redis 6.2 reports whatever fails in a script as a plain ERR."""

CAUSES: Final[dict[type[BaseException], str]] = {
    TimeoutError: "it did not answer within --redis-timeout",
    socket.gaierror: "its host name is unknown",
    exceptions.AuthenticationError: "it wants another user or password than the URL gives",
    exceptions.NoPermissionError: "its ACL forbids our user a command, a key or a channel",
    exceptions.BusyLoadingError: "it is still loading its data",
    exceptions.MaxClientsReachedError: "it has too many clients",
    exceptions.OutOfMemoryError: "it has reached its maxmemory",
    exceptions.ReadOnlyError: "it is a replica, not the primary",
    exceptions.AskError: "the key is on another node of a Cluster, which takes a redis+cluster:// URL",
    exceptions.TryAgainError: "the key is being moved between nodes",
    exceptions.ClusterDownError: (
        "the Cluster is down. With cluster-require-full-coverage no, the loss of a minority of its "
        "primaries stops only their own sessions"
    ),
    DiskFull: "its disk is full (MISCONF)",
    DiskFailure: "it cannot write to its disk, which may be full (MISCONF); its log says why",
    TooFewReplicas: "it has fewer replicas than its min-replicas-to-write",
    WrongType: "one of our keys has been replaced by something else",
    WrongServerKind: "it is not the kind of server that a redis+cluster:// or redis+sentinel:// URL names",
    NoPrimary: "no primary is known by the URL's name, or for the key's slot",
    NotReplicated: "fewer replicas than --wait-for-replicas confirmed a write",
}


def classified(reply: ResponseError) -> ResponseError:
    """An error reply as the class that says what it means, on every version of Redis."""
    if type(reply) is not ResponseError:
        return reply
    text = f"{reply.status_code} {reply}"
    return next((kind() for pattern, kind in ERROR_REPLIES.items() if re.search(pattern, text)), reply)


def reason_for(error: Exception) -> Reason:
    """What the caller is told."""
    if isinstance(error, exceptions.OutOfMemoryError | DiskFull):
        return refusals.STORE_FULL
    return refusals.DATA_CORRUPT if isinstance(error, WrongType) else refusals.STORE_UNAVAILABLE


def cause_of(error: Exception) -> str:
    """What the operator is told."""
    root = error.__cause__ if isinstance(error.__cause__, OSError) else error
    if known := next((CAUSES[kind] for kind in type(root).__mro__ if kind in CAUSES), None):
        return known
    if isinstance(root, ssl.SSLCertVerificationError):
        return f"its certificate is not trusted ({root.verify_message.rstrip('.')}); see ssl_ca_certs"
    if isinstance(root, ssl.SSLError):
        return f"TLS failed ({root.reason})"
    if isinstance(root, OSError) and root.errno:
        return f"it cannot be reached ({os.strerror(root.errno)})"
    if isinstance(error, exceptions.ConnectionError):
        return "it closed the connection"
    return f"it answered with an error ({getattr(error, 'status_code', None) or type(error).__name__})"

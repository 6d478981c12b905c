"""What a failure of Redis means. Its own message is never passed on: it can quote a command or a password."""

import os
import socket
import ssl
from typing import Final

from redis import exceptions

from hantei.kernel import Reason
from hantei.store import refusals
from hantei.store.connection.batching import NotReplicated
from hantei.store.connection.topology import NoPrimary, WrongKind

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
    exceptions.ClusterDownError: "the Cluster is down",
    WrongKind: "it is not the kind of server that a redis+cluster:// or redis+sentinel:// URL should name",
    NoPrimary: "no primary is known by the URL's name, or for the key's slot",
    NotReplicated: "fewer replicas than --wait-for-replicas confirmed a write",
}
REPLIES: Final = {
    "MISCONF": "it cannot write to its disk",
    "NOREPLICAS": "it has fewer replicas than its min-replicas-to-write",
    "WRONGTYPE": "one of our keys has been replaced by something else",
}


def reason_for(error: Exception) -> Reason:
    if isinstance(error, exceptions.OutOfMemoryError):
        return refusals.STORE_FULL
    return refusals.DATA_CORRUPT if _code(error) == "WRONGTYPE" else refusals.STORE_UNAVAILABLE


def cause_of(error: Exception) -> str:
    """For the operator."""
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
    return REPLIES.get(_code(error), f"it answered with an error ({_code(error) or type(error).__name__})")


def _code(error: Exception) -> str:
    return getattr(error, "status_code", None) or ""

"""Whether the server will be able to listen, found out before anything is started or stopped."""

import errno
import socket
import time
from typing import Final

RELEASE_SECONDS: Final = 2.0
"""How long a port may stay busy, as it does for a moment after the last server was killed."""
ADVICE: Final = {
    errno.EADDRINUSE: "another program is using that port. Stop it, or give another --port",
    errno.EADDRNOTAVAIL: "this machine has no such address. Give another --host",
    errno.EACCES: "this user may not use that port. Give a --port of 1024 or more",
}


class CannotListen(Exception):
    """The host and port cannot be used, for a reason that the operator can act on."""


def check_address(host: str, port: int) -> None:
    deadline = time.monotonic() + RELEASE_SECONDS
    while error := _bind_error(host, port):
        if error.errno != errno.EADDRINUSE or time.monotonic() > deadline:
            cause = ADVICE.get(error.errno or 0, error.strerror)
            raise CannotListen(f"Cannot listen on {host}, port {port}: {cause}.")
        time.sleep(0.05)


def _bind_error(host: str, port: int) -> OSError | None:
    """A name can stand for several addresses. One is enough, as where IPv6 is off, but none may be busy."""
    try:
        addresses = socket.getaddrinfo(host or None, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)
    except (OSError, UnicodeError):
        return OSError(0, "that host name is unknown. Give another --host")
    errors = []
    for family, kind, _, _, address in addresses:
        try:
            with socket.socket(family, kind) as probe:
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
                probe.bind(address)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                return error
            errors.append(error)
    return errors[0] if len(errors) == len(addresses) else None

"""Loopback relays in front of a server, which lose some of what it says."""

import socket
import threading
from contextlib import suppress

from hantei.store.sessions import COMMIT

COMMITS = (COMMIT.sha.encode(), COMMIT.source[:60])
NOTIFICATION = b"$7\r\nmessage\r\n"


class Relay:
    """Hangs up in place of passing on each piece of a reply that `loses` is true of."""

    scheme = "http"

    def __init__(self, port, loses=None):
        self.port = port
        """Where new connections are led."""
        self._loses = loses
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"{self.scheme}://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._listener.close()

    def _filters(self):
        """For one connection's requests and replies. Each gives the bytes to pass on, or None to hang up."""
        return (lambda data: data), (lambda data: None if self._loses(data) else data)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        with suppress(OSError), client, socket.create_connection(("127.0.0.1", self.port)) as server:
            for each in (client, server):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            on_request, on_reply = self._filters()
            requests = threading.Thread(target=_pipe, args=[client, server, on_request], daemon=True)
            requests.start()
            _pipe(server, client, on_reply)
            requests.join()


class RedisRelay(Relay):
    """Loses replies to commits, and notifications."""

    scheme = "redis"

    def __init__(self, port):
        self.replies_to_cut = 0
        """How many more times to hang up once Redis has run a commit, in place of passing on its reply."""
        self.losing_notifications = False
        self.notifications_lost = 0
        self._counting = threading.Lock()
        super().__init__(port)

    def _filters(self):
        committing = threading.Event()

        def on_request(data):
            if any(mark in data for mark in COMMITS):
                committing.set()
            return data

        def on_reply(data):
            if committing.is_set() and b"-NOSCRIPT" not in data and self._cuts():
                return None
            committing.clear()
            if self.losing_notifications and NOTIFICATION in data:
                self.notifications_lost += 1
                return b""
            return data

        return on_request, on_reply

    def _cuts(self):
        with self._counting:
            cutting = self.replies_to_cut > 0
            self.replies_to_cut -= cutting
            return cutting


def _pipe(source, destination, through):
    with suppress(OSError):
        while (data := source.recv(1 << 20)) and (passed := through(data)) is not None:
            destination.sendall(passed)
    _hang_up(destination)


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)

"""A loopback relay in front of a Redis, which can lose what Redis says."""

import socket
import threading
from contextlib import suppress

from hantei.store.sessions import COMMIT

COMMITS = (COMMIT.sha.encode(), COMMIT.source[:60])
NOTIFICATION = b"$7\r\nmessage\r\n"


class Relay:
    def __init__(self, port):
        self.port = port
        """Where new connections are led."""
        self.replies_to_cut = 0
        """How many more times to hang up once Redis has run a commit, in place of passing on its reply."""
        self.losing_notifications = False
        self.notifications_lost = 0
        self._counting = threading.Lock()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = f"redis://127.0.0.1:{self._listener.getsockname()[1]}"
        threading.Thread(target=self._accept, daemon=True).start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        _hang_up(self._listener)
        self._listener.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[client], daemon=True).start()

    def _serve(self, client):
        with suppress(OSError), client, socket.create_connection(("127.0.0.1", self.port)) as redis:
            for each in (client, redis):
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            committing = threading.Event()
            requests = threading.Thread(
                target=self._pass_requests, args=[client, redis, committing], daemon=True
            )
            requests.start()
            self._pass_replies(redis, client, committing)
            requests.join()

    def _pass_requests(self, client, redis, committing):
        with suppress(OSError):
            while data := client.recv(1 << 20):
                if any(mark in data for mark in COMMITS):
                    committing.set()
                redis.sendall(data)
        _hang_up(redis)

    def _pass_replies(self, redis, client, committing):
        with suppress(OSError):
            while data := redis.recv(1 << 20):
                if committing.is_set() and b"-NOSCRIPT" not in data and self._cuts():
                    break
                committing.clear()
                if self.losing_notifications and NOTIFICATION in data:
                    self.notifications_lost += 1
                else:
                    client.sendall(data)
        _hang_up(client)

    def _cuts(self):
        with self._counting:
            cutting = self.replies_to_cut > 0
            self.replies_to_cut -= cutting
            return cutting


def _hang_up(connection):
    with suppress(OSError):
        connection.shutdown(socket.SHUT_RDWR)

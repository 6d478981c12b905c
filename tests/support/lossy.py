"""A loopback relay in front of a server, which hangs up in place of passing on what it is told to lose."""

import socket
import socketserver
import threading
from contextlib import contextmanager, suppress
from select import select


@contextmanager
def lossy(server, loses):
    """Gives the relay's URL. `loses` is shown each piece of what the server sends."""

    class Relay(socketserver.BaseRequestHandler):
        def handle(self):
            client = self.request
            with suppress(OSError), socket.create_connection(("127.0.0.1", server.port)) as upstream:
                while True:
                    source = select([client, upstream], [], [])[0][0]
                    data = source.recv(1 << 20)
                    if not data or (source is upstream and loses(data)):
                        return
                    (client if source is upstream else upstream).sendall(data)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Relay) as relay:
        relay.daemon_threads = True
        threading.Thread(target=relay.serve_forever, args=[0.05]).start()
        try:
            yield f"http://127.0.0.1:{relay.server_address[1]}"
        finally:
            relay.shutdown()

"""Things that go wrong with a server of ours, each for the length of a `with` block."""

import signal
from contextlib import contextmanager

MB = 1024 * 1024
DURABLE = ("--appendonly", "yes", "--appendfsync", "always")


@contextmanager
def killed(server):
    server.kill()
    try:
        yield
    finally:
        server.start()


@contextmanager
def hung(server):
    server.process.send_signal(signal.SIGSTOP)
    try:
        yield
    finally:
        server.process.send_signal(signal.SIGCONT)


@contextmanager
def full(redis):
    with redis.client() as client:
        client.config_set("maxmemory", client.info("memory")["used_memory"] + 4 * MB)
        client.setrange("ballast", 16 * MB, "x")
        try:
            yield
        finally:
            client.delete("ballast")
            client.config_set("maxmemory", 0)

"""Real Redis deployments on loopback: behind TLS, under Sentinel, and as a Cluster."""

import socket
import subprocess
from contextlib import ExitStack, suppress
from urllib.parse import quote

import redis

from hantei.store.private import find_program
from tests.support.mishaps import DURABLE
from tests.support.servers import Process, Redis, free_port, wait_until

PASSWORD = "s3cret/p@ss+word#"
SENTINEL_PASSWORD = "w4tch+over&it"
LOGIN = f":{quote(PASSWORD, safe='')}@"
REPLICATING = ("--repl-diskless-sync-delay", "0")


def certificates(folder):
    """A private authority, and a certificate from it for 127.0.0.1."""
    request = ["openssl", "req", "-x509", "-nodes", "-days", "2", "-newkey", "ec", "-pkeyopt"]
    for options in (
        "-subj /CN=authority -keyout ca.key -out ca.pem -addext keyUsage=critical,keyCertSign",
        "-subj /CN=redis -keyout redis.key -out redis.pem -CA ca.pem -CAkey ca.key"
        " -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE",
    ):
        command = [*request, "ec_paramgen_curve:P-256", *options.split()]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "ca.pem", folder / "redis.pem", folder / "redis.key"


class Guarded(Redis):
    """A Redis with a password."""

    def __init__(self, folder, *flags, port=None):
        login = ("--requirepass", PASSWORD, "--masterauth", PASSWORD)
        super().__init__(folder, *login, *REPLICATING, *flags, port=port)
        self.url = f"redis://{LOGIN}127.0.0.1:{self.port}"

    def client(self):
        return redis.Redis("127.0.0.1", self.port, password=PASSWORD, protocol=2, retry=None)

    def do(self, *command):
        with self.client() as client:
            return client.execute_command(*command)

    def replica(self, folder):
        replica = Guarded(folder, "--replicaof", "127.0.0.1", str(self.port))
        wait_until(self._is_replicated, "the replica")
        return replica

    def _is_replicated(self):
        with self.client() as client, client.pipeline(transaction=False) as both:
            return both.set("replicated", 1).wait(1, 100).execute()[1]


class Encrypted(Guarded):
    """Its URL is for a user who has only what docs/redis.md says that Hantei needs."""

    def __init__(self, folder, *flags):
        folder.mkdir(exist_ok=True)
        self.authority, self.certificate, self.key = map(str, certificates(folder))
        self.tls_port = free_cluster_port()
        tls = ("--tls-port", str(self.tls_port), "--tls-ca-cert-file", self.authority)
        tls += ("--tls-cert-file", self.certificate, "--tls-key-file", self.key, "--tls-auth-clients", "no")
        super().__init__(folder, *tls, *flags)
        rights = ("~hantei:*", "resetchannels", "&hantei:*", "+@all", "-@dangerous")
        self.do("ACL", "SETUSER", "hantei", "on", f">{PASSWORD}", *rights)
        self.url = f"rediss://hantei{LOGIN}127.0.0.1:{self.tls_port}/3?ssl_ca_certs={self.authority}"


class Sentinel(Process):
    def __init__(self, folder, primary_port, *more):
        self.port = free_port()
        folder.mkdir()
        lines = [
            "bind 127.0.0.1",
            f"port {self.port}",
            f'dir "{folder}"',
            f'requirepass "{SENTINEL_PASSWORD}"',
            f"sentinel monitor tables 127.0.0.1 {primary_port} 1",
            f'sentinel auth-pass tables "{PASSWORD}"',
            "sentinel down-after-milliseconds tables 60000",
            "sentinel failover-timeout tables 10000",
            *more,
        ]
        (folder / "sentinel.conf").write_text("\n".join(lines) + "\n")
        super().__init__(
            [find_program(), str(folder / "sentinel.conf"), "--sentinel"], folder / "sentinel.log"
        )

    def do(self, *command):
        with redis.Redis(
            "127.0.0.1", self.port, password=SENTINEL_PASSWORD, protocol=2, retry=None
        ) as client:
            return client.execute_command("SENTINEL", *command)

    def is_ready(self):
        with suppress(redis.RedisError):
            return self.do("MYID")


class Watched(ExitStack):
    """A primary, a replica and a Sentinel. The URL first names a Sentinel that is down."""

    def __init__(self, folder):
        super().__init__()
        with ExitStack() as stack:
            self.primary = stack.enter_context(Guarded(folder / "primary"))
            self.replica = stack.enter_context(self.primary.replica(folder / "replica"))
            self.sentinel = stack.enter_context(Sentinel(folder / "sentinel", self.primary.port))
            wait_until(self._replica_is_known, "Sentinel to find the replica")
            self.enter_context(stack.pop_all())
        down = self.enter_context(socket.socket())
        down.bind(("127.0.0.1", 0))
        hosts = f"127.0.0.1:{down.getsockname()[1]},127.0.0.1:{self.sentinel.port}"
        self.url = f"redis+sentinel://{LOGIN}{hosts}/tables?sentinel_password={quote(SENTINEL_PASSWORD)}"

    def lose_the_primary(self):
        """Sentinel is made quick to judge only now, so that a busy machine causes no failover of its own."""
        self.primary.kill()
        self.sentinel.do("SET", "tables", "down-after-milliseconds", 1000)
        wait_until(self.has_failed_over, "the failover")

    def rejoin(self):
        """After a failover, the old primary comes back as the replica."""
        self.primary, self.replica = self.replica, self.primary
        self.sentinel.do("SET", "tables", "down-after-milliseconds", 60000)
        self.replica.command += ["--replicaof", "127.0.0.1", str(self.primary.port)]
        self.replica.start()
        wait_until(self.primary._is_replicated, "the replica")
        wait_until(self._replica_is_known, "Sentinel to find the replica")

    def has_failed_over(self):
        return int(self.sentinel.do("GET-MASTER-ADDR-BY-NAME", "tables")[1]) == self.replica.port

    def _replica_is_known(self):
        return any(b"ok" in replica for replica in self.sentinel.do("REPLICAS", "tables"))


def free_cluster_port():
    """Redis 6.2 always puts the Cluster bus 10,000 above the port."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", port := free_port() - 10_000))
            return port


class Cluster(ExitStack):
    """Three primaries. The URL names only the first."""

    def __init__(self, folder, durable=False):
        super().__init__()
        self._folder, self._durable, self.nodes = folder, durable, []
        try:
            for number in range(3):
                first, last = number * 16384 // 3, (number + 1) * 16384 // 3 - 1
                node = self._new_node()
                node.do("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
                node.do("CLUSTER", "ADDSLOTS", *range(first, last + 1))
            self._introduce()
        except BaseException:
            self.close()
            raise
        self.url = f"redis+cluster://{LOGIN}127.0.0.1:{self.nodes[0].port}"

    def add_replica(self, primary):
        replica = self._new_node()
        self._introduce()
        replica.do("CLUSTER", "REPLICATE", primary.id)
        wait_until(lambda: replica.do("INFO", "replication").get("master_link_status") == "up", "the replica")
        return replica

    def holder_of(self, key):
        """The key's slot, and the node that serves it."""
        slot = self.nodes[0].do("CLUSTER", "KEYSLOT", key)
        ranges = self.nodes[0].do("CLUSTER", "SLOTS")
        port = next(primary[1] for first, last, primary, *_ in ranges if first <= slot <= last)
        return slot, next(node for node in self.nodes if node.port == port)

    def _new_node(self):
        flags = ("--cluster-enabled", "yes", "--cluster-node-timeout", "60000", *DURABLE * self._durable)
        folder = self._folder / f"node-{len(self.nodes)}"
        node = self.enter_context(Guarded(folder, *flags, port=free_cluster_port()))
        node.id = node.do("CLUSTER", "MYID")
        self.nodes.append(node)
        return node

    def _introduce(self):
        for number, node in enumerate(self.nodes):
            for other in self.nodes[:number]:
                node.do("CLUSTER", "MEET", "127.0.0.1", other.port)
        for node in self.nodes:
            wait_until(lambda node=node: self._is_settled(node), "the Cluster to form")

    def _is_settled(self, node):
        known = node.do("CLUSTER", "NODES")
        return b"cluster_state:ok" in node.do("CLUSTER", "INFO") and all(
            each.id in known for each in self.nodes
        )

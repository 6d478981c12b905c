"""The three shapes of Redis that the harness runs on, each with the faults that only it can have."""

from hantei.store import keys
from tests.support.mishaps import DURABLE, full, hung, killed
from tests.support.relay import RedisRelay
from tests.support.servers import Redis
from tests.support.topologies import Cluster, Watched


class Deployment:
    """A fault is given the storm, and lasts until its players have met it."""

    def kill_redis(self, storm):
        with killed(self.victim(storm)):
            storm.until_more("STORE_UNAVAILABLE")

    def hang_redis(self, storm):
        """What was sent meanwhile is carried out when it wakes, after its sender has given up."""
        with hung(self.victim(storm)):
            storm.until_more("STORE_UNAVAILABLE")

    def flush_scripts(self, storm):
        with self.victim(storm).client() as client:
            client.script_flush()


class OneServer(Deployment):
    def __init__(self, folder, stack):
        self.redis = stack.enter_context(Redis(folder / "redis", *DURABLE))
        self.relay = stack.enter_context(RedisRelay(self.redis.port))
        self.flags = ("--redis", self.relay.url)
        self.faults = [
            self.kill_redis,
            self.flush_scripts,
            self.cut_replies,
            self.fill_redis,
            self.hang_redis,
        ]

    def victim(self, storm):
        return self.redis

    def cut_replies(self, storm):
        self.relay.replies_to_cut = storm.rng.randint(1, 6)
        storm.until(lambda: not self.relay.replies_to_cut, "commits to cut off")

    def fill_redis(self, storm):
        with full(self.redis):
            storm.until_more("STORE_FULL")


class UnderSentinel(Deployment):
    """Nothing is saved to disk, so only `--wait-for-replicas` keeps a move through a failover."""

    def __init__(self, folder, stack):
        self.watched = stack.enter_context(Watched(folder))
        self.flags = ("--redis", self.watched.url, "--wait-for-replicas", 1)
        self.faults = [self.fail_over, self.flush_scripts, self.hang_redis]

    def victim(self, storm):
        return self.watched.primary

    def fail_over(self, storm):
        self.watched.lose_the_primary()
        self.watched.rejoin()


class InACluster(Deployment):
    def __init__(self, folder, stack):
        self.cluster = stack.enter_context(Cluster(folder, durable=True))
        self.flags = ("--redis", self.cluster.url)
        self.faults = [self.kill_redis, self.flush_scripts, self.hang_redis]

    def victim(self, storm):
        """The node of a table that is in play."""
        return self.cluster.holder_of(keys.session(storm.rng.choice(storm.in_play()).id).state)[1]


DEPLOYMENTS = {"single": OneServer, "sentinel": UnderSentinel, "cluster": InACluster}

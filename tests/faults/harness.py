"""Plays through two replicas while things break, then audits every session. `scripts/faults` runs it."""

import itertools
import random
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from pathlib import Path

import click

from hantei.registry import RULESETS
from tests.faults.audit import audit
from tests.faults.players import Player, Tally
from tests.support.mishaps import DURABLE, full, hung, killed
from tests.support.relay import RedisRelay
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.table import API_KEYS, BACKEND_KEY

PLAYERS_A_TABLE = 2
COMMANDS_A_SESSION = 200


class Storm:
    def __init__(self, folder, stack, seed):
        self.redis = stack.enter_context(Redis(folder / "redis", *DURABLE))
        self.relay = stack.enter_context(RedisRelay(self.redis.port))
        flags = ("--redis", self.relay.url, "--api-keys", API_KEYS, "--redis-timeout", 1)
        self.replicas = [stack.enter_context(Hantei(folder, *flags)) for _ in range(2)]
        self.rng, self.tally = random.Random(seed), Tally()
        self.ledgers = []
        self.calm = threading.Event()
        self._players = []
        self._tables = {}
        self._seating = {ruleset: threading.Lock() for ruleset in RULESETS}
        self.faults = [
            self.kill_a_replica,
            self.kill_redis,
            self.flush_scripts,
            self.cut_replies,
            self.fill_redis,
            self.hang_redis,
        ]

    def kill_a_replica(self):
        with killed(self.rng.choice(self.replicas)):
            self._until_more("connections refused or broken")

    def kill_redis(self):
        with killed(self.redis):
            self._until_more("STORE_UNAVAILABLE")

    def flush_scripts(self):
        with self.redis.client() as client:
            client.script_flush()

    def cut_replies(self):
        self.relay.replies_to_cut = self.rng.randint(1, 6)
        self._until(lambda: not self.relay.replies_to_cut, "commits to cut off")

    def fill_redis(self):
        with full(self.redis):
            self._until_more("STORE_FULL")

    def hang_redis(self):
        """What was sent meanwhile is carried out when it wakes, after its sender has given up."""
        with hung(self.redis):
            self._until_more("STORE_UNAVAILABLE")

    def rage(self, commands, between_faults, seconds, on_fault):
        """Play until every fault has struck, and then until the commands or the seconds are used up."""
        deadline = time.monotonic() + seconds
        with ThreadPoolExecutor(len(RULESETS) * PLAYERS_A_TABLE) as pool:
            try:
                for ruleset in [*RULESETS] * PLAYERS_A_TABLE:
                    self._players.append(pool.submit(self._play, ruleset, self._player()))
                for struck, fault in enumerate(itertools.cycle(self.faults)):
                    self._lull(between_faults)
                    enough = self.tally["acknowledged"] >= commands or time.monotonic() > deadline
                    if enough and struck >= len(self.faults):
                        break
                    fault()
                    self.tally.add(fault.__name__.replace("_", " "))
                    on_fault(self.tally)
            finally:
                self.calm.set()
        for player in self._players:
            player.result()

    def audit(self):
        with closing(self._player()) as auditor:
            for ledger in self.ledgers:
                auditor.send(ledger, "gm", "close", {})
                drew = audit(ledger, auditor.read(ledger, "gm", "/export"))
                self.tally.counts.update({"sessions audited": 1, "ruleset commands that drew chance": drew})
            listed, page = [], {"cursor": "0.", "hasMore": True}
            while page["hasMore"]:
                path = f"/api/v1/sessions?after={page['cursor']}"
                _, page = auditor.request("GET", path, {"X-API-Key": BACKEND_KEY})
                listed += [session["id"] for session in page["sessions"]]
        assert sorted(listed) == sorted(ledger.id for ledger in self.ledgers), "a session was lost or doubled"

    def _player(self):
        return Player([each.port for each in self.replicas], random.Random(self.rng.random()), self.tally)

    def _play(self, ruleset, player):
        with closing(player):
            while not self.calm.is_set():
                with self._seating[ruleset]:
                    table = self._tables.get(ruleset)
                    if not table or table.over or len(table.acknowledged) >= COMMANDS_A_SESSION:
                        table = self._tables[ruleset] = player.open_table(ruleset)
                        self.ledgers.append(table)
                player.move(table)

    def _lull(self, commands):
        enough = self.tally["acknowledged"] + commands
        while self.tally["acknowledged"] < enough:
            self._until_more("acknowledged")

    def _until_more(self, name):
        before = self.tally[name]
        self._until(lambda: self.tally[name] > before, name)

    def _until(self, condition, what):
        def met():
            for player in self._players:
                if player.done():
                    player.result()
            return condition()

        wait_until(met, what)


def run(folder, commands, between_faults, seconds, seed, on_fault=lambda tally: None):
    with ExitStack() as stack:
        storm = Storm(folder, stack, seed)
        storm.rage(commands, between_faults, seconds, on_fault)
        storm.audit()
        return storm.tally.counts


@click.command(context_settings={"show_default": True})
@click.option("--commands", type=click.IntRange(1), default=100_000, help="How many to have acknowledged.")
@click.option("--between-faults", type=click.IntRange(10), default=1000, help="Commands between two faults.")
@click.option("--seconds", type=click.IntRange(1), default=3600, help="Stop playing after this long.")
@click.option("--seed", type=int, default=0, help="Seeds the players' choices, though not the races.")
def main(**options):
    """Play through two replicas on loopback while they and Redis fail, then audit every session."""

    def report(tally):
        click.echo(f"{time.monotonic() - began:6.0f} s {tally['acknowledged']:9,} acknowledged", err=True)

    began = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="hantei-faults-") as folder:
        counts = run(Path(folder), **options, on_fault=report)
    for name, count in sorted(counts.items()):
        click.echo(f"{count:9,} {name}")
    click.echo(f"Nothing was lost or doubled, and every journal replays. {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main(prog_name="scripts/faults")

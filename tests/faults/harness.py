"""Plays through two replicas and a worker while things break, then audits. `scripts/faults` runs it."""

import itertools
import random
import tempfile
import threading
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path

import click

from hantei.registry import RULESETS
from tests.faults import background_audit as background
from tests.faults.audit import audit
from tests.faults.deployments import DEPLOYMENTS
from tests.faults.players import BACKEND, Player, Tally
from tests.support.mishaps import killed
from tests.support.receiver import Receiver
from tests.support.servers import Hantei, Worker, wait_until
from tests.support.table import API_KEYS

PLAYERS_A_TABLE = 2
COMMANDS_A_SESSION = 200
PLAYED = [(None, 0), ("DEFAULT", 0), (None, 1), ("BOT", 1)]
"""The kinds of table that people play at: what a timeout does, if there is a clock, and how many bots."""
UNATTENDED = [("DEFAULT", 0), ("BOT", 0), ("DEFAULT", 1), (None, 2)]
"""A duel of each of these kinds is always going on with nobody there, so no command can hide a stall."""
FLAGS = (
    *("--api-keys", API_KEYS, "--redis-timeout", 1),
    *(
        "--max-timeouts-in-a-row",
        background.MOST_TIMEOUTS,
        "--max-bot-moves-in-a-row",
        background.MOST_BOT_MOVES,
    ),
    *(
        "--webhook-networks",
        "127.0.0.1",
        "--webhook-timeout",
        2,
        "--webhook-retry-seconds",
        ",".join("1" * 30),
    ),
)


class Storm:
    def __init__(self, folder, stack, seed, topology):
        store = DEPLOYMENTS[topology](folder, stack)
        self.receiver = stack.enter_context(Receiver())
        flags = (*store.flags, *FLAGS)
        self.replicas = [
            stack.enter_context(Hantei(folder, *flags, work)) for work in ("--background", "--no-background")
        ]
        self.worker = stack.enter_context(Worker(folder, *flags))
        self.rng, self.tally = random.Random(seed), Tally()
        self.ledgers = []
        self.evidence = []
        """For each session that has been audited: its ledger, its moments and its deliveries."""
        self.calm = threading.Event()
        self._players = []
        self._tables = {}
        self._kinds = itertools.cycle(PLAYED)
        self._seating = {ruleset: threading.Lock() for ruleset in RULESETS}
        self.faults = [Storm.kill_a_replica, Storm.kill_the_worker, Storm.fail_deliveries, *store.faults]

    def kill_a_replica(self):
        with killed(self.rng.choice(self.replicas)):
            self.until_more("connections refused or broken")

    def kill_the_worker(self):
        with killed(self.worker):
            pass

    def fail_deliveries(self):
        self.receiver.script += [500] * 10

    def rage(self, commands, between_faults, seconds, on_fault):
        """Play until every fault has struck, and then until the commands or the seconds are used up."""
        deadline = time.monotonic() + seconds
        with closing(self._player()) as backend:
            status, answer = backend.request("POST", "/api/v1/webhooks", BACKEND, {"url": self.receiver.url})
            assert status == 201, answer
        with ThreadPoolExecutor(len(RULESETS) * PLAYERS_A_TABLE + len(UNATTENDED)) as pool:
            try:
                for ruleset in [*RULESETS] * PLAYERS_A_TABLE:
                    self._players.append(pool.submit(self._play, ruleset, self._player()))
                for kind in UNATTENDED:
                    self._players.append(pool.submit(self._host, kind, self._player()))
                for struck, fault in enumerate(itertools.cycle(self.faults)):
                    self._lull(between_faults)
                    enough = self.tally["acknowledged"] >= commands or time.monotonic() > deadline
                    if enough and struck >= len(self.faults):
                        break
                    fault(self)
                    self.tally.add(fault.__name__.replace("_", " "))
                    on_fault(self.tally)
            finally:
                self.calm.set()
        for player in self._players:
            player.result()

    def audit(self):
        counts, replayed = self.tally.counts, []
        with closing(self._player()) as auditor:
            for ledger in self.ledgers:
                wait_until(
                    lambda it=ledger: background.is_at_rest(
                        it, auditor.read(it, "gm"), partial(auditor.suggestions, it)
                    ),
                    f"{ledger.path}: a timeout was missed, or a bot has stalled",
                )
                auditor.send(ledger, "gm", "close", {})
                moments = audit(ledger, auditor.read(ledger, "gm", "/export"))
                drew = sum(
                    bool(each.entry["draws"]) for each in moments[1:] if each.entry["command"] != "roll"
                )
                counts.update({"sessions audited": 1, "ruleset commands that drew chance": drew})
                counts.update(background.audit_moves(ledger, moments))
                replayed.append((ledger, moments))
            listed, page = [], {"cursor": "0.", "hasMore": True}
            while page["hasMore"]:
                _, page = auditor.request("GET", f"/api/v1/sessions?after={page['cursor']}", BACKEND)
                listed += [session["id"] for session in page["sessions"]]
        assert sorted(listed) == sorted(ledger.id for ledger in self.ledgers), "a session was lost or doubled"
        self._audit_notices(replayed)

    def in_play(self):
        return list(self._tables.values())

    def until_more(self, name):
        before = self.tally[name]
        self.until(lambda: self.tally[name] > before, name)

    def until(self, condition, what):
        def met():
            for player in self._players:
                if player.done():
                    player.result()
            return condition()

        wait_until(met, what)

    def _audit_notices(self, replayed):
        deliveries, accepted = defaultdict(list), self.receiver.accepted

        def have_come(ledger, owed):
            while accepted:
                delivery = accepted.pop()
                deliveries[delivery.data["session"]].append(delivery)
            return owed <= background.notices_received(deliveries[ledger.id]).keys()

        for ledger, moments in replayed:
            owed, _ = background.notices_owed(ledger, moments)
            with suppress(AssertionError):  # The audit says which are missing.
                wait_until(lambda ledger=ledger, owed=owed: have_come(ledger, owed))
            self.tally.counts.update(background.audit_notices(ledger, moments, deliveries[ledger.id]))
            self.evidence.append((ledger, moments, deliveries[ledger.id]))

    def _player(self):
        return Player([each.port for each in self.replicas], random.Random(self.rng.random()), self.tally)

    def _play(self, ruleset, player):
        with closing(player):
            while not self.calm.is_set():
                with self._seating[ruleset]:
                    table = self._tables.get(ruleset)
                    if not table or table.over or len(table.acknowledged) >= COMMANDS_A_SESSION:
                        table = self._tables[ruleset] = player.open_table(ruleset, *next(self._kinds))
                        self.ledgers.append(table)
                player.move(table)

    def _host(self, kind, player):
        with closing(player):
            while not self.calm.is_set():
                self.ledgers.append(duel := player.open_table("lost-worlds", *kind))
                while not (self.calm.wait(1) or background.is_at_rest(duel, player.read(duel, "gm"))):
                    pass

    def _lull(self, commands):
        enough = self.tally["acknowledged"] + commands
        while self.tally["acknowledged"] < enough:
            self.until_more("acknowledged")


def run(folder, commands, between_faults, seconds, seed, topology="single", on_fault=lambda tally: None):
    with ExitStack() as stack:
        storm = Storm(folder, stack, seed, topology)
        storm.rage(commands, between_faults, seconds, on_fault)
        storm.audit()
        return storm


@click.command(context_settings={"show_default": True})
@click.option("--commands", type=click.IntRange(1), default=100_000, help="How many to have acknowledged.")
@click.option("--between-faults", type=click.IntRange(10), default=1000, help="Commands between two faults.")
@click.option("--seconds", type=click.IntRange(1), default=3600, help="Stop playing after this long.")
@click.option("--seed", type=int, default=0, help="Seeds the players' choices, though not the races.")
@click.option(
    "--topology", type=click.Choice(list(DEPLOYMENTS)), default="single", help="The shape of Redis."
)
def main(**options):
    """Play through two replicas and a worker on loopback while they and Redis fail, then audit."""

    def report(tally):
        click.echo(f"{time.monotonic() - began:6.0f} s {tally['acknowledged']:9,} acknowledged", err=True)

    began = time.monotonic()
    with tempfile.TemporaryDirectory(prefix="hantei-faults-") as folder:
        counts = run(Path(folder), **options, on_fault=report).tally.counts
    for name, count in sorted(counts.items()):
        click.echo(f"{count:9,} {name}")
    click.echo(f"Nothing was lost or doubled, and every journal replays. {time.monotonic() - began:.0f} s.")


if __name__ == "__main__":
    main(prog_name="scripts/faults")

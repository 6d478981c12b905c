"""Clients that do as the docs say: each request is sent again, under its key, until it is answered."""

import http.client
import json
import threading
import time
import uuid
from collections import Counter
from dataclasses import dataclass, field

from tests.faults.background_audit import CLOCK_SECONDS
from tests.support.servers import PATIENCE
from tests.support.table import BACKEND_KEY

BACKEND = {"X-API-Key": BACKEND_KEY}
MIX = ["note"] * 4 + ["roll"] * 4 + ["game"]
"""Finding a legal move in a game costs many times what the command does."""
DEAF = 0.01
"""The share of commands whose answer the client hangs up on."""


@dataclass
class Acknowledged:
    seat: str
    command: str
    revision: int
    events: list


@dataclass
class Ledger:
    """A session, and what its players were told had happened in it."""

    ruleset: str
    id: str
    tokens: dict
    """Of the seats that people play."""
    on_timeout: str | None = None
    """None without a clock."""
    bots: tuple = ()
    acknowledged: list = field(default_factory=list)
    over: bool = False

    @property
    def path(self):
        return f"/api/v1/{self.ruleset}/sessions/{self.id}"


class Tally:
    def __init__(self):
        self.counts = Counter()
        self._lock = threading.Lock()

    def add(self, name):
        with self._lock:
            self.counts[name] += 1

    def __getitem__(self, name):
        return self.counts[name]


class Player:
    def __init__(self, ports, rng, tally):
        self._connections = [http.client.HTTPConnection("127.0.0.1", port, PATIENCE) for port in ports]
        self._rng, self._tally = rng, tally

    def close(self):
        for connection in self._connections:
            connection.close()

    def open_table(self, ruleset, on_timeout=None, bots=0):
        """`bots` is how many of the players' seats the computer takes."""
        clock = {"clock": {"seconds": CLOCK_SECONDS, "onTimeout": on_timeout}} if on_timeout else {}
        status, created = self.request(
            "POST", f"/api/v1/{ruleset}/sessions", BACKEND, {"demo": True, **clock}
        )
        assert status == 201, created
        seats = {seat["id"]: seat["token"] for seat in created["seats"]}
        tokens = {"gm": created["token"]} | dict(list(seats.items())[bots:])
        table = Ledger(ruleset, created["id"], tokens, on_timeout, tuple(seats)[:bots])
        for seat in table.bots:
            status, answer = self.request("PUT", f"{table.path}/seats/{seat}/bot", BACKEND, {"level": "EASY"})
            assert status == 200, answer
        return table

    def move(self, table):
        seat = self._rng.choice(list(table.tokens))
        match self._rng.choice(MIX):
            case "note":
                self.send(table, seat, "note", {"text": str(uuid.uuid4())})
            case "roll":
                self.send(table, seat, "roll", {"command": "3D100"})
            case "game":
                self._move_the_game_on(table, seat)

    def send(self, table, seat, command, body):
        path = "/close" if command == "close" else f"/commands/{command}"
        status, answer = self.request("POST", table.path + path, _as(table, seat), body)
        if status == 200:
            table.acknowledged.append(Acknowledged(seat, command, answer["revision"], answer["events"]))
            self._tally.add("acknowledged")
            if answer["replayed"]:
                self._tally.add("acknowledged as a replay")
        else:
            # The other player at the table can get in first, and make nonsense of a move but never of a note.
            assert status in (403, 404, 409, 422), answer
            assert command not in ("note", "roll", "close"), answer
            self._tally.add("refused by the rules")

    def read(self, table, seat, path=""):
        status, answer = self.request("GET", table.path + path, _as(table, seat))
        assert status == 200, answer
        return answer

    def suggestions(self, table, seat):
        path = f"{table.path}/suggestions?level=EASY"
        status, answer = self.request("GET", path, BACKEND | {"X-Seat": seat})
        assert status == 200, answer
        return answer["suggestions"]

    def request(self, method, path, headers, body=None):
        headers = headers | {"Idempotency-Key": str(uuid.uuid4())}
        deadline = time.monotonic() + 3 * PATIENCE
        while time.monotonic() < deadline:
            connection = self._rng.choice(self._connections)
            try:
                connection.request(method, path, None if body is None else json.dumps(body).encode(), headers)
                if method == "POST" and self._rng.random() < DEAF:
                    connection.sock.recv(1)
                    connection.close()
                    self._tally.add("answers hung up on")
                    continue
                response = connection.getresponse()
                answer = json.loads(response.read())
            except (OSError, http.client.HTTPException):
                connection.close()
                self._tally.add("connections refused or broken")
                time.sleep(0.02)
                continue
            if response.status < 400 or not answer["retryable"]:
                return response.status, answer
            self._tally.add(answer["code"])
            time.sleep(0.05)
        raise AssertionError(f"{method} {path} was never answered")

    def _move_the_game_on(self, table, anyone):
        undoes = not table.bots and self._rng.random() < 0.2  # After an undo, bots wait for 20 seconds.
        awaited = [wait["seat"] for wait in self.read(table, "gm")["waitingFor"] if not wait["optional"]]
        for seat in [each for each in awaited if each in table.tokens][:1] or [anyone, *table.tokens]:
            actions = [
                action
                for action in self.read(table, seat, "/actions")["actions"]
                if action["allowed"] and action["command"] != "remove-character"
                if not action["aside"] or (action["command"] == "undo" and undoes)
            ]
            if actions:
                action = self._rng.choice([each for each in actions if each["step"]] or actions)
                return self.send(table, seat, action["command"], action["example"])
        table.over = not awaited
        return None


def _as(table, seat):
    return {"Authorization": f"Bearer {table.tokens[seat]}"}

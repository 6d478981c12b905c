"""One use of each dependency, through real servers. `scripts/test-lowest` runs it on the lowest versions."""

import json
import sys

import pytest

from tests.support.servers import Hantei
from tests.support.table import Table, ok
from tests.support.transports import TRANSPORTS

HANTEI = (sys.executable, "-m", "hantei")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("smoke")
    with Hantei(folder, "--data-dir", folder / "data", program=HANTEI) as server:
        yield server
    assert server.process.returncode == 0
    assert '"level":"error"' not in server.output


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_a_command_reaches_a_stream_and_is_undone(server, transport):
    table = Table.open(server, "magic-circle", demo=True)
    with TRANSPORTS[transport](table, "seat-1") as stream:
        table.play("gm", "note", {"text": "判定。" * 200})
        assert stream.next_notes(1) == ["判定。" * 200]
    assert table.play("gm", "undo")["revision"] == 2


def test_forms_and_their_encodings(server):
    book = ok(server.http.get("/api/v1/lost-worlds/books/swordsman")) | {"name": "剣の達人"}
    sent = json.dumps(book, ensure_ascii=False).encode("cp932")
    assert ok(server.http.post("/api/v1/lost-worlds/books", files={"book": sent}))["name"] == "剣の達人"
    rolled = ok(server.http.post("/v2/game_system/DiceBot/roll", data={"command": "2D1"}))
    assert rolled["text"].endswith(" 2")


def test_the_contracts_and_the_metrics(server):
    assert ok(server.http.get("/openapi.json"))["paths"]
    assert ok(server.http.get("/introspection.json"))["data"]["__schema"]["types"]
    assert "hantei_workers 1.0" in server.http.get("/metrics").text


def test_a_server_in_memory_that_relays_dice_to_another(server, tmp_path):
    with Hantei(tmp_path, "--memory", "--dice-upstream", server.url, program=HANTEI) as second:
        assert Table.open(second, "magic-circle").play("gm", "note", {"text": "Hello."})["revision"] == 1
        assert ok(second.http.get("/v2/game_system")) == ok(server.http.get("/v2/game_system"))

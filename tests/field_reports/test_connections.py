"""Reports of a move that was lost, doubled or late between clients and servers."""

import json
import socket
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.servers import Hantei, wait_until
from tests.support.table import Table, bearer, long_key, ok, refused
from tests.support.transports import CUT, TRANSPORTS, cursors

every_transport = pytest.mark.parametrize("transport", TRANSPORTS.values(), ids=TRANSPORTS)


def test_duellists_who_seal_at_once_through_different_replicas_both_succeed(hantei, replica):
    """boardgame.io 828: of simultaneous moves, all but one were dropped as stale."""
    together = threading.Barrier(2)

    def seal(duel, seat, server):
        move = duel.allowed(seat, "seal-move")[0]["example"]
        together.wait()
        return duel.play(seat, "seal-move", move, via=server)["revision"]

    with ThreadPoolExecutor(2) as pool:
        for _ in range(8):
            duel = Table.open(hantei, "lost-worlds", demo=True)
            assert sorted(pool.map(seal, [duel] * 2, ["seat-1", "seat-2"], [hantei, replica])) == [1, 2]
            revealed = [event for event in duel.events("gm") if event["type"] == "MoveRevealed"]
            assert [(event["name"], event["revision"]) for event in revealed] == [("Kaya", 2), ("Gensai", 2)]


def test_players_on_a_replica_that_stops_resume_on_another(duel, hantei, redis_server, tmp_path):
    """boardgame.io 534: players on different servers."""
    rest, sse, websocket = TRANSPORTS.values()
    with (
        Hantei(tmp_path, "--redis", redis_server.url) as leaving,
        rest(duel, "seat-2", via=leaving) as one,
        sse(duel, "seat-2", via=leaving) as two,
        websocket(duel, "seat-2", via=leaving) as three,
    ):
        duel.play_example("seat-1", "seal-move")
        for stream in (one, two, three):
            assert stream.catch_up()[-1]["text"] == "Kaya is ready."
        leaving.stop()
        assert one.read_to_the_end() == two.read_to_the_end() == "SHUTTING_DOWN"
        assert three.read_to_the_end() == CUT

    duel.play_example("seat-2", "seal-move")
    for stream in (one, two, three):
        with type(stream)(duel, "seat-2", via=hantei, after=stream.cursor) as resumed:
            assert cursors(stream.events + resumed.catch_up()) == cursors(duel.events("seat-2"))


@every_transport
def test_a_refresh_while_the_old_socket_is_open_gets_what_it_missed_once(duel, transport):
    """Colyseus 424: a refresh raced with the disconnect."""
    old = transport(duel, "seat-2")
    with old:
        duel.play_example("seat-1", "seal-move")
        with transport(duel, "seat-2", after=old.cursor) as new:
            old.close()
            duel.play_example("seat-2", "seal-move")
            assert cursors(old.events + new.catch_up()) == cursors(duel.events("seat-2"))


@every_transport
def test_only_a_seats_present_token_is_a_credential(duel, hantei, transport):
    """Colyseus 354 and 455: a public id worked as a credential, and an empty one joined."""
    another = Table.open(hantei, "lost-worlds", demo=True)
    for headers, code in [
        (bearer("seat-1"), "BAD_TOKEN"),
        (bearer(duel.id), "BAD_TOKEN"),
        (bearer(another.tokens["seat-1"]), "BAD_TOKEN"),
        ({"Authorization": "Bearer"}, "TOKEN_REQUIRED"),
        ({"X-Seat": "seat-1"}, "TOKEN_REQUIRED"),
    ]:
        assert refused(hantei.http.get(duel.path, headers=headers)) == (401, code)
        with transport(duel, headers=headers) as stream:
            assert (stream.read_to_the_end(), stream.frames) == (code, [])

    with transport(duel, "seat-1") as stream:
        duel.tokens["seat-1"] = ok(duel.request("gm", "POST", "/seats/seat-1/token"))["token"]
        duel.play_example("seat-1", "seal-move")
        assert (stream.read_to_the_end(), len(stream.frames)) == ("BAD_TOKEN", 1)


def test_a_write_on_one_replica_is_read_at_once_on_another(hantei, replica):
    """Avrae 781: status lagged a change."""
    table = Table.open(hantei, "ninja-three-way", demo=True)
    for value, (writer, reader) in enumerate([(hantei, replica), (replica, hantei)] * 10, 1):
        correction = {"character": "character-1", "field": "EMERGENCY_DICE", "value": value + 1}
        table.play("gm", "correct", correction, via=writer)
        assert table.get("seat-2", via=reader)["view"]["characters"][0]["emergencyDice"] == value + 1


def test_a_draw_whose_answer_was_lost_is_the_same_card_on_another_replica(party, hantei, replica):
    """discord-bcdicebot retries a roll blindly, up to five times."""
    key, draw, before = long_key(), party.allowed("seat-1", "draw-card")[0]["example"], party.get("gm")
    body = json.dumps(draw)
    with socket.create_connection(("127.0.0.1", hantei.port)) as never_read:
        never_read.sendall(
            f"POST {party.path}/commands/draw-card HTTP/1.1\r\nHost: hantei\r\nIdempotency-Key: {key}\r\n"
            f"Authorization: Bearer {party.tokens['seat-1']}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        wait_until(lambda: party.get("gm")["revision"] > before["revision"], "the draw")

    for _ in range(5):
        answer = party.play("seat-1", "draw-card", draw, key=key, via=replica)
        assert (answer["replayed"], answer["revision"]) == (True, before["revision"] + 1)
        assert answer["events"][-1]["cards"] == ["DJ"]
        assert answer["view"]["characters"][0]["handSize"] == 6
    assert party.get("gm")["view"]["table"]["scriptLeft"]["cards"] == 1
    other = party.send("seat-1", "draw-card", draw | {"character": "character-2"}, key=key, via=replica)
    assert refused(other) == (422, "IDEMPOTENCY_KEY_REUSED")

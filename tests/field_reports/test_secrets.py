"""Reports of a secret that got out."""

import base64
import hashlib
import json
import re

import pytest

from tests.support.table import Table, ok
from tests.support.transports import TRANSPORTS, RestStream

SEED = "a seed that nobody else knows"
OTHERS_CARDS = [f"{suit}{rank}" for suit in "HDC" for rank in range(3, 10)][:20]
"""For the other three hands, and the master's."""


def deal(server, aldos_hand, then=()):
    """A PBC table at which only Aldo, `seat-1`, has spades."""
    script = {"cards": [*aldos_hand, *OTHERS_CARDS, *then]}
    table = Table.open(server, "sword-world-pbc", demo=True, seed=SEED, script=script)
    table.play_example("gm", "end-scenario")
    table.play_example("gm", "start-scenario")
    return table


def all_that_is_read(table, seat, *requests):
    """Every read, with its ETag checked to say no more than its body, less the session's id and times."""
    responses = [
        table.request(seat, "GET", path) for path in ("", "/actions", "/events", "/seats", "/export")
    ]
    for response in responses:
        assert response.headers["etag"] == f'W/"{hashlib.sha256(response.content).hexdigest()[:32]}"'
    responses += [table.request(seat, "POST", path, json=body) for path, body in requests]
    with RestStream(table, seat) as stream:
        read = [(response.status_code, response.json()) for response in responses], stream.frames
    text = json.dumps(read, indent=1, ensure_ascii=False).replace(table.id, "ID")
    return re.sub(r"\d{4}-\d\d-\d\dT[\d:.]+Z?", "TIME", text).splitlines()


@pytest.mark.parametrize("transport", TRANSPORTS)
def test_the_opening_deal_is_in_no_other_seats_history_export_or_subscription(hantei, transport):
    """boardgame.io 1159: the opening state went out unfiltered."""
    table = Table.open(hantei, "sword-world-pbc", demo=True, seed=SEED)
    hands = {
        seat: {held["card"] for held in table.get(seat)["view"]["characters"][place]["hand"]}
        for place, seat in enumerate(["seat-1", "seat-2"])
    }
    secret = hashlib.sha256(f"seed:{SEED}".encode()).digest()
    assert hashlib.sha256(secret).hexdigest() == table.created["secretHash"]
    secrets = [SEED, secret.hex(), base64.b64encode(secret).decode(), table.tokens["seat-1"]]

    for seat, hand in hands.items():
        with TRANSPORTS[transport](table, seat, selection=None) as stream:
            reads = [table.events(seat), table.get(seat, "/export"), stream.frames]
        for text in map(json.dumps, reads):
            assert set(re.findall(r'"([SHDC](?:\d+|J|Q)|ACE)"', text)) == hand
            assert not any(each in text for each in secrets if seat == "seat-2")
    assert hands["seat-1"] - hands["seat-2"]


def test_two_tables_that_differ_in_one_seats_cards_look_the_same_to_another_even_after_an_undo(hantei):
    """boardgame.io 399: secrets survived in undo history."""

    def seen_by_each(hand, drawn):
        table = deal(hantei, hand, then=[drawn])
        table.play("gm", "call-check", {"character": "character-1", "byLevel": True, "ability": "MIND"})
        step = table.get("gm")["waitingFor"][0]["step"]
        table.play_example("seat-1", "draw-card")
        table.play("gm", "undo")
        requests = [
            *(
                ("/queries/my-check-odds", {"character": who, "baseValue": 3, "targetValue": 12})
                for who in ("character-1", "character-2")
            ),
            *(
                ("/commands/play-cards", {"step": step, "character": who, "cards": [card]})
                for who in ("character-1", "character-2")
                for card in ("SQ", "S3")
            ),
        ]
        return all_that_is_read(table, "seat-2", *requests), all_that_is_read(table, "seat-1")

    brina, aldo = seen_by_each(["SQ", "SJ", "S10", "ACE", "ACE"], drawn="S9")
    other_brina, other_aldo = seen_by_each(["S3", "S4", "S5", "S6", "S7"], drawn="S8")
    assert brina == other_brina
    assert aldo != other_aldo


@pytest.mark.parametrize("onlooker", ["seat-2", "gm"])
def test_of_move_70_sealed_with_a_conversion_others_learn_only_that_the_fighter_is_ready(hantei, onlooker):
    """boardgame.io 227: the log exposed a move's arguments."""
    converted, plain = (Table.open(hantei, "lost-worlds", demo=True) for _ in range(2))
    before = converted.get(onlooker)["cursor"]
    answer = converted.play_example("seat-1", "seal-move", move=70, card="full-cast")
    plain.play_example("seat-1", "seal-move", move=62)

    assert answer["view"]["characters"][0]["sealedMove"] == {"move": 70, "card": "full-cast", "escape": False}
    assert [event["text"] for event in converted.events(onlooker, after=before)] == ["Kaya is ready."]
    one, other = (
        [line for line in all_that_is_read(table, onlooker) if "secretHash" not in line]
        for table in (converted, plain)
    )
    assert one == other


def test_a_player_cannot_undo_past_a_draw_and_the_gms_undo_is_public(party):
    """Terraforming Mars 4317: undo let players look at the deck."""
    party.play_example("seat-1", "draw-card")
    assert party.send("seat-1", "undo").json()["code"] == "CANNOT_TAKE_BACK"

    undone = party.play("gm", "undo")
    assert party.events("seat-2")[-1]["type"] == "Undone"
    assert party.events("seat-2")[-1]["revisions"] == [undone["revision"] - 1]
    received = party.play_example("seat-1", "draw-card")["events"][-1]
    assert received["cards"] == ["C4"], "the card that was seen is not the one that comes next"


def test_a_player_cannot_undo_past_a_reveal(duel):
    """Terraforming Mars 4317, where what is learnt is the opponent's move."""
    duel.play_example("seat-1", "seal-move")
    ok(duel.send("seat-1", "undo"))
    duel.play_example("seat-1", "seal-move")
    duel.play_example("seat-2", "seal-move")
    for seat in ("seat-1", "seat-2"):
        assert duel.send(seat, "undo").json()["code"] == "CANNOT_TAKE_BACK"

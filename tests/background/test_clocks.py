"""Clocks on running servers. A clock that is to run out has a second, and one that is not has an hour."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import pytest

from hantei.store import keys
from tests.support.live import frames
from tests.support.probes import ask
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.stores import hantei_command, sweep
from tests.support.table import BACKEND_KEY, Table, bearer, long_key, ok, refused

HOUR = 3600


def betting(server, **clock):
    table = Table.open(server, "cho-han", demo=True, **({"clock": clock} if clock else {}))
    table.play("gm", "shake-cup")
    return table


def set_clock(table, seat="gm", **changes):
    return table.request(seat, "PUT", "/clock", json=changes)


def allowed_seconds(table):
    return [
        (datetime.fromisoformat(wait["deadline"]) - datetime.fromisoformat(wait["since"])).total_seconds()
        for wait in table.get("gm")["waitingFor"]
    ]


def told(table, *types):
    return [event for event in table.events("gm") if event["type"] in types]


def settled(table):
    wait_until(lambda: not table.get("gm")["waitingFor"], "the timeouts")


def test_without_a_clock_a_wait_has_only_its_beginning(hantei, redis_server):
    table = betting(hantei)
    session = table.get("seat-1")
    assert session["clock"] is None
    assert [(wait["since"] >= session["createdAt"], wait["deadline"]) for wait in session["waitingFor"]] == [
        (True, None)
    ] * 2
    assert "clock" not in table.play("gm", "note", {"text": "Well?"})
    assert not redis_server.client().hexists(keys.session(table.id).state, "alarm")


def test_a_note_does_not_reset_a_deadline(hantei):
    table = betting(hantei, seconds=HOUR)
    before = table.get("gm")["waitingFor"]
    answer = table.play("seat-1", "note", {"text": "Let me think."})
    assert table.get("gm")["waitingFor"] == before
    assert allowed_seconds(table) == [HOUR, HOUR]
    assert [each["deadline"] for each in answer["clock"]["countdowns"]] == [
        each["deadline"] for each in before
    ]


def test_graphql_the_stream_and_the_list_show_the_same_deadline(hantei):
    backend = {"X-API-Key": BACKEND_KEY}
    table = Table.open(hantei, "lost-worlds", backend, demo=True, clock={"seconds": HOUR, "bankSeconds": 60})
    session = table.get("seat-1")
    deadline = session["waitingFor"][0]["deadline"]
    query = f'{{ lostWorldsSession(id: "{table.id}") {{ waitingFor {{ deadline }} clock {{ seconds }} }} }}'
    read = ask(hantei, query, backend).json()["data"]["lostWorldsSession"]
    assert (read["waitingFor"][0]["deadline"], read["clock"]) == (deadline, {"seconds": HOUR})
    with hantei.http.stream("GET", table.path + "/stream", headers=bearer(table.tokens["seat-1"])) as stream:
        clock = next(frames(stream))["clock"]
    assert clock["countdowns"][0]["deadline"] == deadline
    assert {bank["secondsLeft"] for bank in clock["banks"]} == {60}
    since = {"changedSince": session["createdAt"], "limit": 200}
    listed = ok(hantei.http.get("/api/v1/sessions", headers=backend, params=since))["sessions"]
    assert [each["waitingFor"][0]["deadline"] for each in listed if each["id"] == table.id] == [deadline]


def test_the_default_move_is_made_for_an_absentee(hantei):
    table = betting(hantei)
    table.play_example("seat-1", "place-bet", call="HAN", stake=7)
    ok(set_clock(table, seconds=1))
    settled(table)
    (timeout,) = told(table, "TimedOut")
    assert (timeout["seat"], timeout["onTimeout"], timeout["byClock"]) == ("seat-2", "DEFAULT", True)
    assert [event["bet"]["stake"] for event in told(table, "BetSettled")] == [7, 1]


def test_an_absentee_forfeits_a_duel_and_the_export_verifies(hantei, tmp_path):
    table = Table.open(hantei, "lost-worlds", demo=True)
    while actions := [each for each in table.allowed("seat-1") if each["step"]]:
        table.play("seat-1", actions[0]["command"], actions[0]["example"])
    ok(set_clock(table, seconds=1, onTimeout="FORFEIT"))
    outcome = wait_until(lambda: table.get("seat-2")["view"]["table"]["outcome"], "the forfeit")
    assert outcome == {"winners": ["character-1"], "losers": ["character-2"]}
    ok(table.request("gm", "POST", "/close"))
    (tmp_path / "duel.json").write_text(json.dumps(table.get("gm", "/export")))
    assert hantei_command("verify", tmp_path / "duel.json").exit_code == 0


def test_a_game_that_cannot_be_lost_takes_no_forfeit(hantei):
    clock = {"seconds": 5, "onTimeout": "FORFEIT"}
    assert refused(hantei.http.post("/api/v1/cho-han/sessions", json={"clock": clock}))[1] == "NO_FORFEIT"
    assert refused(set_clock(betting(hantei), **clock))[1] == "NO_FORFEIT"


@pytest.mark.parametrize("seconds", [0, 30 * 86400 + 1])
def test_a_move_has_from_a_second_to_thirty_days(hantei, seconds):
    assert refused(set_clock(betting(hantei), seconds=seconds))[1] == "INVALID_INPUT"


def test_the_gm_extends_pauses_and_removes_the_clock(hantei):
    table = betting(hantei, seconds=HOUR)
    key = long_key()
    for _ in range(2):
        ok(table.request("gm", "POST", "/clock/extensions", json={"seconds": 90, "seat": "seat-2"}, key=key))
    assert allowed_seconds(table) == [HOUR, HOUR + 90]
    assert refused(set_clock(table, "seat-1", paused=True)) == (403, "ROLE_NOT_ALLOWED")
    paused = ok(set_clock(table, paused=True))["clock"]
    assert paused["seconds"] == HOUR
    assert table.get("seat-1")["clock"] == paused
    assert [wait["deadline"] for wait in table.get("gm")["waitingFor"]] == [None, None]
    ok(table.request("gm", "DELETE", "/clock"))
    assert refused(set_clock(table, paused=False))[1] == "NO_CLOCK"
    assert [event["text"] for event in table.events("seat-1")[-3:]] == [
        "The time for Ichi is extended by 90 seconds.",
        "The clock is paused.",
        "There is no longer a clock.",
    ]


def test_neither_a_paused_nor_a_closed_table_times_out(hantei):
    paused, closed = betting(hantei, seconds=1, paused=True), betting(hantei, seconds=HOUR)
    ok(closed.request("gm", "POST", "/close"))
    settled(betting(hantei, seconds=1))
    assert told(paused, "TimedOut") == []
    assert [wait["deadline"] for wait in closed.get("gm")["waitingFor"]] == [None, None]
    ok(set_clock(paused, paused=False))
    settled(paused)


def test_of_a_move_and_its_timeout_on_two_replicas_exactly_one_lands(hantei, replica):
    def race(lateness):
        table = betting(hantei)
        bet = table.allowed("seat-1", "place-bet")[0]["example"] | {"stake": 5}
        table.play_example("seat-2", "place-bet")
        ok(set_clock(table, seconds=1))
        time.sleep(1 + lateness)
        landed = table.send("seat-1", "place-bet", bet, via=replica).is_success
        settled(table)
        stakes = [event["bet"]["stake"] for event in told(table, "BetSettled")]
        assert (stakes, len(told(table, "TimedOut"))) == (([5, 1], 0) if landed else ([1, 1], 1))

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(race, [step / 100 for step in range(-3, 9)]))


def test_an_alarm_that_the_index_has_lost_is_put_back(tmp_path):
    with (
        Redis(tmp_path / "redis") as redis,
        Hantei(tmp_path, "--redis", redis.url, "--no-background", games="cho-han,lost-worlds") as server,
    ):
        table = betting(server, seconds=1)
        store = redis.client()
        (alarm,) = store.zrange(keys.alarms(0), 0, -1)
        store.delete(keys.alarms(0))
        sweep(redis.url)
        assert store.zrange(keys.alarms(0), 0, -1) == [alarm]

        # The deadline passes with no worker running, which is an outage.
        wait_until(lambda: table.get("gm")["clock"]["countdowns"][0]["secondsLeft"] == 0)
        with Hantei(tmp_path, "--redis", redis.url, games="cho-han,lost-worlds"):
            settled(table)
            types = [event["type"] for event in told(table, "GraceGiven", "TimedOut")]
            assert (types[0], types.count("TimedOut")) == ("GraceGiven", 2)
            wait_until(lambda: not store.exists(keys.alarms(0)), "the index to empty")


def test_in_memory_an_abandoned_table_pauses_itself(tmp_path):
    with Hantei(tmp_path, "--memory", "--max-timeouts-in-a-row", "3", games="cho-han,lost-worlds") as server:
        table = Table.open(server, "lost-worlds", demo=True, clock={"seconds": 1})
        wait_until(lambda: table.get("gm")["clock"]["paused"], "the pause")
        assert [event["type"] for event in told(table, "TimedOut", "TableAbandoned")] == [
            *["TimedOut"] * 3,
            "TableAbandoned",
        ]

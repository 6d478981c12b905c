"""Bot seats and suggestions, on running servers and in process."""

import json
from dataclasses import replace

import pytest

import hantei as library
from hantei.kernel import Bot, Refused
from tests.support.probes import ask
from tests.support.rulesets import ALL_RULESETS
from tests.support.servers import Hantei, Redis, wait_until
from tests.support.stores import hantei_command
from tests.support.table import Table, bearer, ok, refused


def set_bot(table, seat, level, by="gm"):
    return table.request(by, "PUT", f"/seats/{seat}/bot", json={"level": level})


def awaited(table):
    return [wait["seat"] for wait in table.get("gm")["waitingFor"]]


def bets(table):
    return [(each["name"], each["bet"]) for each in table.events("gm") if each["type"] == "BetSettled"]


def against_a_bot(server, level="NORMAL", **body):
    table = Table.open(server, "cho-han", demo=True, **body)
    ok(set_bot(table, "seat-2", level))
    table.play("gm", "shake-cup")
    return table


def let_a_bot_move(server):
    """By then the worker has had its chance at any other table."""
    table = against_a_bot(server)
    wait_until(lambda: awaited(table) == ["seat-1"], "the bot")
    return table


def test_a_bot_moves_once_as_its_seat_and_everyone_sees_that_it_is_one(hantei, replica):
    table = let_a_bot_move(hantei)
    seen = table.get("seat-1")["view"]
    assert [seat["bot"] for seat in seen["table"]["seats"]] == [None, None, "NORMAL"]
    assert seen["gamblers"][1]["bet"] is None
    table.play_example("seat-1", "place-bet")
    assert [event["actor"] for event in table.events("gm") if event["type"] == "BetSealed"] == [
        "seat-2",
        "seat-1",
    ]
    assert bets(table)[1][1]["stake"] == 10 // 5


def test_a_seat_is_added_as_a_bot_but_not_a_spectator(hantei):
    table = Table.open(hantei, "cho-han")
    table.play("gm", "add-gambler", {"name": "Robo", "seat": table.add_seat("Robo", bot="EASY")})
    table.play("gm", "shake-cup")
    wait_until(lambda: bets(table), "the bot")
    watching = {"name": "Eye", "role": "SPECTATOR", "bot": "EASY"}
    assert refused(table.request("gm", "POST", "/seats", json=watching))[1] == "INVALID_INPUT"


def test_a_player_hands_over_and_takes_back_only_their_own_seat(hantei):
    table = Table.open(hantei, "cho-han", demo=True)
    assert refused(set_bot(table, "seat-2", "EASY", by="seat-1")) == (403, "ROLE_NOT_ALLOWED")
    ok(set_bot(table, "seat-1", "EASY", by="seat-1"))
    ok(set_bot(table, "seat-1", None, by="seat-1"))
    table.play("gm", "shake-cup")
    let_a_bot_move(hantei)
    assert awaited(table) == ["seat-1", "seat-2"]


def test_after_an_undo_a_bot_waits_for_someone_else_to_move(hantei):
    table = let_a_bot_move(hantei)
    table.play("gm", "undo")
    table.play("gm", "note", {"text": "One moment."})
    let_a_bot_move(hantei)
    assert awaited(table) == ["seat-1", "seat-2"]
    table.play_example("seat-1", "place-bet")
    wait_until(lambda: bets(table), "the bot")


def test_a_bot_that_waits_after_an_undo_does_not_forfeit(hantei):
    table = Table.open(hantei, "lost-worlds", demo=True)
    ok(set_bot(table, "seat-2", "EASY"))
    wait_until(lambda: awaited(table) == ["seat-1"], "the bot")
    ok(table.request("gm", "PUT", "/clock", json={"seconds": 1, "onTimeout": "FORFEIT", "paused": True}))
    ok(table.request("gm", "POST", "/clock/extensions", json={"seconds": 3600, "seat": "seat-1"}))
    table.play("gm", "undo")
    ok(table.request("gm", "PUT", "/clock", json={"paused": False}))
    wait_until(lambda: awaited(table) != ["seat-1", "seat-2"], "the timeout")
    assert (awaited(table), table.get("gm")["view"]["table"]["outcome"]) == (["seat-1"], None)


def test_a_level_that_is_left_out_or_a_seat_that_is_not_there_changes_nothing(hantei):
    table = against_a_bot(hantei)
    assert refused(table.request("gm", "PUT", "/seats/seat-2/bot", json={})) == (422, "INVALID_INPUT")
    assert refused(set_bot(table, "Ren", "HARD")) == (404, "UNKNOWN_SEAT")


def test_a_test_sessions_bot_plays_alike_on_a_server_and_in_process(hantei):
    table = against_a_bot(hantei, "EASY", seed=7)
    local = library.open_table(ALL_RULESETS["cho-han"], demo=True, seed=7)
    local.set_bot("seat-2", "EASY")
    local.play("gm", "shake-cup")
    assert local.play_bots() == 1
    served = wait_until(lambda: table.get("seat-2")["view"]["gamblers"][1]["bet"], "the bot")
    own = local.view("seat-2").gamblers[1].bet
    assert served == {"call": own.call, "stake": own.stake}


def test_real_sessions_bots_do_not_all_play_alike():
    def bet():
        table = library.open_table(ALL_RULESETS["cho-han"], demo=True)
        table.set_bot("seat-2", "EASY")
        table.play("gm", "shake-cup")
        table.play_bots()
        return repr(table.view("seat-2").gamblers[1].bet)

    assert len({bet() for _ in range(20)}) > 1  # 20 bets are as likely, so this fails once in 20¹⁹.


def test_a_clock_has_the_bot_move_for_an_absentee(hantei):
    table = Table.open(hantei, "cho-han", demo=True, clock={"seconds": 1, "onTimeout": "BOT"})
    table.play("gm", "shake-cup")
    assert [bet["stake"] for _, bet in wait_until(lambda: bets(table), "the timeouts")] == [2, 2]


def test_a_bot_moves_where_real_dice_are_required(hantei):
    table = against_a_bot(hantei, realDice="REQUIRED")
    ok(set_bot(table, "seat-1", "NORMAL"))
    wait_until(lambda: bets(table), "the bots")


def test_two_bots_fight_a_duel_out_and_its_export_verifies(tmp_path):
    with Hantei(tmp_path, "--memory", "--bot-move-seconds", "0.001", games="cho-han,lost-worlds") as server:
        table = Table.open(server, "lost-worlds", demo=True, seed=1)
        for seat in ("seat-1", "seat-2"):
            ok(set_bot(table, seat, "EASY"))
        wait_until(lambda: table.get("gm")["view"]["table"]["outcome"], "the duel")
        (tmp_path / "duel.json").write_text(json.dumps(table.get("gm", "/export")))
    assert hantei_command("verify", tmp_path / "duel.json").exit_code == 0


def test_bots_alone_stop_until_a_person_is_back_and_outlive_their_server(tmp_path):
    flags = ("--max-bot-moves-in-a-row", "1")
    with Redis(tmp_path / "redis") as redis:
        with Hantei(tmp_path, "--redis", redis.url, "--no-background", games="cho-han,lost-worlds") as first:
            table = Table.open(first, "lost-worlds", demo=True, seed=1)
            for seat in ("seat-1", "seat-2"):
                ok(set_bot(table, seat, "EASY"))
            first.kill()
        with Hantei(tmp_path, "--redis", redis.url, *flags, games="cho-han,lost-worlds") as table.server:
            wait_until(lambda: not redis.client().exists("hantei:alarms:0"), "the bots to stop")
            assert table.get("gm")["revision"] == 2 + 1
            table.play("gm", "note", {"text": "Go on."})
            wait_until(lambda: not redis.client().exists("hantei:alarms:0"), "the bots to stop")
            assert table.get("gm")["revision"] == 2 + 1 + 1 + 1


def test_suggestions_have_weights_reasons_and_inputs_that_are_accepted(hantei):
    table = Table.open(hantei, "cho-han", demo=True)
    assert table.get("seat-1", "/suggestions")["suggestions"] == []
    table.play("gm", "shake-cup")
    advice = table.get("seat-1", "/suggestions", headers={"Accept-Language": "ja"})["suggestions"]
    assert [(each["input"]["call"], each["weight"]) for each in advice] == [("CHO", 0.5), ("HAN", 0.5)]
    assert advice[0]["reason"] == "丁も半も、確率は2分の1です。"
    query = f'{{ choHanSuggestions(session: "{table.id}") {{ suggestions {{ input }} }} }}'
    by_graphql = ask(hantei, query, bearer(table.tokens["seat-1"])).json()["data"]["choHanSuggestions"]
    assert by_graphql["suggestions"][0]["input"] == advice[0]["input"]
    table.play("seat-1", advice[0]["command"], advice[0]["input"])


def test_a_table_turns_suggestions_off_and_on(hantei):
    table = Table.open(hantei, "cho-han", demo=True, suggestions=False)
    assert refused(table.request("seat-1", "GET", "/suggestions"))[1] == "SUGGESTIONS_OFF"
    assert table.get("seat-1")["view"]["table"]["suggestions"] is False
    ok(table.request("gm", "PUT", "/suggestions", json={"allowed": True}))
    ok(table.request("seat-1", "GET", "/suggestions"))
    with pytest.raises(Refused, match="suggestions off"):
        library.open_table("lost-worlds", demo=True, suggestions=False).suggestions("seat-1")


def test_a_bot_remembers_only_the_events_that_its_seat_was_told():
    heard = []

    def listen(situation):
        heard.extend(type(event).__name__ for event in situation.events)
        return []

    table = library.open_table(replace(ALL_RULESETS["cho-han"], bot=Bot(listen, remembers=2)), demo=True)
    table.play("seat-1", "roll", {"command": "S2D6"})
    table.play("gm", "shake-cup")
    (default,) = table.suggestions("seat-2")
    assert heard == ["SecretRollMade", "CupShaken"]
    assert default.input["stake"] == 1

"""Every method, against a real server."""

import json
import uuid
from contextlib import closing

import pytest

from hantei_client import Refused
from tests.official_clients.proxy import dropped
from tests.support.table import BACKEND_KEY


def code_of(call, *arguments, **options):
    with pytest.raises(Refused) as refused:
        call(*arguments, **options)
    return refused.value.code


def test_what_needs_no_session(connect):
    client = connect()
    assert "twenty-d" in [each["id"] for each in client.rulesets()["rulesets"]]
    assert client.roll_dice({"command": "3D1+4"})["text"].endswith("7")
    game = client.game("lost-worlds")
    assert "LW-B1" in [rule["id"] for rule in game.rules()["rules"]]
    assert "move" in game.forms()["commands"]["seal-move"]["properties"]
    assert "swordsman" in [book["shortName"] for book in game.books()["books"]]
    uploaded = game.upload_book({"book": game.book("swordsman") | {"name": "古参"}})
    assert game.book(uploaded["id"])["name"] == "古参"


def test_a_book_goes_out_and_comes_back_as_a_workbook(connect):
    game = connect().game("lost-worlds")
    assert game.book_xlsx().startswith(b"PK\x03\x04")
    uploaded = game.upload_book({"xlsx": game.book_xlsx("swordsman")})
    assert game.book(uploaded["id"])["matrix"] == game.book("swordsman")["matrix"]
    assert code_of(game.book_xlsx, "nobody") == code_of(game.book, "nobody")


def test_a_refusal_has_its_fields_in_the_language_asked_for(connect):
    game = connect(language="ja").game("sword-world-pbc")
    for language, is_ascii in [({}, False), ({"language": "en"}, True)]:
        with pytest.raises(Refused) as refused:
            game.query("rating", {"key": 101, "value": 7}, **language)
        error = refused.value
        assert (error.code, error.status, error.retryable) == ("INVALID_INPUT", 422, False)
        assert ([each["field"] for each in error.errors], str(error).isascii()) == (["key"], is_ascii)


def test_play(connect):
    game = connect().game("sword-world-pbc")
    created = game.create_session({"demo": True, "seed": 1})
    aldo = game.seat(created["id"], created["seats"][0]["token"])
    assert aldo.view()["table"]["me"]["id"] == "seat-1"
    allowed = {each["command"]: each for each in aldo.actions({"allowed": True})["actions"]}
    assert "shuffle-back" not in allowed
    assert not aldo.dry_run("spend-stock", {"amount": 4})["allowed"]

    spent = aldo.act(allowed["spend-stock"], {"amount": 3}, view="changes", revision=0)
    assert (spent["baseRevision"], "view" in spent) == (0, False)
    with pytest.raises(Refused) as refused:
        aldo.play("shuffle-back")
    assert (refused.value.code, refused.value.rule) == ("PILE_EMPTY", "PBC-2.2")
    assert not aldo.dry_run("spend-stock", {"amount": 1})["allowed"]
    assert code_of(aldo.play, "note", {"text": "Late."}, revision=0) == "STALE_REVISION"
    assert "Aldo" in json.dumps(aldo.query("cocofolia", {"character": "character-1"}))


def test_a_plug_ins_game(connect):
    game = connect().game("cho-han")
    created = game.create_session({"demo": True})
    gm = game.seat(created["id"], created["token"])
    action = next(each for each in gm.actions({"allowed": True})["actions"] if not each["aside"])
    assert gm.act(action)["revision"] == 1


def test_history_comes_in_pages(gm, table):
    for text in "abc":
        table.play("gm", "note", {"text": text})
    everything = table.events("gm")
    page = gm.events({"limit": 1})
    assert (page["events"], page["hasMore"]) == (everything[:1], True)
    assert list(gm.history({"after": page["cursor"], "limit": 2})) == everything[1:]
    assert len(everything) >= 4


def test_seats_and_tokens(connect, gm, table, hantei):
    game = connect().game(table.ruleset)
    added = gm.add_seat({"name": "Emi", "role": "SPECTATOR"})
    gm.label_seat(added["id"], {"externalId": "user-7"})
    assert [(each["name"], each["externalId"]) for each in gm.seats()["seats"]][-1] == ("Emi", "user-7")
    before = game.seat(table.id, added["token"])
    after = game.seat(table.id, before.issue_token(added["id"])["token"])
    assert (code_of(before.view), after.session()["me"]["name"]) == ("BAD_TOKEN", "Emi")
    assert hantei.http.head(
        f"{table.path}/stream", params={"ticket": after.create_stream_ticket()["ticket"]}
    ).is_success
    assert gm.revoke_token(added["id"]) is None
    assert code_of(after.view) == "BAD_TOKEN"


def test_the_clock(gm):
    assert gm.set_clock({"seconds": 600, "paused": True})["clock"]["seconds"] == 600
    with closing(gm.live(on_status=lambda *_: None)) as updates:
        assert next(updates)["clock"]["paused"]
    assert gm.remove_clock() is None
    assert gm.session()["clock"] is None


def test_a_clock_is_extended(connect):
    game = connect().game("lost-worlds")
    created = game.create_session({"demo": True, "clock": {"seconds": 600}})
    clock = game.seat(created["id"], created["token"]).extend_clock({"seconds": 6000, "seat": "seat-2"})[
        "clock"
    ]
    assert {each["seat"]: each["secondsLeft"] > 600 for each in clock["countdowns"]} == {
        "seat-1": False,
        "seat-2": True,
    }


def test_a_suggested_move_against_a_bot(connect):
    game = connect().game("lost-worlds")
    created = game.create_session({"demo": True, "seed": 1})
    gm, kaya = (game.seat(created["id"], each["token"]) for each in (created, created["seats"][0]))
    move = kaya.suggestions({"level": "EASY"})["suggestions"][0]
    assert kaya.play(move["command"], move["input"])["events"][0]["actor"] == "seat-1"
    gm.set_suggestions({"allowed": False})
    assert code_of(kaya.suggestions) == "SUGGESTIONS_OFF"
    gm.set_bot("seat-2", {"level": "EASY"})
    assert [each["bot"] for each in gm.seats()["seats"]] == [None, None, "EASY"]
    gm.delete_session()


def test_copies_and_the_end(connect):
    game = connect().game("magic-circle")

    def gm_of(created):
        return game.seat(created["id"], created["token"])

    gm = gm_of(game.create_session({"demo": True, "seed": 1}))
    gm.play("note", {"text": "扉は古い。"})
    assert gm_of(game.create_session({"state": gm.state()})).view()["characters"] == gm.view()["characters"]
    assert gm_of(gm.fork_session({"revision": 0})).session()["lineage"] == "FORKED"
    assert json.loads(gm.export({"whole": False}))["whole"] is False
    assert gm.close_session()["view"]["table"]["status"] == "CLOSED"
    for export in (gm.export(), json.loads(gm.export())):
        assert "SD: 扉は古い。" in [event["text"] for event in gm_of(game.import_session(export)).history()]
    gm.delete_session()
    assert code_of(gm.session) == "UNKNOWN_SESSION"


def test_a_transcript_comes_as_text(gm):
    gm.play("note", {"text": "扉は古い。"})
    assert "> SD: 扉は古い。\n" in gm.transcript()
    page = gm.transcript({"format": "html", "audience": "mine", "timeZone": "Asia/Tokyo"}, language="ja")
    assert page.startswith('<!DOCTYPE html>\n<html lang="ja">')
    assert "Asia/Tokyo" in page
    assert code_of(gm.transcript, {"format": "pdf"}) == "INVALID_INPUT"


def test_characters_travel_as_files(connect, gm):
    game = connect().game("magic-circle")
    created = game.create_session({"demo": True})
    old = game.seat(created["id"], created["token"])

    def names(holder):
        return [each["name"] for each in holder["characters"]]

    assert names(old.table_file()) == ["Akira", "Shiori", "Pochi"]
    assert names(old.table_file({"seat": "seat-2"})) == ["Shiori"]
    assert names(gm.play("import-character", {"file": old.character_file("character-3")})["view"]) == [
        "Pochi"
    ]
    assert code_of(old.character_file, "nobody") == "UNKNOWN_CHARACTER"


def test_a_backend_lists_its_sessions_and_acts_as_a_seat(connect):
    backend, user = connect(api_key=BACKEND_KEY), f"a+b&c={uuid.uuid4()} 名"
    game = backend.game("lost-worlds")
    session = game.create_session({"demo": True})["id"]
    game.act_as(session, "gm").request("PUT", "/seats/seat-2/label", {"externalId": user})
    assert [each["id"] for each in backend.sessions({"externalId": user})["sessions"]] == [session]
    assert game.act_as(session, "seat-2").session()["me"]["name"] == "Gensai"
    game.act_as(session, "gm").delete_session()


def test_a_guest_whose_answer_is_lost_joins_once(connect, gm, table, proxy):
    spare, invitation = gm.create_invitation(), gm.create_invitation({"role": "SPECTATOR"})
    assert gm.revoke_invitation(spare["id"]) is None
    assert [each["id"] for each in gm.invitations()["invitations"]] == [invitation["id"]]

    client, before = connect(), len(gm.seats()["seats"])
    proxy.faults.append(dropped)
    joined = client.join_session({"code": invitation["code"].lower(), "name": "Emi"})
    guest = client.game(joined["ruleset"]).seat(joined["session"], joined["token"])
    assert (guest.session()["me"]["name"], len(gm.seats()["seats"])) == ("Emi", before + 1)
    assert gm.remove_seat(joined["seat"]) is None
    assert len(gm.seats()["seats"]) == before


def test_a_backend_finds_its_labels_in_the_list(connect):
    backend, user = connect(api_key=BACKEND_KEY), str(uuid.uuid4())
    game = backend.game("lost-worlds")
    gm = game.act_as(game.create_session({"demo": True})["id"], "gm")
    gm.set_session_title({"title": "金曜の決闘"})
    gm.set_session_metadata({"metadata": {"league": 3}})
    gm.label_seat("seat-1", {"externalId": user})
    gm.label_character("character-1", {"externalId": "kaya-9"})
    (listed,) = backend.sessions({"waitingFor": user, "order": "NEWEST_FIRST"})["sessions"]
    assert (listed["title"], listed["metadata"]) == ("金曜の決闘", {"league": 3})
    assert "kaya-9" in json.dumps(gm.seats())
    gm.delete_session()


def test_a_misspelt_option_or_filter_is_refused_before_anything_is_sent(connect, gm, proxy):
    backend = connect(api_key=BACKEND_KEY)
    for mistake, cause in [
        (lambda: gm.play("note", {"text": "Once."}, idempotency="tap-1"), "no option 'idempotency'"),
        (lambda: backend.sessions({"external_id": "emi"}), "no parameter 'external_id'"),
        (lambda: backend.sessions({"externalId": None}), "externalId names no user"),
        (lambda: backend.sessions({"waitingFor": ""}), "waitingFor names no user"),
    ]:
        with pytest.raises((TypeError, ValueError), match=cause):
            mistake()
    assert proxy.seen == []

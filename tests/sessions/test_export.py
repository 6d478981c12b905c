import hashlib
import hmac
import json
from random import Random

import pytest
from click.testing import CliRunner

from hantei.cli import main
from hantei.registry import RULESETS
from tests.support.table import Table, long_key, ok, refused

PLAYED = "magic-circle"


def closed_export(hantei, ruleset, moves=25):
    table = Table.open(hantei, ruleset, demo=True)
    table.play_at_random(Random(1), moves)
    table.play("seat-1", "roll", {"command": "2D6"})
    table.play("gm", "undo", {"count": 2})
    table.tokens["seat-2"] = ok(table.request("gm", "POST", "/seats/seat-2/token"))["token"]
    ok(table.request("gm", "POST", "/close"))
    return table, table.get("seat-1", "/export")


@pytest.fixture
def export(hantei):
    return closed_export(hantei, PLAYED, moves=6)[1]


def verify(tmp_path, export, *flags):
    file = tmp_path / "export.json"
    file.write_text(json.dumps(export, indent=2), "utf-8-sig")
    return CliRunner().invoke(main, ["verify", str(file), *flags])


def relinked(export):
    """Forge the chain as the docs describe it, which anyone who has the secret can."""
    link = ""
    for entry in export["entries"]:
        canonical = json.dumps(
            entry | {"link": link}, sort_keys=True, separators=(",", ":"), ensure_ascii=False
        )
        entry["link"] = link = hmac.digest(
            bytes.fromhex(export["secret"]), canonical.encode(), "sha256"
        ).hex()
    return export


def import_it(hantei, export, **sent):
    return hantei.http.post(f"/api/v1/{export['ruleset']}/imports", json=export, **sent)


def test_an_open_session_exports_only_what_the_seat_has_seen(table):
    table.play_example("seat-1", "place-bet", call="HAN")
    for seat in ("gm", "seat-2"):
        response = table.request(seat, "GET", "/export")
        assert response.json()["events"] == table.events(seat)
        assert not {"secret", "entries"} & set(response.json())
        assert "HAN" not in response.text
        for asked in ({"whole": "true"}, {"revision": 1}):
            assert refused(table.request(seat, "GET", "/export", params=asked)) == (403, "STILL_SECRET")
    assert refused(table.request("gm", "POST", "/forks")) == (409, "NOT_A_TEST_SESSION")


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_closed_session_verifies_and_imports(hantei, tmp_path, ruleset):
    table, export = closed_export(hantei, ruleset)
    assert hashlib.sha256(bytes.fromhex(export["secret"])).hexdigest() == table.created["secretHash"]
    verdict = verify(tmp_path, export, "--secret-hash", table.created["secretHash"])
    assert (verdict.exit_code, "Replayed" in verdict.output) == (0, True), verdict.output

    copy = Table(hantei, ruleset, ok(import_it(hantei, export)))
    session = copy.get("seat-1")
    assert (session["lineage"], session["status"], session["test"]) == ("IMPORTED", "OPEN", False)
    assert session["secretHash"] != export["secretHash"]
    assert not set(copy.tokens.values()) & set(table.tokens.values())
    assert session["view"] | {"table": None} == table.get("seat-1")["view"] | {"table": None}
    told = [event["text"] for event in copy.events("seat-1")]
    assert told[:-1] == [event["text"] for event in table.events("seat-1")]

    copy.play_at_random(Random(2), 5)
    ok(copy.request("gm", "POST", "/close"))
    assert verify(tmp_path, copy.get("gm", "/export")).exit_code == 0


def test_the_chain_is_as_documented(export):
    assert relinked(json.loads(json.dumps(export))) == export


def test_the_first_altered_entry_is_named(export, tmp_path, hantei):
    for revision in (2, 4):
        export["entries"][revision]["at"] = "2020-01-01T00:00:00.000Z"
    verdict = verify(tmp_path, export)
    assert (verdict.exit_code, "entry 2 was altered" in verdict.output) == (1, True)
    assert import_it(hantei, export).json()["errors"][0]["field"] == "entries[2]"


def test_a_forged_chain_does_not_hide_a_changed_die(export, tmp_path):
    rolled = next(entry for entry in export["entries"] if entry["command"] == "roll")
    rolled["draws"][0]["value"] = rolled["draws"][0]["value"] % 6 + 1
    assert f"entry {rolled['revision']} was altered: a draw" in verify(tmp_path, relinked(export)).output


def test_a_forged_chain_does_not_hide_a_changed_event(export, tmp_path):
    export["entries"][1]["events"] = []
    assert "entry 1 was altered: its command gives" in verify(tmp_path, relinked(export)).output


def test_a_cut_journal_another_secret_and_another_ending_are_found(export, tmp_path):
    cut = export | {"entries": export["entries"][:-1], "revision": export["revision"] - 1}
    assert "before the session was closed" in verify(tmp_path, cut).output
    assert "not the one whose hash" in verify(tmp_path, export | {"secret": "00" * 32}).output
    assert "not the one that was published" in verify(tmp_path, export, "--secret-hash", "0" * 64).output
    export["final"]["game"]["characters"][0]["name"] = "Somebody else"
    assert "the last state is not" in verify(tmp_path, export).output


def test_under_other_rules_it_is_checked_without_replay_and_audited_on_import(export, tmp_path, hantei):
    for entry in export["entries"]:
        entry["rulesVersion"] = 0
    assert "Not replayed" in verify(tmp_path, relinked(export)).output
    assert import_it(hantei, export).status_code == 201
    export["final"]["game"]["characters"][0]["seat"] = "seat-99"
    assert refused(import_it(hantei, export)) == (422, "BAD_EXPORT")


@pytest.mark.parametrize("field", ["format", "secret", "entries", "final", "works", "revision"])
@pytest.mark.parametrize("nonsense", [None, -1, "zz", [], [1], [{}], {"a": {}}])
def test_a_mangled_export_is_refused(export_once, hantei, field, nonsense):
    assert import_it(hantei, export_once | {field: nonsense}).status_code == 422


@pytest.fixture(scope="module")
def export_once(hantei):
    return closed_export(hantei, PLAYED, moves=2)[1]


def test_a_retried_import_is_one_session(export, hantei):
    headers = {"Idempotency-Key": long_key()}
    assert len({ok(import_it(hantei, export, headers=headers))["token"] for _ in range(2)}) == 1


def test_a_test_session_forks_at_any_revision_with_the_chance_that_lay_ahead(hantei, tmp_path):
    table = Table.open(hantei, PLAYED, demo=True, seed="failing game")
    rolls = [table.play("seat-1", "roll", {"command": "9D100"})["events"][0]["text"] for _ in range(3)]
    assert refused(table.request("seat-1", "POST", "/forks")) == (403, "ROLE_NOT_ALLOWED")
    assert not table.get("seat-1", "/export")["whole"]
    assert table.request("gm", "POST", "/forks", json={"revision": 4}).status_code == 422

    fork = Table(hantei, PLAYED, ok(table.request("gm", "POST", "/forks", json={"revision": 1})))
    assert (fork.get("gm")["lineage"], fork.get("gm")["test"]) == ("FORKED", True)
    assert fork.play("seat-1", "roll", {"command": "9D100"})["events"][0]["text"] == rolls[1]
    for export in (table.get("gm", "/export", params={"revision": 2}), fork.get("gm", "/export")):
        assert verify(tmp_path, export).exit_code == 0
        assert ok(import_it(hantei, export))["test"]

"""What a transcript says, and what it must not."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest
from click.testing import CliRunner

from hantei import import_table, open_table
from hantei.cli import main
from hantei.engine import journal
from hantei.kernel import Refused
from hantei.registry import RULESETS
from tests.kernel.brawl import BRAWL

FORMATS = ["text", "markdown", "html"]
RAT = {
    "kind": "hantei-characters",
    "ruleset": BRAWL.id,
    "version": 2,
    "characters": [{"name": "Rat", "might": 1}],
}


@pytest.fixture
def set_time(monkeypatch):
    def set_time(time):
        monkeypatch.setattr(journal, "now", lambda: f"{time}:00.000Z")

    set_time("2026-03-07T14:58")
    return set_time


def log_of(text):
    """The passages of a plain transcript, less their times."""
    return [line[6:] for line in text.splitlines() if line[:2].isdigit() and line[2] == ":"]


def note(table, text, seat="gm"):
    table.play(seat, "note", {"text": text})


def test_an_evening_in_plain_text(set_time):
    table = open_table("magic-circle", script={"dice": [5, 3]})
    emi = table.add_seat("Emi").id
    table.add_seat("Ken", "SPECTATOR")
    note(table, "The lamp goes out.\r\n\r\n\r\nA knock.")
    set_time("2026-03-07T15:01")
    note(table, "I open it.", emi)
    table.play(emi, "undo")
    table.play(emi, "roll", {"command": "S2D6"})
    table.close()
    assert table.transcript(emi, audience="mine", title="The Lighthouse", time_zone="asia/tokyo") == (
        f"""\
=== The Lighthouse ===

Game: A's Magic Circle
Date: 2026-03-07 to 2026-03-08 (Asia/Tokyo)
Seats:
  * SD
  * Emi (player)
  * Ken (spectator)

! This is a test session: whoever opened it could foresee its dice and cards.
! This is what Emi was told. The lines marked private were not told to everyone.

--- 2026-03-07 ---
23:58 - A test session is open.
23:58 - Emi took a seat.
23:58 - Ken is watching.
23:58 > SD: The lamp goes out.
      |
      | A knock.

--- 2026-03-08 ---
00:01 [undone] > Emi: I open it.
00:01 - Emi undid 1 command.
00:01 - Emi made a secret roll.
00:01 [private] - Emi (secret): (2D6) ＞ 8[5,3] ＞ 8
00:01 - The session is closed.

---
{table.ruleset.credit.en}
Refereed by Hantei.
"""
    )


@pytest.mark.parametrize(
    ("ruleset", "language", "title"),
    [
        ("magic-circle", "en", "SD"),
        ("sword-world-pbc", "en", "Master"),
        ("sword-world-pbc", "ja", "マスター"),
    ],
)
def test_the_gms_seat_goes_by_the_games_title_and_a_namesake_does_not(ruleset, language, title):
    table = open_table(ruleset, demo=True, seed=1, language=language)
    table.play("gm", "assign-character", {"character": "character-1", "seat": "gm"})
    table.play("gm", "roll", {"command": "S2D6"})
    note(table, "a")
    table.play("gm", "undo")
    text = table.transcript(audience="mine")
    # Among the seats, in the notice, and on five lines: the secret roll takes two.
    assert (text.count(title), text.count("GM")) == (7, 0)

    note(table, "b", table.add_seat("GM").id)
    assert log_of(table.transcript())[-1].startswith("> GM")


def test_the_heading_in_japanese_names_each_players_characters(set_time):
    table = open_table("magic-circle", demo=True, language="ja")
    table.set_bot("seat-3", "EASY")
    table.play("gm", "assign-character", {"character": "character-2", "seat": "seat-1"})
    table.play("seat-1", "declare", {"character": "character-1", "declaration": "扉を蹴る"})
    text = table.transcript()
    assert text.partition("\n\n--- 2026年3月7日 ---")[0].splitlines()[2:] == [
        "システム: Aの魔法陣",
        "日付: 2026年3月7日(UTC)",
        "参加者:",
        "  * SD",
        "  * Akira(プレイヤー: Akira、Shiori)",
        "  * Shiori(プレイヤー)",
        "  * Pochi(プレイヤー、コンピューター: Pochi)",
        "",
        "! セッションは進行中です。",
    ]
    assert log_of(text)[-1] == "> Akiraの行動宣言「扉を蹴る」"


def played(ruleset, moves=12):
    table, rng = open_table(ruleset, demo=True, seed=1), Random(1)
    for _ in range(moves):
        awaited = [wait.seat for wait in table.waiting_for if not wait.optional]
        seat = (awaited or [rng.choice(table.seats).id])[0]
        if actions := [each for each in table.actions(seat, allowed=True) if not each.aside]:
            action = rng.choice(actions)
            table.play(seat, action.command, action.example)
    table.play("seat-1", "roll", {"command": "S2D6"})
    return table


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_publics_is_what_a_spectator_is_told_and_a_seats_own_is_what_it_is(ruleset):
    table = played(ruleset)
    spectator = table.add_seat("Ken", "SPECTATOR").id
    table.close()
    public = [event.text for event in table.events(spectator)]
    for seat in ("gm", "seat-1"):
        assert [line[2:] for line in log_of(table.transcript(seat))] == public
        own = log_of(table.transcript(seat, audience="mine"))
        assert [line.removeprefix("[private] ")[2:] for line in own] == [e.text for e in table.events(seat)]
        assert [line[2:] for line in own if not line.startswith("[private]")] == public
    assert len(own) > len(public)


@pytest.mark.parametrize("format", FORMATS)
def test_secret_commands_leave_no_trace(set_time, format):
    def evening(secrets):
        def stage(time, undone=False):
            if secrets:
                set_time(time)
                table.play("gm", "import-character", {"file": RAT, "hidden": True})
                if undone:
                    table.play("gm", "undo")

        set_time("2026-03-07T10:00")
        table = open_table(BRAWL, demo=True, seed=1)
        stage("2026-03-08T11:00")
        set_time("2026-03-09T12:00")
        note(table, "Kept.")
        stage("2026-03-09T12:30", undone=True)
        set_time("2026-03-09T13:00")
        note(table, "Taken back.")
        stage("2026-03-09T13:30")
        set_time("2026-03-09T14:00")
        table.play("gm", "undo", {"count": 1 + secrets})
        stage("2026-03-10T15:00")
        stage("2026-03-11T16:00", undone=True)
        return table

    staged, plain = evening(secrets=True), evening(secrets=False)
    assert staged.transcript("gm", format=format) == plain.transcript("gm", format=format)
    assert staged.transcript("seat-1", format=format, audience="mine") == plain.transcript(
        "seat-1", format=format, audience="mine"
    )
    assert staged.transcript("gm", format=format, audience="mine").count("Rat waits unseen") == 5


def test_an_undo_marks_just_its_commands_through_two_copies():
    table = open_table(BRAWL, demo=True, seed=1)
    for text in "abc":
        note(table, text)
    table.play("gm", "undo")
    table.play("gm", "roll", {"command": "1D1"})
    note(table, "d")
    table.play("gm", "undo", {"count": 2})
    fork = table.fork()
    note(fork, "e")  # Its revision 1, as "a" was the original's.
    fork.play("gm", "undo")
    copy = import_table(fork.export(), ruleset=BRAWL)
    for text in "fg":
        note(copy, text)
    text = copy.transcript()
    assert "It begins with the log of an earlier session" in text
    assert log_of(text)[log_of(text).index("> GM: a") :] == [
        "> GM: a",
        "[undone] > GM: b",
        "[undone] > GM: c",
        "- GM undid 1 command.",
        "- GM: (1D1) ＞ 1",
        "[undone] > GM: d",
        "- GM undid 2 commands.",
        f"- This session goes on from a copy of session {table.id}.",
        "[undone] > GM: e",
        "- GM undid 1 command.",
        f"- This session goes on from a copy of session {fork.id}.",
        "> GM: f",
        "> GM: g",
    ]


def test_a_command_that_a_copy_splits_into_several_entries_is_undone_as_one(monkeypatch):
    monkeypatch.setattr("hantei.engine.copies.EVENTS_AN_INHERITED_ENTRY", 1)
    table = open_table(BRAWL, demo=True)
    assert len(table.play("gm", "import-character", {"file": RAT}).events) > 1
    table.play("gm", "undo")
    assert log_of(table.fork().transcript())[:-1] == log_of(table.transcript())


def test_a_log_inherited_without_its_revisions_shows_the_undo_and_marks_nothing():
    table = open_table(BRAWL, demo=True)
    note(table, "a")
    table.play("gm", "undo")
    fork = table.fork()
    for position in range(3):
        entry = json.loads(fork._journal[position])
        del entry["revision"]
        fork._journal[position] = json.dumps(entry).encode()
    assert log_of(fork.transcript())[-3:-1] == ["> GM: a", "- GM undid 1 command."]


def test_a_time_that_no_zone_can_hold_is_shown_as_it_is(set_time):
    set_time("9999-12-31T23:59")
    assert "23:59 - The session is open." in open_table(BRAWL).transcript(time_zone="Asia/Tokyo")


@pytest.mark.parametrize(
    ("wrong", "code"),
    [
        ({"seat": "seat-9"}, "UNKNOWN_SEAT"),
        ({"format": "pdf"}, "INVALID_INPUT"),
        ({"language": "fr"}, "INVALID_INPUT"),
    ],
)
def test_a_wrong_argument_is_refused(wrong, code):
    with pytest.raises(Refused) as refused:
        open_table(BRAWL).transcript(**wrong)
    assert refused.value.reason.code == code


@pytest.mark.parametrize("ruleset", RULESETS)
def test_the_command_line_reads_an_export_of_format_1(ruleset):
    frozen = Path(__file__).parents[1] / "snapshots" / "format-1" / f"{ruleset}-closed.json"
    export = json.dumps(json.loads(frozen.read_bytes())["export"])
    result = CliRunner().invoke(main, ["transcript", "-"], input=export)
    assert "- The session is closed." in log_of(result.stdout), result.stderr


def test_the_command_line_gives_the_same_from_a_saved_export(tmp_path):
    table = played("sword-world-pbc", moves=3).fork()
    note(table, "扉は古い。")
    table.close()
    saved, page = tmp_path / "game.json", tmp_path / "log.html"
    saved.write_bytes(msgspec.json.encode(table.export()))

    def run(*arguments):
        return CliRunner().invoke(main, ["transcript", str(saved), *arguments])

    assert run().stdout_bytes.decode() == table.transcript()
    run("-o", str(page), "--seat", "seat-1", "--language", "ja", "--title", "一", "--time-zone", "Asia/Tokyo")
    assert page.read_text("utf-8") == table.transcript(
        "seat-1", format="html", audience="mine", language="ja", title="一", time_zone="Asia/Tokyo"
    )
    assert "seat-9" in run("--seat", "seat-9").stderr
    saved.write_bytes(saved.read_bytes().replace("古い".encode(), "赤い".encode()))
    altered = run("-o", str(page))
    assert (altered.exit_code, "was altered" in altered.stderr) == (1, True)
    assert "古い" in page.read_text("utf-8")

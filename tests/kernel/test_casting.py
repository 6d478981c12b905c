import json

import pytest
from msgspec import convert, to_builtins

from hantei import open_table
from hantei.kernel import PastedSheet, Refused
from hantei.kernel.casting.cocofolia import PastedData
from tests.kernel.brawl import BRAWL

HEADER = {"kind": "hantei-characters", "ruleset": "brawl", "version": 2}


@pytest.fixture
def table():
    return open_table(BRAWL, demo=True, seed=1)


def file_of(*names, **more):
    return HEADER | {"characters": [{"name": name, "might": 5} for name in names]} | more


def stage(table, name="Troll"):
    return table.play("gm", "add-character", {"name": name, "hidden": True}).view.hidden_characters[-1].id


def refusal(table, seat, command, input):
    with pytest.raises(Refused) as refused:
        table.play(seat, command, input)
    return refused.value.told("en")


def pasted(**data):
    return PastedSheet(convert(data, PastedData))


def cast(table):
    return [(each.display_name, each.might) for each in table.view("gm").characters[2:]]


def test_a_hidden_character_leaves_no_trace_not_even_a_gap_in_the_ids(table):
    twin = open_table(BRAWL, demo=True, seed=1)
    troll = stage(table)
    table.play("gm", "add-status", {"character": troll, "status": {"name": "Hasted"}})
    for each in (table, twin):
        each.play("seat-1", "add-character", {"name": "Troll"})
    assert table.view("seat-1").characters == twin.view("seat-1").characters
    assert table.view("seat-1").hidden_characters == []
    assert [each.text for each in table.events("seat-1")] == [each.text for each in twin.events("seat-1")]
    assert refusal(table, "seat-1", "hit", {"character": troll}).code == "UNKNOWN_CHARACTER"
    assert refusal(table, "gm", "hit", {"character": troll}).code == "STILL_HIDDEN"


def test_a_revealed_character_keeps_its_id_and_statuses_and_is_numbered_on_arrival(table):
    first, second = stage(table), stage(table)
    table.play("gm", "add-status", {"character": first, "status": {"name": "Hasted"}})
    for troll in (second, first):
        table.play("gm", "reveal-character", {"character": troll})
    seen = [(each.id, each.display_name, len(each.statuses)) for each in table.view("seat-1").characters[2:]]
    assert seen == [(second, "Troll", 0), (first, "Troll 2", 1)]
    assert [each.text for each in table.events("seat-1")[-2:]] == ["Troll 2 appears.", "Troll 2 joins."]
    assert refusal(table, "gm", "reveal-character", {"character": first}).code == "NOT_HIDDEN"


def test_one_that_is_removed_unseen_is_never_heard_of(table):
    table.play("gm", "remove-character", {"character": stage(table)})
    assert table.view("gm").hidden_characters == []
    assert "Troll" not in str(table.events("seat-1"))


@pytest.mark.parametrize(("seat", "more"), [("seat-1", {}), ("gm", {"seat": "seat-1"})])
def test_only_the_gm_holds_hidden_characters(table, seat, more):
    assert (
        refusal(table, seat, "add-character", {"name": "X", "hidden": True} | more).code
        == "ONLY_THE_GM_HIDES"
    )


def test_hidden_characters_have_a_limit_of_their_own(table):
    table.play("gm", "import-character", {"file": file_of(*["Rat"] * 32), "hidden": True})
    assert refusal(table, "gm", "add-character", {"name": "Rat", "hidden": True}).code == "TOO_MANY_HIDDEN"
    assert refusal(table, "gm", "import-character", {"file": file_of(*["Rat"] * 31)}).code == "TABLE_FULL"
    table.play("seat-1", "import-character", {"file": file_of(*["Cat"] * 30)})
    rat = table.view("gm").hidden_characters[0].id
    assert refusal(table, "gm", "reveal-character", {"character": rat}).code == "TABLE_FULL"
    with pytest.raises(Refused, match="32 characters at most"):
        table.character_file("gm")
    assert len(table.character_file("gm", of_seat="gm").characters) == 32


def test_a_file_travels_and_the_table_is_told(table):
    file = to_builtins(table.character_file("seat-2", "character-1"))
    assert file == HEADER | {"characters": [{"name": "Ann", "might": 3}], "houseRules": []}
    other = open_table(BRAWL, demo=True)
    other.play("seat-2", "import-character", {"file": file})
    assert other.events("seat-1")[-2].text == "Bo imports Ann from a file."
    assert other.view("gm").characters[-1].seat == "seat-2"


def test_a_hidden_character_is_in_the_gms_file_alone(table):
    troll = stage(table)
    assert [each.name for each in table.character_file("gm").characters] == ["Ann", "Bo", "Troll"]
    assert [each.name for each in table.character_file("seat-1").characters] == ["Ann", "Bo"]
    with pytest.raises(Refused, match="no character"):
        table.character_file("seat-1", troll)


def test_files_of_any_version_and_kind_are_imported_together_as_json_or_text(table):
    old = HEADER | {"version": 1, "characters": [{"name": "Old", "strength": 7}]}
    pasted = {"kind": "character", "data": {"name": "駒", "params": [{"label": "ｍｉｇｈｔ", "value": "８"}]}}
    rules = [file_of(houseRules=["No biting"]), file_of("New", houseRules=["No biting", "No knives"])]
    table.play("gm", "import-character", {"file": [old, "\ufeff" + json.dumps(pasted) + "\r\n", *rules]})
    assert cast(table) == [("Old", 7), ("駒", 8), ("New", 5)]
    assert table.view("gm").house_rules == ["No biting", "No knives"]


def test_a_file_needs_no_more_header_in_a_list_than_alone(table):
    bare = {"kind": "hantei-characters", "version": 2, "characters": [{"name": "Rat", "might": 1}]}
    table.play("gm", "import-character", {"file": [bare, bare]})
    assert cast(table) == [("Rat", 1), ("Rat 2", 1)]


@pytest.mark.parametrize(
    ("typed", "number"),
    [("18(+3)", 18), ("Ｌｖ２", 2), ("1,200G", 1200), ("1(カトン)", 1), ("★3", 3), ("−2", -2), (4.0, 4)]
    + [(unclear, None) for unclear in ("2D", "1万", "18+3", "3/5", "2.5", "")],
)
def test_a_pasted_number_is_read_as_people_write_it_unless_it_is_unclear(typed, number):
    assert pasted(params=[{"label": "【腕力】", "value": typed}]).number("腕力") == number


def test_a_palette_is_read_as_cocofolia_would_send_it():
    params = [{"label": "シーフ", "value": "3"}, {"label": "器用B", "value": "-1"}]
    sheet = pasted(
        params=params, commands="2d6+{シーフ}+{器用B} 【命中】ダガー\n{シーフ}b6>={?} 素手\n2d6+1+2d6"
    )
    assert [line[0] for line in sheet.palette(".*")] == ["2d6+2 命中 ダガー", "3b6>={?} 素手", "2d6+1+2d6"]


def test_the_sender_alone_is_told_what_was_passed_over_or_assumed(table):
    data = {
        "name": "駒",
        "color": "#888888",
        "memo": "Tall\n",
        "status": [{"label": "SAN", "value": 50, "max": 99}],
        "params": [{"label": "腕力", "value": "strong"}],
    }
    told = table.play("seat-1", "import-character", {"file": {"kind": "character", "data": data}}).events[-1]
    assert told.text == "Passed over: 腕力 = strong, SAN, memo: Tall. Missing, and given defaults: 腕力."
    assert table.events("gm")[-1].type == "Joined"


@pytest.mark.parametrize(
    ("file", "field", "words"),
    [
        ({"id": "character-1", "name": "Ann", "might": 3}, "file", "A character in a view is not a file"),
        (None, "file", "neither a character file"),
        ("{'kind'", "file", "not JSON"),
        ([], "file", "1 to 32 files"),
        (file_of(ruleset="twenty-d"), "file.ruleset", "a file for twenty-d"),
        (file_of(version=3), "file.version", "a later release"),
        (file_of("Ann", version=1), "file", "not in the layout of its version"),
        (
            [file_of(), HEADER | {"characters": [{"name": "X", "might": 10}]}],
            "file[1].characters[0].might",
            "1 to 9",
        ),
        ([file_of(*"ABCDEFGHIJKLMNOPQ")] * 2, "file.characters", "32"),
        ({"kind": "character", "data": {"params": "x"}}, "file.data.params", "list"),
        ({"kind": "character", "data": {"params": [{"label": "x"}] * 201}}, "file.data.params", "200 rows"),
        ({"kind": "character", "data": {"commands": "2D6\n" * 1001}}, "file.data.commands", "1000 rows"),
    ],
)
def test_a_faulty_file_is_refused_with_its_place_and_cause(table, file, field, words):
    refused = refusal(table, "gm", "import-character", {"file": file})
    assert (refused.code, [each.field for each in refused.errors]) == ("INVALID_INPUT", [field])
    assert words in refused.detail
    assert cast(table) == []

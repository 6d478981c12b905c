"""Character files, and sheets pasted from Cocofolia."""

import json
from pathlib import Path

import pytest
from msgspec import to_builtins

from hantei import open_table
from hantei.kernel import Refused

VERSION_1 = json.loads((Path(__file__).parent / "characters-version-1.json").read_bytes())
"""Frozen: every release must read it."""


def imported(file, options=None, **more):
    table = open_table("magic-circle", options=options or {})
    return table, table.play("gm", "import-character", {"file": file, **more}).events


def sheet_of(table):
    return to_builtins(table.ask("gm", "cocofolia", {"character": "character-1"}))


def pasted(**data):
    return {"kind": "character", "data": {"name": "駒", **data}}


def test_a_file_of_version_1_is_read_whole():
    table, _ = imported(VERSION_1)
    view = table.view("gm")
    (shiori,) = view.characters
    assert (shiori.name, shiori.role.name, shiori.hero_points, shiori.checks) == ("詩織", "EXPERT", 2, 14)
    assert [(it.name, it.uses, it.lifetime_uses, it.banned) for it in shiori.elements] == [
        ("考古学", 0, 9, True),
        ("Latin", 2, 3, False),
    ]
    assert (view.banned, view.universal, view.options.any_language) == (["空手", "考古学"], ["強運"], True)


def test_our_cocofolia_sheet_comes_back_the_same_with_nothing_passed_over():
    table, _ = imported(VERSION_1)
    table.play(
        "gm",
        "register-elements",
        {"character": "character-1", "elements": ["役割", "ヒーローポイント", "C++"]},
    )
    other, events = imported(sheet_of(table), {"anyLanguage": True})
    assert sheet_of(other) == sheet_of(table)
    assert "ImportIncomplete" not in [event.type for event in events]


@pytest.mark.parametrize(
    "data",
    [
        {"memo": "成功要素：ｶﾗﾃ、度胸"},
        {"memo": "成功要素: カラテ　度胸"},
        {"memo": "保有成功要素：「カラテ」「度胸」"},
        {"params": [{"label": "成功要素", "value": "カラテ／度胸"}]},
    ],
)
def test_elements_are_read_as_people_list_them(data):
    table, _ = imported(pasted(**data))
    assert [each.name for each in table.view("gm").characters[0].elements] == ["カラテ", "度胸"]


def test_other_lines_and_numbers_are_not_taken_for_elements():
    table, events = imported(pasted(memo="探偵", status=[{"label": "HP", "value": 9, "max": 9}]))
    assert table.view("gm").characters[0].elements == []
    assert (events[-1].passed_over, events[-1].assumed) == (
        ["HP", "memo: 探偵"],
        ["役割", "ヒーローポイント"],
    )


@pytest.mark.parametrize(
    ("entry", "field"),
    [
        ({"elements": [{"name": f"技{number}"} for number in range(21)]}, "elements"),
        ({"elements": [{"name": "カラテ"}, {"name": "ｶﾗﾃ"}]}, "elements"),
        ({"elements": [{"name": "空手", "uses": -1}]}, "elements[0].uses"),
        ({"heroPoints": 100}, "heroPoints"),
    ],
)
def test_a_file_is_held_to_the_limits_of_a_character(entry, field):
    with pytest.raises(Refused) as refused:
        imported({"kind": "hantei-characters", "characters": [{"name": "旅人", **entry}]})
    assert [each.field for each in refused.value.told("en").errors] == [f"file.characters[0].{field}"]


def test_a_secret_character_is_in_no_players_file():
    table = open_table("magic-circle", demo=True)
    table.play("gm", "show-figures", {"character": "character-1", "shown": False})
    with pytest.raises(Refused, match="secret from this seat"):
        table.character_file("seat-2", "character-1")
    assert [each.name for each in table.character_file("seat-2").characters] == ["Shiori", "Pochi"]
    assert len(table.character_file("seat-1", "character-1").characters[0].elements) == 5

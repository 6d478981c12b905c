"""Character files and Cocofolia sheets, out of one table and into another."""

import pytest
from msgspec import to_builtins

from hantei import open_table
from hantei.kernel import Refused
from hantei.testing import assert_matches

MOTH = "character-1"


@pytest.fixture
def table():
    """The NM, and one player at seat-1."""
    opened = open_table("ninja-three-way", options={"responseDice": True})
    opened.add_seat("Alice")
    return opened


def file_of(*characters, **shared):
    return {"kind": "hantei-characters", "characters": list(characters), **shared}


def refusal(table, seat, **fields):
    with pytest.raises(Refused) as refused:
        table.play(seat, "import-character", fields)
    told = refused.value.told("en")
    return told.errors[0].field if told.errors else told.code


def test_version_1_is_read_whole_and_written_again(table, bestiary):
    table.play("gm", "import-character", {"file": bestiary})
    assert_matches(bestiary, to_builtins(table.character_file("gm")))
    assert [(each.name, each.health) for each in table.view("seat-1").characters] == [
        ("Warden", 7),
        ("Goon", 1),
    ]


def test_a_file_holds_nothing_that_was_lost_spent_or_suffered(demo):
    table = demo(1, 1, 1, 1, 1, 1, 1, 1, responseDice=True)
    fresh = table.character_file("seat-1", MOTH)
    harm = {"mindDamage": 1, "injury": {"neuron": 1, "move": 1}, "status": {"name": "Dazed"}}
    table.play("gm", "inflict-harm", {"character": MOTH, "damage": 1, "harm": harm})
    table.play("gm", "correct", {"character": MOTH, "field": "WAZAMAE", "value": 1})
    table.play("seat-1", "make-check", {"character": MOTH, "ability": "KARATE", "responseDice": 5})
    assert table.character_file("seat-1", MOTH) == fresh


def test_only_the_nm_adopts_a_satsubatsu_table(table, bestiary):
    result = table.play("seat-1", "import-character", {"file": bestiary | {"characters": [{"name": "Ann"}]}})
    assert (result.events[-1].passed_over, result.view.satsubatsu_table) == (["satsubatsuTable"], None)


def test_a_secret_npc_is_filed_only_for_those_who_know_it(table, bestiary):
    table.play("gm", "import-character", {"file": bestiary, "secretFigures": True})
    assert table.character_file("seat-1").characters == []
    with pytest.raises(Refused, match="secret"):
        table.character_file("seat-1", MOTH)
    table.play("gm", "assign-character", {"character": MOTH, "seat": "seat-1"})
    assert [each.name for each in table.character_file("seat-1").characters] == ["Warden"]


@pytest.mark.parametrize(
    ("seat", "characters", "fault"),
    [
        ("seat-1", [{"name": "Goon", "kind": "MINION"}], "GM_DECIDES"),
        ("gm", [{"name": "Ann"}, {"name": "ＡＮＮ"}], "NAME_TAKEN"),
        ("gm", [{"name": "Goon", "kind": "MINION", "team": "Red"}], "UNKNOWN_TEAM"),
        ("gm", [{"name": "Ann", "abilities": {"karate": 0}}], "file.characters[0].abilities.karate"),
        ("gm", [{"name": "Ann", "abilities": {"karate": 51}}], "file.characters[0].abilities.karate"),
        (
            "gm",
            [{"name": "Ann", "techniques": [{"name": "A", "range": 2}]}],
            "file.characters[0].techniques[0].range",
        ),
    ],
)
def test_a_file_is_held_to_the_checks_of_adding_a_character(table, seat, characters, fault):
    assert refusal(table, seat, file=file_of(*characters)) == fault


def test_an_import_needs_room_on_the_map_and_in_battle_the_nm(table, demo):
    table.play("gm", "set-map", {"map": {"width": 4, "height": 4}})
    assert refusal(table, "gm", file=file_of(*[{"name": "Goon", "kind": "MINION"}] * 17)) == "MAP_FULL"
    assert refusal(demo(), "seat-1", file=file_of({"name": "Ann"})) == "GM_DECIDES"


def test_npcs_of_one_name_are_numbered_and_may_join_a_team_of_the_same_file(table):
    goon = {"name": "Goon", "kind": "MINION", "team": "red"}
    view = table.play(
        "gm", "import-character", {"file": file_of({"name": "Ann", "team": "Red"}, goon, goon)}
    ).view
    assert [(each.display_name, each.team) for each in view.characters] == [
        (name, "Red") for name in ("Ann", "Goon", "Goon 2")
    ]


@pytest.mark.parametrize("character", [f"character-{number}" for number in range(1, 8)])
def test_our_cocofolia_sheet_comes_back_the_same(demo, table, character):
    first = demo(responseDice=True)
    odd = {
        "name": "Odd One",
        "overrides": {"maxHealth": 9, "maxMind": 1, "initiative": 8, "move": 6, "maxEvasionDice": 2},
        "responseDice": 7,
        "techniques": [{"name": "Long shot", "dice": 11, "difficulty": "ULTRA_HARD_3"}],
    }
    first.play("gm", "add-reinforcement", odd)
    sheet = first.ask("gm", "cocofolia", {"character": character})
    result = table.play("seat-1", "import-character", {"file": to_builtins(sheet)})
    assert table.ask("seat-1", "cocofolia", {"character": MOTH}) == sheet
    assert result.events[-1].passed_over == []


def test_a_sheet_as_people_make_them(table):
    data = {
        "name": "ｼﾞｮﾝ",
        "memo": "ソウカイヤの新入り",
        "status": [{"label": "体力", "value": 2, "max": 6}, {"label": "万札", "value": 10, "max": 0}],
        "params": [{"label": "カラテ", "value": "５"}, {"label": "ワザマエ", "value": "4"}],
        "commands": "n6 カタナ\nH4 スリケン\nN5 カラテ判定\nN7 カタナ\nWS8",
    }
    result = table.play(
        "gm", "import-character", {"file": {"kind": "character", "data": data}, "kind": "BOSS"}
    )
    assert_matches(
        {
            "name": "ジョン",
            "kind": "BOSS",
            "team": None,
            "health": 6,
            "abilities": {"karate": 5, "neuron": 3, "wazamae": 4},
            "techniques": [
                {"name": "カタナ", "style": "MELEE", "pool": 6, "difficulty": "NORMAL"},
                {"name": "スリケン", "style": "SHOOTING", "pool": 4, "difficulty": "HARD"},
            ],
        },
        to_builtins(result.view.characters[0]),
    )
    told = result.events[-1]
    assert told.passed_over == [
        "万札",
        "memo: ソウカイヤの新入り",
        *(f"commands: {line}" for line in ("N5 カラテ判定", "WS8", "N7 カタナ")),
    ]
    assert told.assumed[:2] == ["ニューロン", "ジツ"]

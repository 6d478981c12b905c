"""Character files and Cocofolia sheets. `version-1.json` is frozen: every later release must read it."""

import json
from pathlib import Path

import msgspec
import pytest

from hantei import open_table
from hantei.kernel import Refused
from hantei.testing import assert_matches

VERSION_1 = json.loads(Path(__file__).with_name("version-1.json").read_text(encoding="utf-8"))
GUNNAR, BEAR, INNKEEPER = "character-1", "character-2", "character-3"


def new_table(file, **how):
    table = open_table("sword-world-pbc", seed=1, options={"deadSuit": "UNDRAWN"})
    table.add_seat("Alice")
    return table, table.play("gm", "import-character", {"file": file, **how})


def sheet(table, character):
    return msgspec.to_builtins(table.ask("gm", "cocofolia", {"character": character}))


def gaps(result):
    return [(each.passed_over, each.assumed) for each in result.events if each.type == "ImportIncomplete"]


def pasted(**data):
    for part in ("status", "params"):
        rows = data.get(part, {}).items()
        data[part] = [{"label": label, "value": value, "max": value} for label, value in rows]
    return {"kind": "character", "data": data}


def test_a_file_of_version_1_is_read_whole():
    table, result = new_table(VERSION_1)
    assert gaps(result) == []
    assert_matches(VERSION_1, json.loads(msgspec.json.encode(table.character_file("gm"))))


def test_one_characters_file_has_its_race_and_no_other_data():
    table, _ = new_table(VERSION_1)
    gunnar, bear = (table.character_file("seat-1", each) for each in (GUNNAR, BEAR))
    assert ([race.name for race in gunnar.races], gunnar.level_costs, bear.races) == (["Dwarf"], [], [])


def test_secret_figures_are_in_no_players_file():
    table, _ = new_table(VERSION_1, secretFigures=True)
    assert [each.name for each in table.character_file("seat-1").characters] == ["Gunnar"]
    with pytest.raises(Refused, match="secret"):
        table.character_file("seat-1", BEAR)
    table.play("gm", "assign-character", {"character": BEAR, "seat": "seat-1"})
    assert table.character_file("seat-1", BEAR).characters[0].monster.strike == 10


def test_a_draft_has_no_file():
    table = open_table("sword-world-pbc", seed=1)
    table.play("gm", "create-character", {"name": "Eve"})
    with pytest.raises(Refused, match="still being created"):
        table.character_file("gm", "character-1")


@pytest.mark.parametrize("character", [GUNNAR, BEAR, INNKEEPER])
def test_our_cocofolia_sheet_comes_back_the_same_without_its_statuses(character):
    table, _ = new_table(VERSION_1)
    plain = sheet(table, character)
    blessing = {"name": "Bless", "modifiers": [{"figure": "CHECKS", "amount": 2}]}
    table.play("gm", "add-status", {"character": character, "status": blessing})
    second, result = new_table(sheet(table, character))
    assert (sheet(second, "character-1"), gaps(result)) == (plain, [])


def test_a_sheet_gives_back_the_modifiers_inside_its_rolls():
    table, _ = new_table(sheet(new_table(VERSION_1)[0], GUNNAR))
    assert_matches(
        {
            "weapons": [{"key": 24, "criticalValue": 11, "accuracyModifier": -1, "damageModifier": 2}],
            "armour": {"key": 19, "evasionModifier": -1, "reductionModifier": 1},
            "spells": [{"baseCost": 9, "key": 10, "gauge": "MIND", "area": True, "resistible": False}],
        },
        msgspec.to_builtins(table.character_file("gm").characters[0]),
    )


def test_a_sheet_typed_elsewhere_imports_as_far_as_its_labels_allow():
    params = {"器用": "１８", "敏捷": "15", "STR": "12", "ファイター技能": "2", "信仰": "マイリー"}
    commands = "2d6+5 命中\nk12+4 ダメージ\n1d100 運試し"
    _, result = new_table(pasted(name="リオ", status={"HP": 14, "MP": 9}, params=params, commands=commands))
    assert_matches(
        {
            "abilities": {"dexterity": 18, "agility": 15, "strength": 12, "life": 14, "mind": 9},
            "level": 2,
            "weapons": [{"weapon": {"key": 12, "accuracyModifier": 0, "damageModifier": 0}}],
        },
        msgspec.to_builtins(result.view.characters[0]),
    )
    assert gaps(result) == [(["信仰", "commands: 1d100 運試し"], ["知力", "グッドスート"])]


def test_a_sheet_with_a_fixed_attack_is_a_monster():
    params = {"モンスターレベル": "2", "攻撃点": "10", "打撃点": "7", "回避点": "11", "防御点": "5"}
    _, result = new_table(pasted(name="ゴブリン", initiative=13, status={"HP": 12, "MP": 8}, params=params))
    goblin = result.view.characters[0]
    assert (goblin.kind, goblin.level, goblin.figures.evasion, goblin.abilities.agility) == (
        "MONSTER",
        2,
        11,
        13,
    )
    assert gaps(result) == [([], ["生命抵抗値", "精神抵抗値"])]


def test_a_sheet_is_held_to_the_limits_of_a_file():
    with pytest.raises(Refused) as caught:
        new_table(pasted(name="Big", params={"シーフ": "11"}))
    assert [each.field for each in caught.value.told("en").errors] == ["file.characters[0].skills[0].level"]


def test_a_monster_is_stored_as_earlier_journals_have_it():
    """Their replays end in a comparison of states, in which an armour of zeros is not the lack of one."""
    stored = new_table(VERSION_1)[0].state()["game"]["characters"]
    assert ["armour" in each for each in stored] == [True, False, True]

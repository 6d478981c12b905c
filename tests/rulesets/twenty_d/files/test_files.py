"""Character files and Cocofolia sheets. Every later release must read `version-1.json` as it stands."""

import json
from pathlib import Path

import pytest
from msgspec import to_builtins

from hantei import open_table
from hantei.kernel import Refused
from hantei.testing import assert_matches
from tests.rulesets.twenty_d.demo import AKIRA, CHIYO, THUG, demo, refusal_of

VERSION_1 = json.loads((Path(__file__).parent / "version-1.json").read_text("utf-8"))


def imported(file, **options):
    table = open_table("twenty-d", options=options)
    return table, table.play("gm", "import-character", {"file": file}).events[-1]


def file_of(**entry):
    return {"kind": "hantei-characters", "characters": [{"name": "Aya", **entry}]}


def test_version_1_is_read_whole_and_written_back():
    table, last = imported(VERSION_1)
    assert last.type == "EnemyAdded"
    assert_matches(VERSION_1, to_builtins(table.character_file("gm")))
    (aya,) = table.view("gm").characters
    assert (aya.active, aya.antisocial_level, aya.infamy_level, aya.reading[0].cells) == (15, 1, 1, 35)


def test_one_pcs_file_has_only_the_tables_data_that_it_rests_on():
    table, _ = imported(VERSION_1)
    table.play("gm", "add-character", {"name": "Ben"})
    aya, ben = (table.character_file("gm", pc.id) for pc in table.view("gm").characters)
    assert ([effect.id for effect in aya.effects], aya.stamp_card.name, aya.recipe) == (
        ["stun"],
        "House",
        None,
    )
    assert (ben.effects, ben.stamp_card) == ([], None)


def test_an_enemy_is_filed_at_full_strength_and_only_for_those_who_see_its_figures():
    table, seats = demo(script={"dice": [6]})
    table.play("gm", "enemy-act", {"character": THUG})
    table.play("gm", "set-nerve", {"character": THUG, "nerve": "WAVERING"})
    thug = table.character_file("gm", THUG).characters[0].enemy
    assert (thug.vigor, thug.meteors, thug.nerve) == (12, 3, "STEADY")
    assert [entry.name for entry in table.character_file(seats["Akira"]).characters] == [
        "Akira",
        "Botan",
        "Chiyo",
    ]
    with pytest.raises(Refused, match="secret"):
        table.character_file(seats["Akira"], THUG)


def test_a_guest_does_not_replace_a_card_that_is_in_use_or_an_effect_that_was_entered():
    table, _ = demo()
    table.play("gm", "stamp", {"character": AKIRA, "cell": "introduce"})
    table.play(
        "gm", "set-options", {"effects": [{"id": "stun", "name": "Stun", "ability": "VICE", "unlock": 9}]}
    )
    result = table.play("gm", "import-character", {"file": VERSION_1})
    assert result.events[-1].passed_over == ["stampCard", "effects: stun", "stamp: win"]
    assert result.view.characters[0].stamps == ["introduce"]
    assert (
        refusal_of(table, "gm", "import-character", {"file": VERSION_1, "overwrite": True}).code
        == "CARD_IN_USE"
    )


@pytest.mark.parametrize(("filled", "learned"), [(9, []), (10, ["killing-hand"])])
def test_a_gauge_that_is_full_at_the_new_table_has_been_read(filled, learned):
    easier = {"id": "killing-hand", "name": "Killing Hand", "ability": "MELEE", "unlock": 2}
    table, _ = imported(
        file_of(pc={"reading": [{"effect": "killing-hand", "filled": filled}]}), effects=[easier]
    )
    assert table.view("gm").characters[0].learned == learned


@pytest.mark.parametrize(
    ("file", "field"),
    [
        (file_of(), "characters[0].pc"),
        (file_of(pc={}, enemy={"stars": 1, "vigor": 1, "meteors": 1}), "characters[0].pc"),
        (file_of(pc={"wounded": 11, "fatigued": 10}), "characters[0].pc.life"),
        (file_of(pc={"stars": {"melee": 100}}), "characters[0].pc.stars.melee"),
        (file_of(pc={"subWeapon": {"form": "SMALL_BOW", "stars": 1}}), "characters[0].pc.subWeapon.stars"),
        (file_of(pc={"subWeapon": {"form": "CORD_SLING", "stars": 0}}), "characters[0].pc.subWeapon.form"),
        (
            file_of(enemy={"stars": 1, "vigor": 1, "meteors": 1, "vigorLeft": 2}),
            "characters[0].enemy.vigorLeft",
        ),
        (file_of(pc={"payingCourse": "COMMON"}), "characters[0].pc.payingCourse"),
        (
            file_of(pc={}) | {"recipe": {"name": "X", "tiers": [{"stars": 1, "succeedingFaces": []}]}},
            "recipe.tiers",
        ),
    ],
)
def test_an_impossible_file_is_refused_by_field(file, field):
    refusal = refusal_of(open_table("twenty-d"), "gm", "import-character", {"file": file})
    assert [error.field for error in refusal.errors] == [f"file.{field}"]


def test_imported_books_count_towards_the_tables_limit():
    table, _ = demo()
    file = file_of(pc={"books": [{"effect": "overheat", "name": "Guns"}] * 64})
    assert refusal_of(table, "gm", "import-character", {"file": file}).code == "TOO_MANY_BOOKS"


def worn_demo():
    """Chiyo's weapon has cooled by 2, and the thug has 7 of its 12 vigor and 2 of its 3 meteors."""
    table, _ = demo(script={"dice": [4]})
    table.play("gm", "start-combat")
    table.play("gm", "check", {"character": CHIYO, "ability": "VICE", "achievement": 12, "fatigue": 3})
    table.play("gm", "check", {"character": CHIYO, "ability": "MELEE", "achievement": 6})
    table.play("gm", "harm", {"character": CHIYO, "wounds": 2})
    table.play("gm", "correct-reading", {"character": CHIYO, "effect": "killing-hand", "value": 60})
    table.play("gm", "mark-weapon", {"character": CHIYO, "state": "OVERHEATED"})
    table.play("gm", "correct", {"character": CHIYO, "field": "COOLDOWN", "value": 2})
    table.play("gm", "enemy-act", {"character": THUG})
    table.play("gm", "harm", {"character": THUG, "wounds": 5})
    return table


def sheet_of(table, character="character-1"):
    return to_builtins(table.ask("gm", "cocofolia", {"character": character}))


@pytest.mark.parametrize(
    ("character", "corrected", "statuses"),
    [
        (CHIYO, None, {"アクティブ": 15, "クールダウン": 2}),
        (THUG, None, {"活力": 7, "流星": 2}),
        (THUG, "METEORS", {"活力": 7, "流星": 0}),
        (THUG, "VIGOR", {"活力": 0, "流星": 2}),
    ],
)
def test_our_own_cocofolia_sheet_comes_back_the_same(character, corrected, statuses):
    table, other = worn_demo(), open_table("twenty-d")
    table.play("gm", "show-enemy", {"character": THUG})
    if corrected:
        table.play("gm", "correct", {"character": THUG, "field": corrected, "value": 0})
    sheet = sheet_of(table, character)
    assert statuses.items() <= {row["label"]: row["value"] for row in sheet["data"]["status"]}.items()

    other.play("gm", "start-combat")
    told = other.play("gm", "import-character", {"file": sheet}).events
    assert "ImportIncomplete" not in [event.type for event in told]
    assert sheet_of(other) == sheet


def test_in_peace_a_weapon_arrives_cooled_and_the_sender_is_told():
    table, told = imported(sheet_of(worn_demo(), CHIYO))
    assert (told.passed_over, table.view("gm").characters[0].main_weapon) == (["cooldown: 2"], "READY")


def test_figures_typed_into_a_secret_enemys_sheet_stay_secret():
    sheet = sheet_of(worn_demo(), THUG)
    assert sheet_of(imported(sheet)[0]) == sheet

    sheet["data"]["status"] = [{"label": "活力", "value": -2, "max": 12}]
    (thug,) = imported(sheet)[0].view("gm").enemies
    assert (thug.shown, thug.figures.vigor, thug.figures.max_vigor) == (False, 0, 12)


def test_a_sheet_as_people_type_it():
    data = {
        "name": "ハル",
        "memo": "『キリングハンド』\n猫が好き",
        "status": [
            {"label": "生命力", "value": 16, "max": 16},
            {"label": "アクティブダイス", "value": "１２", "max": 16},
        ],
        "params": [
            {"label": "【白兵戦】", "value": "３"},
            {"label": "機･獣", "value": 2},
            {"label": "年齢", "value": 17},
        ],
    }
    table, told = imported(json.dumps({"kind": "character", "data": data}))
    (pc,) = table.view("gm").characters
    assert (pc.life, pc.fatigued, pc.stars.melee, pc.stars.machines_and_beasts) == (16, 4, 3, 2)
    assert (pc.learned, told.passed_over) == (["killing-hand"], ["年齢", "猫が好き"])
    assert told.assumed == ["運動", "交流", "悪事", "飛び道具", "感覚", "頭脳", "社会"]

"""What the action list holds out: its examples, and the words on its options."""

import pytest

from tests.rulesets.twenty_d.demo import AKIRA, BOTAN, CHIYO, THUG, demo


def action(table, command, character=None, seat="gm"):
    return next(
        each for each in table.actions(seat) if (each.command, each.character) == (command, character)
    )


def options(offered, field):
    return {
        each.value: each for choice in offered.choices if choice.field == field for each in choice.options
    }


def test_a_pc_added_by_the_example_has_no_stars():
    table, _ = demo()
    added = table.play("gm", "add-character", action(table, "add-character").example).view.characters[-1]
    assert added.stars == type(added.stars)(*[0] * 9)


@pytest.mark.parametrize(("language", "name"), [("en", "Enemy 3"), ("ja", "敵 3")])
def test_an_enemys_default_name_follows_the_language(language, name):
    table, _ = demo(language=language)
    assert action(table, "add-enemy").example["name"] == name


@pytest.mark.parametrize(
    ("command", "character", "present"),
    [
        ("set-place", None, {"corruption": 9, "name": "Docks", "nameJa": "波止場"}),
        ("log-day", AKIRA, {"dinner": False, "sleepHours": 5, "readingHours": 8, "books": ["book-1"]}),
        ("correct-reading", AKIRA, {"effect": "killing-hand", "value": 11}),
        ("correct", THUG, {"field": "METEORS", "value": 7}),
        ("mark-weapon", BOTAN, {"state": "OUT_OF_AMMUNITION"}),
        ("set-nerve", THUG, {"nerve": "UNSHAKEABLE"}),
        ("show-enemy", THUG, {"shown": False}),
    ],
)
def test_an_example_that_replaces_something_holds_its_present_value(command, character, present):
    table, _ = demo()
    before = table.play("gm", command, present | ({"character": character} if character else {})).view
    example = action(table, command, character).example
    assert example.items() >= present.items()
    after = table.play("gm", command, example).view
    assert (after.cast(), after.place) == (before.cast(), before.place)


def test_the_example_for_a_learned_effect_keeps_it_learned():
    table, _ = demo()
    table.play("gm", "correct", {"character": AKIRA, "field": "RANGED", "value": 1})
    table.play("gm", "correct-reading", {"character": AKIRA, "effect": "killing-hand", "value": 35})
    assert action(table, "correct-reading", AKIRA).example["value"] == (12 - 5) * 5


def test_the_example_for_a_cooling_weapon_does_not_restart_its_gauge():
    table, _ = demo()
    table.play("gm", "start-combat")
    table.play("gm", "overheat", {"character": BOTAN})
    table.play("gm", "correct", {"character": BOTAN, "field": "COOLDOWN", "value": 4})
    assert action(table, "mark-weapon", BOTAN).example["state"] == "READY"


@pytest.mark.parametrize(
    ("command", "character", "field", "value", "description"),
    [
        ("check", AKIRA, "ability", "MELEE", "★5"),
        ("check", CHIYO, "ability", "MELEE", "★0"),
        ("check", AKIRA, "standIn", "SENSES", "★2、戦闘発想力ゲージ5マスから"),
        ("ranged-attack", BOTAN, "weapon", "MAIN", "★6の達成ボーナスと疲労軽減"),
        ("ranged-attack", BOTAN, "weapon", "THROW", "達成ボーナスと疲労軽減なし"),
        ("buy-book", AKIRA, "effect", "killing-hand", "【白兵戦】、アンロック値12、本の入手難易度17"),
        ("log-day", AKIRA, "books", "book-1", "キリングハンド、読書ゲージ 0/35"),
        ("stamp", AKIRA, "cell", "prevail", "戦闘編、スターのマス"),
    ],
)
def test_an_option_says_what_is_needed_to_choose_it(command, character, field, value, description):
    table, _ = demo(language="ja")
    assert options(action(table, command, character), field)[value].description == description


def test_a_targets_figures_are_described_only_to_those_who_see_them():
    table, seats = demo(language="ja")
    told = [
        options(action(table, "wage-psychological-warfare", CHIYO, seat), "target")[THUG].description
        for seat in (seats["Chiyo"], "gm")
    ]
    assert told == ["平時のみ心理戦が可能", "平時のみ心理戦が可能、★5、流星3"]


def test_two_enemies_of_one_name_are_told_apart():
    table, _ = demo(language="ja")
    goblin = {"name": "ゴブリン", "stars": 1, "vigor": 3, "meteors": 1}
    log = [table.play("gm", "add-enemy", goblin).events[0].text for _ in range(2)]
    targets = options(action(table, "wage-psychological-warfare", CHIYO), "target").values()
    assert log == ["ゴブリンが現れました。", "ゴブリン 2が現れました。"]
    assert [target.label for target in targets][2:] == ["ゴブリン", "ゴブリン 2"]

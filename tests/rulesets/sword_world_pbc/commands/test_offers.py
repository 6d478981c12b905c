"""What the action list holds out at the demo table: examples, descriptions and names."""

import hantei

ALDO, BRINA, CEDRIC = "character-1", "character-2", "character-3"


def demo(language="en", **options):
    return hantei.open_table("sword-world-pbc", demo=True, seed=1, language=language, options=options)


def action(table, seat, command, character=None):
    return next(
        each for each in table.actions(seat) if (each.command, each.character) == (command, character)
    )


def options_of(action, field):
    return next(choice.options for choice in action.choices if choice.field == field)


def described(action, field):
    return {option.value: option.description for option in options_of(action, field)}


def test_adding_a_bow_to_the_example_keeps_the_sword():
    table = demo()
    example = action(table, "seat-1", "equip", ALDO).example
    table.play("seat-1", "equip", example | {"weapons": [*example["weapons"], {"name": "Bow", "key": 12}]})
    assert [held.weapon.name for held in table.view("gm").characters[0].weapons] == ["Broadsword", "Bow"]
    assert [spell["name"] for spell in action(table, "gm", "equip", CEDRIC).example["spells"]] == ["Fireball"]


def test_the_examples_for_suits_and_settings_hold_the_present_values():
    table = demo(deadSuit="UNDRAWN", handSize=6, races=[{"name": "Imp", "formulas": ["1D"] * 8}])
    assert action(table, "gm", "change-good-suit", BRINA).example["suit"] == "HEARTS"
    assert action(table, "gm", "change-dead-suit", BRINA).example["suit"] == "DIAMONDS"
    settings = action(table, "gm", "set-options").example
    assert (settings["handSize"], [race["name"] for race in settings["races"]]) == (6, ["Imp"])


def test_default_names_follow_the_language():
    commands = "add-character", "create-character", "add-monster"
    names = {
        each: [action(demo(each), "gm", name).example["name"] for name in commands] for each in ("en", "ja")
    }
    assert names == {
        "en": ["Adventurer 5", "Adventurer 5", "Monster 5"],
        "ja": ["冒険者5", "冒険者5", "モンスター5"],
    }


def test_a_card_says_what_it_counts_for_its_holder():
    table = demo(deadSuit="UNDRAWN")
    table.play("gm", "change-dead-suit", {"character": ALDO, "suit": "HEARTS"})
    check = action(table, "seat-1", "make-check", ALDO)
    assert described(check, "cards") == {
        "S3": "Good card: counts 3, and combines",
        "HJ": "Dead card: counts 0",
        "HQ": "Dead card: counts 0",
        "ACE": "Automatic success; 12 on the rating table",
    }
    assert [described(check, "skill")[skill] for skill in ("FIGHTER", "SAGE")] == ["Level 3", "Unskilled"]
    assert described(check, "ability")["STRENGTH"] == "+3"


def test_weapons_spells_and_levels_give_their_figures():
    table = demo("ja")
    # Sorcerer 3 and intelligence 20: 15 ÷ 3, and 3 + 3.
    assert described(action(table, "seat-3", "cast-spell", CEDRIC), "spell") == {
        "Fireball": "消費精神力5、魔力6、ダメージ、キーナンバー10、クリティカル値10、範囲魔法"
    }
    levels = described(action(table, "seat-1", "raise-skill", ALDO), "skill")
    assert [levels[skill] for skill in ("FIGHTER", "SAGE", "MERCHANT")] == [
        "経験点3000点でレベル4",
        "経験点500点でレベル1",
        "レベル1は習得不可",
    ]
    table.play("gm", "start-combat")
    # Thief 3, with dexterity 19 and strength 10.
    attack = action(table, "seat-2", "attack", BRINA)
    assert described(attack, "weapon") == {
        "Dagger": "攻撃力6、キーナンバー5、追加ダメージ+4、クリティカル値9"
    }
    assert described(attack, "target")[ALDO] == "レベル3、生命点19/19"


def test_a_birth_says_what_it_gives():
    table = demo()
    table.play("gm", "extend-script", {"cards": ["H3", "H4", "H5", "H6", "H7", "C8", "C9", "C10", "ACE"]})
    table.play("seat-1", "create-character", {"name": "Eve"})
    births = described(action(table, "seat-1", "choose-birth", "character-5"), "row")
    assert births[12] == "Fighter 1, Sage 1, 2000 experience, money ×250"


def test_two_goblins_are_told_apart():
    table = demo("ja")
    for _ in range(2):
        table.play("gm", "add-monster", action(table, "gm", "add-monster").example | {"name": "ゴブリン"})
    table.play("gm", "start-combat")
    targets = options_of(action(table, "seat-2", "attack", BRINA), "target")
    assert [option.label for option in targets[:2]] == ["ゴブリン", "ゴブリン 2"]
    result = table.play("seat-2", "attack", {"character": BRINA, "target": targets[1].value})
    assert result.events[0].text == "Brinaがゴブリン 2を攻撃します。(Dagger)"

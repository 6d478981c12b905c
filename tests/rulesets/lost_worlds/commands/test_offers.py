"""Examples hold present values, and options say what a player needs in order to choose."""

import pytest

from hantei import open_table

GENSAI = "character-2"


def action(table, seat, command, character=None):
    return next(
        each for each in table.actions(seat) if (each.command, each.character) == (command, character)
    )


def descriptions(action, field):
    (choice,) = (choice for choice in action.choices if choice.field == field)
    return {option.value: option.description for option in choice.options}


@pytest.mark.parametrize(
    ("command", "present"),
    [
        ("correct", {"character": GENSAI, "field": "BODY_POINTS", "value": 4}),
        ("correct-mod", {"character": GENSAI, "move": 2, "value": -7}),
        ("correct-gear", {"character": GENSAI, "gear": "WEAPON", "state": "DESTROYED"}),
        ("correct-range", {"character": GENSAI, "target": "character-1", "range": "POINT_BLANK"}),
        ("correct-table", {"field": "TURN", "value": 12}),
    ],
)
def test_a_corrections_example_holds_the_present_value(command, present):
    table = open_table("lost-worlds", demo=True, seed=1)
    table.play("gm", command, present)
    assert action(table, "gm", command, present.get("character")).example == present


def test_the_example_of_a_mod_passes_over_a_move_that_has_none(drill):
    drill["moves"][0]["mod"] = None
    table = open_table("lost-worlds", seed=1)
    table.play("gm", "add-character", {"name": "Ann", "book": table.upload({"book": drill}).id})
    example = action(table, "gm", "correct-mod", "character-1").example
    assert (example["move"], example["value"]) == (4, 1)


@pytest.mark.parametrize(
    ("language", "name", "book"),
    [("en", "Fighter 1", "16 body points, height 4, 2 attacks"), ("ja", "戦士 1", "体力16、身長4、攻撃数2")],
)
def test_a_new_fighter_is_offered_in_the_askers_language(language, name, book):
    adding = action(open_table("lost-worlds", seed=1, language=language), "gm", "add-character")
    assert adding.example["name"] == name
    assert descriptions(adding, "book")["grappler"] == book


@pytest.mark.parametrize(
    ("language", "before", "after", "card"),
    [
        (
            "en",
            "white, MOD +2, uses the weapon",
            "white, MOD +5, uses the weapon",
            "item, lasts once played; 1 off each blow suffered",
        ),
        (
            "ja",
            "白、修整値+2、武器を使用",
            "白、修整値+5、武器を使用",
            "アイテム(使用後も有効)。受けるダメージ-1",
        ),
    ],
)
def test_a_move_is_described_with_the_fighters_own_mod(language, before, after, card):
    table = open_table("lost-worlds", demo=True, seed=1, language=language)
    assert descriptions(action(table, "seat-2", "seal-move", GENSAI), "move")[50] == before
    table.play("gm", "correct-mod", {"character": GENSAI, "move": 50, "value": 5})
    sealing = action(table, "seat-2", "seal-move", GENSAI)
    assert descriptions(sealing, "move")[50] == after
    assert descriptions(sealing, "card")["mail-shirt"] == card


def test_an_uploaded_books_cards_moves_and_fighters_are_described(drill):
    when = {"opponentMove": {"colours": ["RED"]}, "lacks": "SHIELD"}
    drill["cards"][1] |= {
        "on": {"groups": ["hold"]},
        "instructions": [{"type": "Heal", "amount": 2, "when": when}],
    }
    table = open_table("lost-worlds", demo=True, seed=1)
    table.play("gm", "call-off")
    table.play("gm", "correct", {"character": GENSAI, "field": "BODY_POINTS", "value": 4})
    table.play("gm", "add-character", {"name": "Ann", "book": table.upload({"book": drill}).id})
    starting = action(table, "gm", "start-fight", "character-3")
    assert descriptions(starting, "opponents")[GENSAI] == "Bridge Warden, body points 15"
    table.play("gm", "start-fight", starting.example)
    cards = descriptions(action(table, "gm", "choose-cards", "character-3"), "cards")
    assert cards["hurl"] == "ability, works once; converts move 54 (Lunge); MOD +3; drops the weapon"
    assert cards["oath"] == (
        "ability, works once; +2 damage with move 16 or 18; recovers 2 (against red, without the shield)"
    )
    moves = descriptions(action(table, "gm", "correct-mod", "character-3"), "move")
    assert moves[14] == "blue, MOD +1, point-blank range only, X 60"
    assert moves[16] == "blue, MOD +2, throw, X 60"
    assert moves[60] == "brown, MOD S"


def test_a_choice_of_cards_has_its_budget_and_the_view_says_what_a_hand_does(drill):
    table = open_table("lost-worlds", seed=1)
    for name in ("Ann", "Bob"):
        table.play("gm", "add-character", {"name": name, "book": table.upload({"book": drill}).id})
    table.play("gm", "start-fight", {"character": "character-1", "opponents": ["character-2"]})
    choosing = action(table, "gm", "choose-cards", "character-1")
    (choice,) = choosing.choices
    assert (choice.budget, [option.cost for option in choice.options]) == (2, [1, 1, 2, 1, 1])
    table.play("gm", "choose-cards", choosing.example | {"cards": ["oath"]})
    (summary,) = table.view("gm").characters[0].card_summaries
    assert (summary.card, summary.summary) == ("oath", "ability, works once; +2 damage")
    assert table.view(table.add_seat("Onlooker").id).characters[0].card_summaries == []

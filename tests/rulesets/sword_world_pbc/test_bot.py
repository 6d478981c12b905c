"""The computer's adventurers and monsters, with hands whose best play follows from the rules."""

import pytest

from hantei import open_table

LEVELS = ["EASY", "NORMAL", "HARD"]
THINKING = ["NORMAL", "HARD"]
ALDO, BRINA, CEDRIC, DARA, FOE = (f"character-{number}" for number in range(1, 6))
"""Aldo's good suit is spades. His base values: 6 with strength or in a death check, 5 to hit, 6 to evade."""
OGRE = {"level": 4, "accuracy": 13, "strike": 14, "evasion": 12, "defence": 8}


def dealt(aldo=(), dara=(), stock=0, cards=(), **options):
    """The demo, with these hands. Brina and Cedric hold nothing."""
    state = open_table("sword-world-pbc", demo=True, seed=1, options=options).state()
    deck = state["game"]["playersDeck"]["cards"]
    for who in state["game"]["characters"]:
        deck += who["hand"]
    for who, hand in zip(state["game"]["characters"], (aldo, (), (), dara), strict=True):
        who["hand"], who["stock"] = list(hand), stock
        for card in hand:
            deck.remove(card)
    return open_table("sword-world-pbc", state=state, seed=1, script={"cards": list(cards)})


def call(table, target_value):
    check = {"character": ALDO, "skill": "FIGHTER", "ability": "STRENGTH", "targetValue": target_value}
    table.play("gm", "call-check", check)
    return {"step": table.waiting_for[0].step, "character": ALDO}


def add_monster(table, life=20, agility=5, **figures):
    monster = OGRE | {"lifeResistance": 12, "mentalResistance": 11} | figures
    entry = {"name": "Ogre", "monster": monster, "agility": agility, "lifePoints": life, "mentalPoints": 9}
    table.play("gm", "add-monster", entry)


def fight(table, *fighters):
    bystanders = [who for who in (ALDO, BRINA, CEDRIC, DARA) if who not in fighters]
    table.play("gm", "start-combat", {"bystanders": bystanders})


def set_life(table, who, value):
    table.play("gm", "correct", {"character": who, "field": "LIFE_POINTS", "value": value})


def best(table, level, seat="seat-1"):
    advice = table.suggestions(seat, level)[0]
    return advice.command, advice.input.get("cards")


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(
    ("target_value", "cards"),
    [(9, ["D3"]), (14, ["H9"]), (18, ["CQ"]), (19, ["S6", "S7"])],
)
def test_it_plays_the_cheapest_cards_that_succeed_and_keeps_the_ace(level, target_value, cards):
    table = dealt(["S6", "S7", "H9", "CQ", "ACE"], cards=["D3"])
    table.play("seat-1", "draw-card", call(table, target_value))
    (only,) = table.suggestions("seat-1", level)
    assert sorted(only.input["cards"]) == cards
    assert only.reason.endswith("is the cheapest play that succeeds.")


def test_easy_wastes_its_ace():
    table = dealt(["H9", "ACE"], cards=["D3"])
    table.play("seat-1", "draw-card", call(table, 9))
    assert best(table, "EASY") == ("play-cards", ["ACE"])


@pytest.mark.parametrize("level", THINKING)
def test_a_lost_check_gets_the_weakest_card(level):
    table = dealt(["H9", "CQ"], cards=["D3"])
    table.play("seat-1", "draw-card", call(table, 30))
    assert best(table, level) == ("play-cards", ["D3"])


@pytest.mark.parametrize("level", THINKING)
def test_it_draws_for_an_ordinary_check_and_gives_the_odds(level):
    table = dealt(["H9", "CQ"])
    call(table, 14)
    table.language = "ja"
    advice = table.suggestions("seat-1", level)[0]
    assert advice.command == "draw-card"
    assert advice.reason.endswith("成功率は91%です。ファンブルの確率は9%です。")  # 8 fumbles in 94 cards


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("life", "cards"), [(-5, ["H9"]), (-12, ["ACE"])])
def test_a_death_check_risks_no_fumble_and_gets_the_ace_if_it_must(level, life, cards):
    """The target value is 7 plus the points below zero."""
    table = dealt(["D3", "H9", "ACE"])
    set_life(table, ALDO, life)
    assert best(table, level) == ("play-cards", cards)


@pytest.mark.parametrize("level", THINKING)
def test_stock_is_spent_on_a_death_check_that_the_hand_would_fail(level):
    table = dealt(["D3", "H4"], stock=2)
    set_life(table, ALDO, -8)
    assert best(table, level)[0] == "spend-stock"


def test_spending_stock_ends_however_much_there_is():
    table = dealt(["D3"], stock=999_999, aces=0)
    set_life(table, ALDO, -40)
    table.set_bot("seat-1", "HARD")
    assert table.play_bots(400) < 400
    assert not table.waiting_for


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("life", "strike", "cards"), [(19, 10, ["D3"]), (2, 14, ["ACE"])])
def test_the_only_ace_evades_a_blow_that_would_fell_and_no_lesser_one(level, life, strike, cards):
    table = dealt(["H4", "ACE"], cards=["D3"])
    set_life(table, ALDO, life)
    add_monster(table, agility=30, strike=strike)
    fight(table, ALDO)
    table.play("gm", "attack", {"character": FOE, "target": ALDO})
    table.play("seat-1", "draw-card", {"step": table.waiting_for[0].step, "character": ALDO})
    assert best(table, level) == ("play-cards", cards)


@pytest.mark.parametrize("level", THINKING)
def test_a_card_of_the_hand_makes_sure_of_a_finishing_blow(level):
    """At key 16 a Q reads 8 and a 3 reads 1. With Aldo's +6, less 8, only the Q deals 6."""
    table = dealt(["H7", "HQ", "D3"])
    add_monster(table, life=6)
    fight(table, ALDO)
    table.play("seat-1", "attack", {"character": ALDO, "target": FOE})
    table.play(
        "seat-1", "play-cards", {"step": table.waiting_for[0].step, "character": ALDO, "cards": ["H7"]}
    )
    assert best(table, level) == ("play-cards", ["HQ"])


@pytest.mark.parametrize("level", THINKING)
def test_a_priest_raises_a_fallen_ally(level):
    table = dealt(["ACE"])
    set_life(table, ALDO, -1)
    table.play(
        "seat-1", "play-cards", {"step": table.waiting_for[0].step, "character": ALDO, "cards": ["ACE"]}
    )
    add_monster(table)
    fight(table, ALDO, DARA)
    advice = table.suggestions("seat-4", level)[0]
    assert (advice.input["spell"], advice.input["targets"]) == ("Mend", [ALDO])


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("points", "casts"), [(6, True), (5, False)])
def test_a_caster_never_spends_its_last_mental_point(level, points, casts):
    """Fireball costs Cedric 15 / 3."""
    table = dealt()
    table.play("gm", "correct", {"character": CEDRIC, "field": "MENTAL_POINTS", "value": points})
    add_monster(table)
    fight(table, CEDRIC)
    assert any(each.command == "cast-spell" for each in table.suggestions("seat-3", level)) is casts


@pytest.mark.parametrize("level", THINKING)
def test_a_monster_goes_for_the_unarmoured(level):
    table = dealt()
    add_monster(table, agility=30)
    fight(table, ALDO, CEDRIC)
    assert [each.input["target"] for each in table.suggestions("gm", level)] == [CEDRIC]


@pytest.mark.parametrize("level", THINKING)
def test_success_is_bought_with_the_cheapest_convenience_card(level):
    table = dealt(["D3", "S4", "S6", "SQ"], convenienceCards=True)
    table.play("seat-1", "play-cards", call(table, 14) | {"cards": ["D3"]})
    assert best(table, level) == ("buy-success", ["S6"])


@pytest.mark.parametrize("level", THINKING)
def test_a_helper_swaps_the_cheapest_card_that_succeeds(level):
    table = dealt(["D3"], dara=["H5", "H8", "HQ", "ACE"])
    table.play(
        "seat-1", "cooperate", call(table, 14) | {"helpers": [DARA], "cards": ["D3"], "narration": "Heave"}
    )
    assert table.suggestions("seat-4", level)[0].input["card"] == "H8"


@pytest.mark.parametrize("level", LEVELS)
def test_the_masters_bot_names_no_price_and_a_players_waits_for_it(level):
    table = dealt(["S4", "S6", "S9"], convenienceCards=True)
    table.play("seat-1", "ask-convenience", {"character": ALDO, "narration": "A rope"})
    table.set_bot("gm", level)
    table.set_bot("seat-1", level)
    assert table.play_bots() == 0
    table.play("gm", "price-convenience", {"step": table.waiting_for[0].step, "price": 5})
    assert best(table, level) == ("pay-convenience", ["S6"])


@pytest.mark.parametrize("level", THINKING)
def test_it_finishes_a_character_who_can_do_something(level):
    table = dealt(deadSuit="UNDRAWN")
    table.play("seat-1", "create-character", {"name": "Eli"})
    table.set_bot("seat-1", level)
    table.play_bots()
    eli = table.view("gm").characters[-1]
    assert not eli.draft
    assert eli.level >= 1


@pytest.mark.parametrize("level", LEVELS)
def test_bots_fight_to_a_finish_and_then_wait_for_the_master(level):
    table = open_table("sword-world-pbc", demo=True, seed=2, options={"convenienceCards": True})
    add_monster(table, fixed=False)
    add_monster(table)
    table.play("gm", "start-combat")
    for seat in table.view("gm").table.seats:
        table.set_bot(seat.id, level)
    assert table.play_bots(600) < 600
    assert table.view("gm").table.outcome
    events = table.events("gm")
    party = {ALDO, BRINA, CEDRIC, DARA}
    attacks = [each for each in events if each.type == "AttackDeclared"]
    assert {(each.character in party) != (each.target in party) for each in attacks} == {True}


SLEEP = {"name": "Sleep", "duration": 3, "effects": ["LOSES_TURN"]}


@pytest.mark.parametrize("level", THINKING)
def test_it_puts_a_foe_to_sleep_but_not_twice(level):
    table = dealt()
    table.play(
        "gm",
        "equip",
        {
            "character": CEDRIC,
            "spells": [{"name": "Cloud", "skill": "SORCERER", "baseCost": 3, "status": SLEEP}],
        },
    )
    add_monster(table)
    fight(table, CEDRIC)
    assert best(table, level, "seat-3")[0] == "cast-spell"
    table.play("gm", "add-status", {"character": FOE, "status": SLEEP})
    assert best(table, level, "seat-3")[0] == "attack"


@pytest.mark.parametrize("level", THINKING)
@pytest.mark.parametrize(("life", "command"), [(2, "use-item"), (19, "attack")])
def test_it_drinks_a_potion_when_badly_hurt(level, life, command):
    table = dealt(["H4", "H5", "H6"])
    table.play(
        "gm", "add-item", {"character": ALDO, "item": {"name": "Potion", "effect": "HEALING", "bonus": 12}}
    )
    set_life(table, ALDO, life)
    add_monster(table)
    fight(table, ALDO)
    assert best(table, level)[0] == command


@pytest.mark.parametrize("level", LEVELS)
def test_a_monster_makes_all_its_attacks(level):
    table = dealt()
    monster = OGRE | {"lifeResistance": 12, "mentalResistance": 11, "strike": 1}
    entry = {"name": "Bear", "monster": monster, "agility": 30, "lifePoints": 9, "mentalPoints": 9}
    table.play("gm", "add-monster", entry | {"attacks": [{"name": "Bite"}, {"name": "Claw", "count": 2}]})
    table.play(
        "gm", "add-status", {"character": ALDO, "status": {"name": "Web", "effects": ["CANNOT_EVADE"]}}
    )
    fight(table, ALDO)
    table.set_bot("gm", level)
    table.set_bot("seat-1", level)
    table.play_bots(6)
    weapons = [each.weapon for each in table.events("gm") if each.type == "AttackDeclared"]
    assert sorted(weapons) == ["Bite", "Claw", "Claw"]


@pytest.mark.parametrize("level", LEVELS)
def test_it_fights_a_foe_with_secret_figures_and_claims_to_know_none(level):
    table = dealt(["H4", "H5", "H6"])
    add_monster(table)
    table.play("gm", "show-figures", {"character": FOE, "shown": False})
    fight(table, ALDO)
    (advice,) = table.suggestions("seat-1", level)
    assert advice.reason.startswith("An attack with Broadsword on Ogre (life ?)")


def test_the_masters_bot_waits_out_a_sleep_and_ends_a_decided_combat():
    table = dealt()
    add_monster(table)
    for who, duration in ((ALDO, 3), (FOE, 5)):
        table.play("gm", "add-status", {"character": who, "status": SLEEP | {"duration": duration}})
    fight(table, ALDO)
    assert [(each.command, each.input["amount"]) for each in table.suggestions("gm")] == [("pass-time", 3)]
    table.play("gm", "harm", {"targets": [FOE], "amount": 99})
    assert best(table, "HARD", "gm")[0] == "end-combat"

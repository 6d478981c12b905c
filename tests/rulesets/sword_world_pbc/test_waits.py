"""The default moves that a scenario cannot script: the random card, turns, and a table out of cards."""

import hantei

ALDO, BRINA = "character-1", "character-2"


def table_with(hand, seed=1, *, deck=True):
    """The demo, where Aldo holds these cards. Without a deck, all the others are in Brina's hand."""
    state = hantei.open_table("sword-world-pbc", demo=True, seed=1, options={"fumbles": 0}).state()
    game = state["game"]
    cards = game["playersDeck"]["cards"] + [card for who in game["characters"] for card in who.pop("hand")]
    for card in hand:
        cards.remove(card)
    game["characters"][0]["hand"], game["playersDeck"]["cards"] = hand, cards
    if not deck:
        game["characters"][1]["hand"], game["playersDeck"]["cards"] = cards, []
        game["steps"] = [{"type": "DiscardStep", "id": "step-1", "character": BRINA}]
    return hantei.open_table("sword-world-pbc", state=state, seed=seed)


def time_out(table, character):
    wait = next(wait for wait in table.waiting_for if wait.character == character)
    return table.play("gm", "time-out", {"step": wait.step, "character": character}).events


def played_for_aldo(table):
    table.play("gm", "call-check", {"character": ALDO, "byLevel": True, "targetValue": 30})
    return [event.cards for event in time_out(table, ALDO) if event.type == "CheckPlayed"]


def test_a_skilled_check_draws_and_plays_any_one_card_but_an_ace():
    played = set()
    for seed in range(12):
        table = table_with(["ACE", "ACE", "S5", "S6"], seed)
        table.play("gm", "extend-script", {"cards": ["H7"]})
        [[card]] = played_for_aldo(table)
        played.add(card)
        assert table.view("gm").characters[0].hand_size == 4
    assert played == {"S5", "S6", "H7"}


def test_with_nothing_to_draw_the_hand_is_played_down_to_its_ace():
    assert played_for_aldo(table_with(["ACE"], deck=False)) == [["ACE"]]


def test_with_no_card_at_all_the_check_is_cancelled():
    table = table_with([], deck=False)
    assert played_for_aldo(table) == []
    assert [wait.character for wait in table.waiting_for] == [BRINA]


def test_a_turn_ends_and_a_combat_in_which_nobody_can_act_does_too():
    table = hantei.open_table("sword-world-pbc", demo=True, seed=1)
    table.play("gm", "start-combat", {"bystanders": ["character-3", "character-4"]})
    assert [event.type for event in time_out(table, BRINA)] == ["TimedOut", "TurnEnded", "TurnBegan"]
    assert table.view("gm").combat.turn == ALDO

    for character in (ALDO, BRINA):
        table.play("gm", "correct", {"character": character, "field": "MENTAL_POINTS", "value": 0})
    assert [event.type for event in time_out(table, None)] == ["TimedOut", "CombatEnded"]
    assert table.waiting_for == []


def test_an_export_with_timeouts_verifies():
    table = hantei.open_table("sword-world-pbc", demo=True, seed=1)
    table.play("gm", "start-combat")
    table.play("seat-2", "attack", {"character": BRINA, "target": ALDO})
    for _ in range(8):
        time_out(table, table.waiting_for[0].character)

    copy = hantei.import_table(table.export())
    assert [event.type for event in copy.events("gm")].count("TimedOut") == 8
    assert copy.view("seat-1").characters == table.view("seat-1").characters


def test_a_new_character_who_cannot_be_dealt_a_hand_is_dropped():
    table = table_with([], deck=False)
    table.play("seat-1", "create-character", {"name": "Eve"})
    while any(wait.character == "character-5" for wait in table.waiting_for):
        events = time_out(table, "character-5")
    assert [event.type for event in events] == ["TimedOut", "StepCancelled", "CharacterRemoved"]

"""A tester's edits to a state. Random ones are tried on every ruleset in tests/engine."""

import pytest

from hantei import open_table
from hantei.kernel import Refused

ALDO, BRINA = "character-1", "character-2"
HAND = ["S9", "S10", "D4"]


@pytest.fixture
def state():
    return open_table("sword-world-pbc", demo=True, seed=1).state()


def faults(state):
    with pytest.raises(Refused) as raised:
        open_table("sword-world-pbc", state=state)
    return [error.message for error in raised.value.told("en").errors]


def deal(game, who, hand):
    deck = game["playersDeck"]["cards"]
    deck += who["hand"]
    who["hand"] = list(hand)
    for card in hand:
        deck.remove(card)


def test_round_3_aldos_turn_2_life_and_this_hand(state):
    game, aldo = state["game"], state["game"]["characters"][0]
    game["combat"] = {"round": 3, "turn": ALDO, "actionsLeft": 1, "acted": [BRINA, ALDO]}
    aldo["lifePoints"] = 2
    deal(game, aldo, HAND)

    table = open_table("sword-world-pbc", state=state, seed=1)
    view = table.view("seat-1")
    assert (view.combat.round, view.characters[0].life_points, view.characters[0].cards) == (3, 2, HAND)
    assert [(wait.kind, wait.character) for wait in table.waiting_for] == [("turn", ALDO)]
    assert table.play("seat-1", "end-turn", {"character": ALDO}).events[-1].text == "It is Cedric's turn."


def test_a_hand_that_is_overwritten_has_its_lost_and_doubled_cards_named(state):
    game, aldo = state["game"], state["game"]["characters"][0]
    deal(game, aldo, HAND)
    aldo["hand"] = ["S9", "C3", "FUMBLE"]
    assert faults(state) == [
        "the PLAYERS deck has lost S10, D4: put each in the deck, the pile or a hand",
        "the PLAYERS deck has too many of C3, FUMBLE: take each out of the deck or a hand",
        "the PLAYERS deck has a FUMBLE in a hand, on offer or face down, where none can go",
    ]


def test_a_first_try_is_told_all_that_it_lacks(state):
    game, aldo = state["game"], state["game"]["characters"][0]
    game["combat"] = {"round": 3, "turn": ALDO}
    aldo["lifePoints"] = 20
    deal(game, aldo, [*HAND, "D5", "D6", "D7"])
    assert faults(state) == [
        "Aldo (character-1) has lifePoints 20, which must be from -999 to 19",
        "Aldo (character-1) is 1 over the hand limit, so steps needs one like "
        '{"type": "DiscardStep", "id": "step-1", "character": "character-1"}',
        "the combat has actionsLeft 0, which must be from 1 to 999999999",
        "the combat gives the turn to character-1, who must then be listed in acted",
    ]


def test_a_name_is_not_taken_for_an_id(state):
    state["game"]["combat"] = {"round": 3, "turn": ALDO, "actionsLeft": 1, "acted": ["Brina", ALDO]}
    assert faults(state) == ["the combat lists Brina where it takes a character's id, such as character-1"]


@pytest.fixture
def busy():
    """An opposed check, a rating read, a convenience and a creation, in that order."""
    table = open_table("sword-world-pbc", demo=True, seed=1, options={"convenienceCards": True})
    table.play("gm", "call-opposed-check", {"character": ALDO, "target": BRINA, "byLevel": True})
    table.play("gm", "call-rating", {"character": "character-3", "key": 10})
    table.play("seat-4", "ask-convenience", {"character": "character-4", "narration": "A rope."})
    table.play("gm", "create-character", {"name": "Edda"})
    return table.state()


@pytest.mark.parametrize(
    ("step", "change", "fault"),
    [
        (0, {"actor": {"character": "nobody", "baseValue": 0}}, "involves nobody, who is not at the table"),
        (0, {"actor": {"character": BRINA, "baseValue": 0}}, "sets character-2 against itself"),
        (0, {"actor": {"character": ALDO, "baseValue": 2**31 - 1}}, "has baseValue 2147483647"),
        (0, {"actor": {"character": ALDO, "baseValue": 0, "stage": "SEALED"}}, "is SEALED with no card"),
        (0, {"feinting": "nobody"}, "asks nobody to feint"),
        (0, {"buyer": ALDO}, "once all cards are shown"),
        (1, {"criticalValue": 2}, "has criticalValue 2, which must be from 3 to 13"),
        (1, {"results": [-1]}, "has results that the rating table cannot have given"),
        (1, {"character": "character-5"}, "involves character-5, who is a draft"),
        (2, {"price": 0}, "has price 0"),
        (2, {"narration": " "}, "has a narration that is blank"),
        (3, {"drawn": ["S3", "S3"]}, "has drawn cards that a creation cannot"),
        (3, {"awaited": "good-suit", "suits": []}, "must offer some suits"),
    ],
)
def test_a_fault_in_a_step_is_named(busy, step, change, fault):
    busy["game"]["steps"][step] |= change
    assert any(each.startswith(f"step-{step + 1} ") and fault in each for each in faults(busy))

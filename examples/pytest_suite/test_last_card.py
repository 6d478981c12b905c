import pytest

from hantei.kernel import Refused


@pytest.fixture
def state(hantei_open_table):
    return hantei_open_table("sword-world-pbc", demo=True, seed=1).state()


def test_aldo_is_down_to_his_last_card(hantei_open_table, state):
    aldo, deck = state["game"]["characters"][0], state["game"]["playersDeck"]["cards"]
    deck += aldo["hand"]
    deck.remove("S7")
    aldo["hand"] = ["S7"]

    table = hantei_open_table("sword-world-pbc", state=state)
    assert [held.card for held in table.view("seat-1").characters[0].hand] == ["S7"]


def test_a_card_from_nowhere_is_refused(hantei_open_table, state):
    state["game"]["characters"][0]["hand"].append("S7")

    with pytest.raises(Refused) as refused:
        hantei_open_table("sword-world-pbc", state=state)
    assert refused.value.reason.code == "BAD_STATE"

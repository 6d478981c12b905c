import pytest


@pytest.fixture
def aldo_draws(hantei_server):
    """Has Aldo, of the demo table, draw a chosen card for a check that any ordinary card would pass."""

    http = hantei_server.http

    def draw(card):
        opening = {"demo": True, "script": {"cards": [card]}}
        table = http.post("/api/v1/sword-world-pbc/sessions", json=opening).raise_for_status().json()
        answer = http.post(
            f"/api/v1/sword-world-pbc/sessions/{table['id']}/commands/make-check",
            headers={"Authorization": f"Bearer {table['seats'][0]['token']}"},
            json={"character": "character-1", "skill": "FIGHTER", "ability": "STRENGTH", "targetValue": 7},
        )
        return answer.raise_for_status().json()

    return draw


def test_a_fumble_fails_the_easiest_check_and_earns_experience(aldo_draws):
    answer = aldo_draws("FUMBLE")

    result = next(event for event in answer["events"] if event["type"] == "CheckResolved")
    assert (result["success"], result["rule"]) == (False, "PBC-3.3")
    assert answer["view"]["characters"][0]["experience"] == 1000 + 10


def test_any_other_card_joins_the_hand_for_aldo_to_choose_from(aldo_draws):
    view = aldo_draws("S7")["view"]

    hand = [held["card"] for held in view["characters"][0]["hand"]]
    assert len(hand) == 5 + 1
    assert "S7" in hand
    assert [wait["kind"] for wait in view["table"]["waitingFor"]] == ["play"]

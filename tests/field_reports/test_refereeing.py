"""Reports of a table that was stuck, or left to guess at the rules."""

import pytest

from tests.support.table import Table, ok


def test_a_21st_success_element_is_refused_with_its_rule_and_nothing_advances(hantei):
    """boardgame.io 592: a refused move gave no reason."""
    table, twin = (Table.open(hantei, "magic-circle", demo=True, seed=1) for _ in range(2))
    akira = {"character": "character-1"}
    for each in (table, twin):
        each.play("gm", "register-elements", akira | {"elements": list("あいうえおかきくけこさしすせそ")})

    english, japanese = (
        table.send("seat-1", "propose-elements", akira | {"elements": ["怪力"]}, headers=language).json()
        for language in ({"Accept-Language": "en"}, {"Accept-Language": "ja"})
    )
    for refusal in (english, japanese):
        assert (refusal["status"], refusal["code"], refusal["rule"]) == (409, "TOO_MANY_ELEMENTS", "MC-6")
        assert "20" in refusal["detail"]
    assert "element" in english["detail"]
    assert "成功要素" in japanese["detail"]

    rolled, twins = (each.play("gm", "roll", {"command": "20D100"}) for each in (table, twin))
    assert rolled["events"][0]["text"] == twins["events"][0]["text"]
    assert (rolled["revision"], rolled["view"]) == (twins["revision"], twins["view"])


def test_after_a_focus_the_choices_bar_that_rival_and_every_choice_is_as_listed(hantei):
    """boardgame.io 292: clients had to copy the rules to grey out buttons."""
    table = Table.open(hantei, "ninja-three-way", demo=True, seed=1, script={"dice": [1] * 7})
    table.play_example("seat-1", "attack", target="character-3", technique="Shuriken")
    for _ in range(4):
        table.play_example("gm", "cancel-step")
    table.play_example("seat-2", "attack", target="character-4", technique="Shuriken")

    (attack,) = table.allowed("seat-1", "attack")
    targets = next(choice["options"] for choice in attack["choices"] if choice["field"] == "target")
    barred = {each["label"]: each["refusal"]["rule"] for each in targets if not each["allowed"]}
    assert barred["Slack Tide"] == barred["Rust Heron"] == "NS-2"
    assert [each["label"] for each in targets if each["allowed"]] == ["Paper Wasp", "Moss Bell"]

    for choice in attack["choices"]:
        for option in choice["options"] or ():
            answer = table.send("seat-1", "attack", attack["example"] | {choice["field"]: option["value"]})
            if option["allowed"]:
                ok(answer)
                table.play("gm", "undo")
                (attack["example"],) = [each["example"] for each in table.allowed("seat-1", "attack")]
            else:
                assert answer.json()["code"] == option["refusal"]["code"]


@pytest.mark.parametrize("remedy", ["reissue", "hand over", "cancel"])
def test_the_gm_gets_past_a_vanished_player_without_exposing_the_other_move(duel, remedy):
    """boardgame.io 839: a vanished player blocked the turn."""
    duel.play_example("seat-1", "seal-move", move=70, card="full-cast")
    assert [wait["seat"] for wait in duel.get("gm")["waitingFor"] if not wait["optional"]] == ["seat-2"]

    stand_in = "seat-2"
    if remedy == "reissue":
        duel.tokens["seat-2"] = ok(duel.request("gm", "POST", "/seats/seat-2/token"))["token"]
    elif remedy == "hand over":
        stand_in = duel.add_seat("A stand-in")
        duel.play("gm", "assign-character", {"character": "character-2", "seat": stand_in})
    else:
        duel.play_example("gm", "cancel-step")
    for seat in ("gm", stand_in):
        seen = duel.get(seat, "/export")
        assert seen["view"]["characters"][0]["sealedMove"] is None
        assert "full-cast" not in str(seen)

    if remedy == "cancel":
        duel.play_example("seat-1", "seal-move", move=70, card="full-cast")
    assert "Kaya declares 70" in str(duel.play_example(stand_in, "seal-move")["events"])


def test_one_undo_restores_a_wound_and_the_status_that_it_caused(duel):
    """Lancer for Foundry 776: damage applied by mistake was hard to reverse."""
    duel.play_example("seat-1", "seal-move", move=70, card="full-cast")
    unhurt = duel.get("seat-2")["view"]["characters"][1]
    blow = duel.play_example("seat-2", "seal-move", move=52)
    hurt = blow["view"]["characters"][1]
    # Page 3 of his book scores 2, and the card's MOD is 4. The page also bars his orange moves.
    assert (unhurt["bodyPoints"], hurt["bodyPoints"]) == (15, 9)
    assert any("orange" in effect["summary"] for effect in hurt["effects"])

    duel.play("gm", "undo")
    assert duel.get("seat-2")["view"]["characters"][1] == unhurt
    *kept, undone = duel.events("seat-2", after=f"{blow['revision']}.0")
    assert kept == blow["events"]
    assert (undone["type"], undone["revisions"]) == ("Undone", [blow["revision"]])

from tests.support.table import BACKEND_KEY, Table, ok

BACKEND = {"X-API-Key": BACKEND_KEY}
ABILITIES = dict.fromkeys(["dexterity", "agility", "intelligence", "strength", "life", "mind"], 12)


def test_a_new_master_cannot_read_the_judgement_card_sealed_for_an_npc_that_a_player_runs(hantei):
    def awaited():
        return [(wait["seat"], wait["character"]) for wait in table.get("seat-1")["waitingFor"]]

    table = Table.open(hantei, "sword-world-pbc", BACKEND, demo=True, seed=1)
    npc = {"name": "Guide", "npc": True, "abilities": ABILITIES}
    guide = table.play("gm", "add-character", npc)["events"][0]["character"]
    table.play("gm", "assign-character", {"character": guide, "seat": "seat-2"})
    sides = {"character": guide, "baseValue": 3, "target": "character-1", "targetSkill": "FIGHTER"}
    table.play("gm", "call-opposed-check", sides)
    table.play_example("gm", "play-cards")
    assert awaited() == [("seat-1", "character-1")]

    ok(hantei.http.post(f"{table.path}/seats/gm/token", headers=BACKEND))
    assert awaited() == [("gm", guide), ("seat-1", "character-1")]

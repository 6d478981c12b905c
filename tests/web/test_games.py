"""A game of each ruleset, played by clicking, with each seat in a browser of its own."""

from playwright.sync_api import expect

from tests.support.table import Table


def demo(hantei, ruleset, *dice):
    return Table.open(hantei, ruleset, demo=True, seed=1, script={"dice": dice})


def test_a_lost_worlds_duel_to_the_end(hantei, sit):
    table = demo(hantei, "lost-worlds")
    kaya, gensai = sit(table, "seat-1"), sit(table, "seat-2")

    kaya.pick("Long thrust")
    kaya.submit()
    expect(kaya.stage.locator(".move.sealed")).to_contain_text("Long thrust")
    expect(gensai.stage.locator(".scene", has_text="Kaya")).to_contain_text("Sealed")
    expect(gensai.page.locator("body")).not_to_contain_text("54 (Long thrust)")
    expect(gensai.stage.locator(".move.sealed, .move.shown")).to_have_count(0)
    gensai.submit()
    expect(gensai.stage.locator(".scene", has_text="Kaya").locator(".move")).to_have_text("Long thrust")

    players = {"seat-1": kaya, "seat-2": gensai}
    while (session := table.get("gm"))["waitingFor"]:
        assert session["revision"] < 60
        player = players[session["waitingFor"][0]["seat"]]
        player.catch_up(session["revision"])
        player.submit()
    for player in players.values():
        expect(player.stage.get_by_role("heading")).to_have_text("The fight is over")


def test_a_20d_round_of_combat(hantei, sit):
    table = demo(hantei, "twenty-d", 6, 5, 4)
    akira, gm = sit(table, "seat-1"), sit(table, "gm")
    expect(gm.stage.locator(".enemy", has_text="Thug")).to_contain_text("Vigor")
    expect(akira.stage.locator(".enemy", has_text="Thug")).not_to_contain_text("Vigor")

    gm.play("start-combat")
    expect(akira.stage.get_by_role("heading")).to_contain_text("Round 1")
    akira.fill(dice="3")
    expect(akira.form.locator(".spread")).to_be_visible()
    akira.submit()
    expect(gm.stage.locator(".rolled .die")).to_have_count(3)

    gm.play("harm", character="Akira", wounds="3")
    expect(akira.stage.locator(".pool", has_text="Akira").locator(".wounded")).to_have_count(3)
    gm.play("end-round")
    akira.play("decline-adrenaline")
    gm.play("next-round")
    expect(akira.stage.get_by_role("heading")).to_contain_text("Round 2")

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

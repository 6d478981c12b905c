"""Whose turn it is and who has won, which the page shows alike for every ruleset."""

from playwright.sync_api import expect

from tests.support.table import Table


def test_a_turn_opens_its_form_for_its_seat_and_is_shown_to_the_others(hantei, sit):
    table = Table.open(hantei, "sword-world-pbc", demo=True, seed=1)
    brina, aldo = sit(table, "seat-2"), sit(table, "seat-1", locale="ja")
    expect(brina.heading).to_have_text("Nobody is awaited")
    expect(brina.form).to_have_count(0)

    table.play_example("gm", "start-combat")  # Brina is the most agile.
    expect(brina.heading).to_have_text("Your move")
    expect(brina.page).to_have_title("● Brina · Sword World PBC")
    expect(brina.form).to_have_attribute("data-command", "attack")
    expect(brina.desk.locator(".action")).to_have_text(["Attack", "End the turn"])
    expect(aldo.page.locator(".others li")).to_have_text(["Brina 手番"])
    expect(aldo.sheet("Brina")).to_contain_class("awaited")

    table.play("gm", "assign-character", {"character": "character-2", "seat": "seat-1"})
    expect(aldo.desk.locator(".prompt > *")).to_have_text(["あなたの番です", "Brina：手番"])
    expect(aldo.form.locator('[name="character"]:checked')).to_have_accessible_name("Brina")
    expect(brina.page).to_have_title("Brina · Sword World PBC")


def test_an_optional_turn_and_the_gms(hantei, sit):
    table = Table.open(hantei, "twenty-d", demo=True, seed=1)
    table.play_example("gm", "start-combat")
    akira, gm = sit(table, "seat-1"), sit(table, "gm", locale="ja")
    expect(akira.heading).to_have_text("Your move, if you wish")
    expect(akira.desk).not_to_contain_class("needed")
    expect(gm.heading).to_have_text("あなたの番です")
    expect(gm.form).to_have_attribute("data-command", "enemy-act")


def test_an_outcome_is_shown_while_it_stands(hantei, sit):
    table = Table.open(hantei, "lost-worlds", demo=True, seed=1)
    kaya, gensai = sit(table, "seat-1"), sit(table, "seat-2", locale="ja")
    english, japanese = (player.stage.get_by_role("status").locator("> *") for player in (kaya, gensai))
    expect(english).to_have_count(0)

    table.play("gm", "correct", {"character": "character-2", "field": "BODY_POINTS", "value": 0})
    expect(english).to_have_text(["Won by Kaya", "Defeated: Gensai"])
    expect(japanese).to_have_text(["勝者：Kaya", "敗者：Gensai"])

    table.play("gm", "undo")
    expect(english).to_have_count(0)
    expect(kaya.page.locator(".log .undone")).to_have_count(1)

    table.play_example("gm", "call-off")
    expect(english).to_have_text(["No winner"])
    expect(japanese).to_have_text(["勝者なし"])

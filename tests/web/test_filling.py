"""A form sends what it shows, and loses nothing that was typed."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, press
from tests.support.table import Table, ok


def test_a_list_is_added_to_and_stays_with_its_character(hantei, sit):
    table = Table.open(hantei, "sword-world-pbc", demo=True)

    def weapons():
        return [
            [each["weapon"]["name"] for each in one["weapons"]]
            for one in table.get("gm")["view"]["characters"]
        ]

    (aldos, brinas, *_), gm = weapons(), sit(table, "gm")
    gm.open("equip")
    gm.add_item("weapons", {"name": "槍, 長い", "key": "two"})
    expect(gm.submit_refused()).to_contain_text(f"Weapons › {len(aldos) + 1} › Key: enter a whole number")
    gm.fill(character="Brina")
    expect(gm.form.locator('[name^="weapons"][name$=".name"]')).to_have_count(len(brinas))
    gm.fill(character="Aldo", **{f"weapons[{len(aldos)}]": {"key": "２０", "damageModifier": "ー１"}})
    gm.submit()
    assert weapons()[:2] == [[*aldos, "槍, 長い"], brinas]
    assert table.get("gm")["view"]["characters"][0]["weapons"][-1]["weapon"]["damageModifier"] == -1

    gm.open("call-check")
    gm.fill(targetValue=17, secret=True)
    gm.fill(character="Brina")
    gm.catch_up(table.play("seat-1", "note", {"text": "Meanwhile."})["revision"])
    gm.submit()
    (check,) = table.get("gm")["view"]["checks"]
    assert (check["sides"][0]["character"], check["targetValue"], check["secret"]) == (
        "character-2",
        17,
        True,
    )


def test_text_with_a_comma_is_one_item(hantei, sit):
    table = Table.open(hantei, "magic-circle", demo=True)
    table.play_example("seat-1", "declare")
    table.play_example("gm", "set-difficulty")
    akira = sit(table, "seat-1")
    akira.play("offer-elements", elements=[], temporary=["扉は古く、腐っている", " "])
    assert [each["name"] for each in table.get("gm")["view"]["check"]["offers"]] == ["扉は古く、腐っている"]


def test_a_folded_field_is_sent_only_once_it_has_been_shown(hantei, sit):
    table = Table.open(hantei, "sword-world-pbc", demo=True)
    gm, sent = sit(table, "gm"), []
    gm.page.on("request", lambda request: "/commands/" in request.url and sent.append(request.post_data_json))
    assert {"skills", "spells"} <= table.allowed("gm", "add-monster")[0]["example"].keys()
    gm.play("add-monster")
    gm.play("add-monster", intelligence=3)
    assert {"intelligence", "skills", "spells"}.isdisjoint(sent[0])
    assert (sent[1]["intelligence"], sent[1]["skills"]) == (3, [])


def test_a_tap_replaces_the_suggested_card_and_can_be_sent_from_the_stage(hantei, sit):
    table = Table.open(hantei, "sword-world-pbc", demo=True, seed=1)
    table.play_example("gm", "call-check")
    aldo = sit(table, "seat-1", viewport=PHONE)
    suggested, chosen = (
        aldo.room.locator(f".pickable{state}:visible") for state in (".suggested", "[aria-pressed=true]")
    )
    expect(suggested).to_have_count(1)
    expect(chosen).to_have_count(0)
    assert table.allowed("seat-1", "play-cards")[0]["example"]["cards"] != ["HQ"]

    aldo.pick("♥Q")
    expect(suggested).to_have_count(0)
    expect(chosen).to_have_count(1)
    with aldo.accepted():
        press(aldo.page.locator(".confirm-bar .primary"))
    assert [event["cards"] for event in table.events("gm") if event["type"] == "CheckPlayed"] == [["HQ"]]


def test_options_are_judged_by_the_form_as_it_stands_and_a_refusal_cites_its_rule(hantei, sit):
    table = Table.open(hantei, "ninja-three-way", demo=True)
    moth = sit(table, "seat-1")
    press(moth.page.get_by_text("Not now"))
    refused = next(it for it in table.get("seat-1", "/actions")["actions"] if it["command"] == "evade")
    expect(moth.page.locator('.refused [data-key="evade"]')).to_contain_text(refused["refusal"]["detail"])

    moth.open("attack")
    far_away = moth.form.locator(".chip", has_text="Slack Tide")
    moth.fill(technique="Bare hands", target="Slack Tide")
    expect(far_away).to_contain_class("barred")
    expect(verdict := moth.form.get_by_role("status")).not_to_be_empty()
    reason = verdict.inner_text()
    expect(moth.submit_refused()).to_contain_text(reason)
    rule = moth.form.locator(".rule")
    rules = ok(hantei.http.get("/api/v1/ninja-three-way/rules"))["rules"]
    press(rule)
    expect(moth.dialog).to_contain_text(
        next(each["summary"] for each in rules if each["id"] == rule.inner_text())
    )
    moth.page.keyboard.press("Escape")

    moth.fill(technique="Shuriken")
    expect(far_away).not_to_contain_class("barred")


def test_the_books_that_will_be_read_are_ticked_and_ticking_none_does_not_read_them(hantei, sit):
    akira = sit(Table.open(hantei, "twenty-d", demo=True), "seat-1")
    akira.open("log-day")
    expect(akira.form.locator("[name=books]:checked")).to_have_count(1)
    akira.fill(readingHours=2, books=[])
    expect(akira.submit_refused()).to_contain_text("Books: pick at least one")


def test_real_dice_are_typed_in(hantei, sit):
    table = Table.open(hantei, "twenty-d", demo=True, realDice="REQUIRED")
    sit(table, "seat-1").play("check", dice=3, realDice="６、５　４")
    assert next(each["dice"] for each in table.events("gm") if each["type"] == "CheckMade") == [6, 5, 4]

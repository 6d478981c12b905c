"""The page by keyboard, to a screen reader, on a phone and in Japanese."""

import pytest
from playwright.sync_api import expect

from tests.support import screens
from tests.support.browser import JAPANESE_PHONE, press
from tests.support.player import Player
from tests.support.table import Table


def test_a_turn_by_keyboard_alone(hantei, sit):
    table = Table.open(hantei, "cho-han", demo=True)
    table.play("gm", "shake-cup")
    gambler = sit(table, "seat-1")
    page, keyboard = gambler.page, gambler.page.keyboard

    def tab_to(target):
        for _ in range(12):
            keyboard.press("Tab")
            if target.evaluate("element => element === document.activeElement"):
                return
        pytest.fail(f"Tab does not reach {target}")

    tab_to(page.get_by_role("button", name="Skip to your move"))
    keyboard.press("Enter")
    tab_to(gambler.form.get_by_label("even"))
    keyboard.press("ArrowRight")
    tab_to(gambler.form.locator('[name="stake"]'))
    keyboard.type("4")
    with gambler.accepted():
        keyboard.press("Enter")
    assert table.get("seat-1")["view"]["gamblers"][0]["bet"] == {"call": "HAN", "stake": 4}
    expect(gambler.desk).to_be_focused()

    tab_to(gambler.action("note"))
    keyboard.press("Enter")
    tab_to(gambler.form.locator('[name="text"]'))
    keyboard.type("Odd it is.")
    with gambler.accepted():
        keyboard.press("Control+Enter")
    expect(page.get_by_role("log")).to_contain_text("Oryu: Odd it is.")


def test_the_way_from_the_lobby_to_a_hosted_table_suits_a_japanese_phone(hantei, visit):
    def faults():
        return (
            screens.inaccessible(page)
            + screens.unfit_for_a_phone(page, but=".emblem")
            + screens.english_on(page, ["KASU", "Chō"])
        )

    page = visit(hantei.url, **JAPANESE_PHONE)
    expect(page.locator(".emblem:not(:empty)")).to_have_count(6)
    assert faults() == []
    press(page.locator('.game[data-key="magic-circle"] .primary'))
    page.locator("[name=clock]").check()
    page.locator('[name="clock.seconds"]').fill("600")
    assert faults() == []

    press(page.locator("dialog .primary"))
    sd = Player(page)
    link = sd.invite()
    sd.play("add-character", name="葵")
    sd.open("add-status")
    sd.details("葵")
    assert faults() == []
    for tool in ("seats", "settings", "saving"):
        with sd.within(tool):
            assert faults() == []

    page.goto(link)
    expect(page.locator("[name=name]")).to_be_focused()
    assert faults() == []


def test_a_duel_is_accessible_in_the_dark(hantei, sit):
    kaya = sit(Table.open(hantei, "lost-worlds", demo=True), "seat-1", color_scheme="dark")
    kaya.fill(card="Full cast")
    kaya.submit_refused()
    assert screens.inaccessible(kaya.page) == []


def test_on_a_phone_ones_own_move_and_sheet_come_first_and_the_language_can_be_switched(hantei, sit):
    table = Table.open(hantei, "magic-circle", demo=True)
    player = sit(table, "seat-2", **JAPANESE_PHONE | {"locale": "en"})
    own = player.page.locator(".sheet.own")
    parts = [player.desk, own, player.stage, player.sheet("Akira"), player.page.get_by_role("log")]
    tops = [each.bounding_box()["y"] for each in parts]
    assert tops == sorted(set(tops))
    assert "Your move" in player.english()

    press(player.page.get_by_role("button", name="日本語"))
    expect(player.form.get_by_role("textbox", name="行動宣言")).to_be_visible()
    events = table.get("seat-2", "/events", headers={"Accept-Language": "ja"})["events"]
    expect(player.events).to_have_text([event["text"] for event in events])
    expect(player.page.locator("html")).to_have_attribute("lang", "ja")
    assert player.english() == []

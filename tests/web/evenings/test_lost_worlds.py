"""A Lost Worlds evening in three browsers, with a club's own book.

It is the scenarios' drill book: 10 body points, 2 card points, Smash (2) with MOD 3 and Cut (4) with MOD 1.
A fighter who attacks or stands open (22) is hit on a page with SCORE 2, whose critical 5 drops the weapon.
"""

import json
import zipfile

from playwright.sync_api import expect

from hantei.kernel import read_as
from hantei.rulesets.lost_worlds.book.format import Book
from hantei.rulesets.lost_worlds.book.shelf import as_workbook
from tests.support import screens
from tests.support.browser import JAPANESE_PHONE, press
from tests.support.rulesets import ROOT

JAPANESE = {
    "Drill": "稽古帳",
    "Smash": "強打",
    "Cut": "斬る",
    "Advance": "前進",
    "Hit": "命中",
    "Oath": "誓い",
    "Mail": "鎖かたびら",
}


def club_workbook(folder):
    book = json.loads((ROOT / "tests/scenarios/lost-worlds/drill.json").read_bytes())["book"]
    for place, each in enumerate([book, *book["moves"], *book["pages"], *book["cards"]]):
        each["nameJa"] = JAPANESE.get(each["name"], f"型{place}")
    (path := folder / "稽古帳.xlsx").write_bytes(as_workbook(read_as(Book, book), "ja"))
    return path


def fighter_file(folder, **fighter):
    file = {"kind": "hantei-characters", "characters": [fighter]}
    (path := folder / f"{fighter['name']}.json").write_text(json.dumps(file))
    return path


def corner(player, name):
    return player.stage.locator(".corner").filter(has=player.page.locator(".caption", has_text=name))


def tile(player, number):
    return player.stage.locator(f'.move[data-key="{number}"]')


def seal(player, number, card=None):
    """As on a phone, from the stage and the bar below it; or else with the form's button."""
    player.catch_up()
    press(tile(player, number))
    if card:
        player.pick(card)
    with player.accepted():
        press(player.page.locator(".confirm-bar .primary:visible, form.order .primary").last)


def test_an_evening(host, join, tmp_path):
    gm = host("lost-worlds", title="金曜の道場", options={"carryWounds": True})
    link = gm.invite()
    aoi, ben = join(link, "葵", **JAPANESE_PHONE), join(link, "ベン")

    # The host puts the club's workbook on the table, where everyone can choose it.
    press(gm.stage.get_by_role("button", name="Put a book on the table"))
    with gm.page.expect_download() as template:
        press(gm.dialog.get_by_role("button", name="Download a template"))
    assert "xl/workbook.xml" in zipfile.ZipFile(template.value.path()).namelist()
    gm.fill_dialog(xlsx=club_workbook(tmp_path))
    press(gm.dialog.locator(".primary"))
    press(ben.stage.get_by_role("button", name="Drill"))
    expect(ben.form.get_by_label("Drill")).to_be_checked()
    ben.play("add-character", name="弁慶")
    gm.page.keyboard.press("Escape")  # The book's warnings.

    book = gm.read()["view"]["books"][0]["id"]
    aoi.play("import-character", file=fighter_file(tmp_path, name="巴", book=book, experience=45))
    gm.play("import-character", file=fighter_file(tmp_path, name="赤鬼", book="grappler"), hidden=True)
    expect(gm.sheet("赤鬼")).to_contain_text("Hidden")

    # Cards are chosen by their text, within a budget. The mail costs 2 and the oath 1.
    aoi.play("start-fight", opponents=["弁慶"])
    expect(aoi.stage.locator(".duel-card", has_text="誓い")).to_contain_text("与えるダメージ+2")
    aoi.pick("鎖かたびら")
    aoi.pick("誓い")
    expect(aoi.stage.locator(".gauge", has_text="カードの持ち点")).to_contain_text("3 / 2")
    expect(aoi.page.locator(".confirm-bar .reason")).to_be_visible()
    aoi.pick("鎖かたびら")
    expect(aoi.form.locator(".budget")).to_have_text("合計 1 / 2")
    assert aoi.english("KASU") == []
    aoi.submit()
    ben.play("choose-cards")

    # The example's move is only dashed. A sealed one is stamped, for its own seat alone.
    expect(aoi.stage.locator(".move.suggested")).to_have_count(1)
    expect(aoi.stage.locator('.sealed, .stamp, [aria-pressed="true"]')).to_have_count(0)
    expect(corner(aoi, "巴")).to_contain_text("選択中")
    seal(aoi, 58)
    expect(tile(aoi, 58).locator(".stamp")).to_have_text("決定済み")
    for other in (ben, gm):
        expect(corner(other, "巴")).to_contain_text("Sealed")
        expect(other.stage.locator(".sealed, .last-move")).to_have_count(0)
        assert "Oath" not in other.page.content()
    assert "赤鬼" not in aoi.page.content() + ben.page.content()
    seal(ben, 58)

    # They trade cuts for 2 + 1. Her oath adds 2, which is critical, and the poison takes 1 more.
    poison = {"name": "毒", "duration": 1, "modifiers": [{"figure": "RECOVERY", "amount": -1}]}
    gm.play("add-status", character="弁慶", status=poison)
    expect(corner(aoi, "弁慶").locator(".status")).to_contain_text("毒 残り1ターン")
    seal(ben, 4)
    seal(aoi, 4, card="誓い")
    wounded = corner(ben, "弁慶")
    expect(wounded.locator(".vitals")).to_have_text("Body points4 / 10−6")
    expect(wounded.locator(".last-move")).to_have_text("Last exchangeCutHit")
    expect(wounded.locator(".effect")).to_have_text("Weapon: Dropped")
    expect(wounded.locator(".status")).to_have_count(0)
    expect(tile(ben, 4).locator(".mod")).to_have_text("MOD +1")
    expect(ben.stage.locator(".why-barred").first).to_have_text("2, 4, 12, 32: Needs lost gear")
    expect(ben.stage.locator(".critical .blow-parts")).to_have_text("SCORE 2 · MOD +1 · Bonus +2")
    expect(ben.sheet("巴").locator(".played-cards")).to_contain_text("Oath ability, works once; +2 damage")
    expect(corner(aoi, "巴").locator(".vitals")).to_have_text("体力7 / 10−3")
    assert aoi.stage.bounding_box()["y"] < aoi.desk.bounding_box()["y"]
    assert (aoi.english("KASU"), screens.unfit_for_a_phone(aoi.page)) == ([], [])
    assert screens.inaccessible(aoi.page) == []

    # A smash for 2 + 3 fells him, and his 10 body points bring her to the 50 that an advance costs.
    seal(ben, 22)
    seal(aoi, 2)
    expect(gm.stage.locator(".game-outcome")).to_contain_text("Won by 巴")
    expect(aoi.gauge("巴", "経験点")).to_have_text("55 / 50")
    press(aoi.sheet("巴").get_by_role("button", name="成長する"))
    seal(aoi, 4)
    press(gm.sheet("巴").get_by_role("button", name="Rest"))
    gm.play("rest")
    expect(aoi.gauge("巴", "体力")).to_have_text("11 / 11")

    # The next fight shows nothing of the last.
    gm.play("reveal-character")
    aoi.play("start-fight", opponents=["赤鬼"])
    expect(corner(aoi, "赤鬼")).to_be_visible()
    expect(aoi.stage.locator(".last-move, .change, .blows li")).to_have_count(0)
    gm.play("concede")

    (saved,) = json.loads(aoi.save_character("巴", tmp_path).read_text())["characters"]
    assert (saved["maxBodyPoints"], saved["mods"]) == (11, [{"move": 4, "mod": 2}])
    gm.close_table()
    expect(aoi.heading).to_have_text("この卓は終了しました")
    assert "巴は弁慶に5点のダメージを与えました。クリティカル!" in aoi.save_log(tmp_path).read_text()

"""An evening of 20D by Hantei's example recipe, with Aya on a Japanese phone.

A 6 succeeds. From ★3 a 5 does too, with bonus and relief 1; from ★6 a 4, with 2 of each. A booster adds 2,
and a hit deals 1 and half its margin. The boss's six faces come to 2, 5, 5, 9, 9 and 13.
"""

import json
import re

from playwright.sync_api import expect

from tests.support import screens
from tests.support.browser import JAPANESE_PHONE, press

AYA = {
    "stars": {"melee": 6, "ranged": 4},
    "viceGauge": 4,
    "subWeapon": {"form": "SLINGSHOT", "stars": 2, "name": "蜂"},
    "books": [{"effect": "killing-hand", "name": "拳の書"}],
}
BOSS = {"stars": 6, "vigor": 137, "meteors": 2, "bonus": 1}
BOSS_VIGOR = re.compile(r"13[57]")


def filed(folder, name, **entry):
    file = {"kind": "hantei-characters", "characters": [{"name": name, **entry}]}
    (path := folder / f"{name}.json").write_text(json.dumps(file))
    return path


def figure(place, label):
    return place.locator(".figures > div", has_text=label).locator("dd")


def test_an_evening(host, join, tmp_path):
    gm = host("twenty-d", title="提灯横丁の夜", seed=1)
    link = gm.invite()
    aya, ben = join(link, "綾", **JAPANESE_PHONE), join(link, "勉")

    def dice(*faces):
        gm.post("/commands/extend-script", {"dice": faces})

    # A new table is offered our recipe, as ours.
    expect(aya.stage).to_contain_text("判定レシピがありません")
    press(gm.stage.get_by_role("button", name="Use Hantei's example recipe (not the author's)"))
    gm.submit()
    expect(aya.stage.locator(".recipe")).to_contain_text("原作のものではありません")
    gm.post("/commands/set-options", {"turnOrder": "PCS_FIRST"})

    # The characters. A new PC has just the stars that the form showed.
    aya.play("import-character", file=filed(tmp_path, "綾", pc=AYA))
    ben.open("add-character")
    expect(ben.form.locator('[name^="stars."]:visible')).to_have_count(9)
    ben.play("add-character", name="勉", stars={"athletics": "３"})
    expect(aya.sheet("勉").locator(".ability b")).to_have_text(["★0", "★3", *["★0"] * 7])
    gm.play("import-character", file=filed(tmp_path, "頭目", enemy=BOSS), hidden=True)
    expect(figure(gm.sheet("頭目"), "Vigor")).to_have_text("137 / 137")
    aya_id = gm.read()["view"]["characters"][0]["id"]
    expect(aya.sheet("綾")).to_contain_text("蜂 · スリングショット · ★2")
    expect(figure(ben.sheet("綾"), re.compile("Antisocial|Infamy"))).to_have_text(["1", "1"])

    # A day's reading. With no book ticked, nothing is sent.
    aya.open("log-day")
    aya.fill(readingHours="２", books=[])
    expect(aya.submit_refused()).to_contain_text("1つ以上選んでください")
    aya.play("log-day", books=["拳の書"])
    dice(3)
    gm.play("end-day")
    expect(aya.gauge("綾", "キリングハンド")).to_have_text("3 / 30")
    expect(ben.sheet("綾").locator(".book")).to_have_text("拳の書")
    aya.play("pass-book")
    expect(ben.sheet("勉").locator(".book")).to_have_text("拳の書")
    expect(ben.sheet("綾").locator(".book")).to_have_count(0)

    # The boss appears, with its figures unknown.
    assert "頭目" not in aya.page.content()
    gm.play("reveal-character")
    expect(aya.stage.locator(".enemy dd")).to_have_text(["?", "?"])
    gm.play("add-status", character="勉", status={"name": "目つぶし", "duration": 1, "unit": "ROUND"})
    gm.play("start-combat")
    expect(aya.stage.locator(".turn-order li")).to_have_text(["勉", "綾", "頭目"])
    expect(aya.sheet("勉").locator(".status")).to_contain_text("目つぶし")
    ben.play("end-turn")
    expect(aya.stage.locator('.turn-order [aria-current="true"]')).to_have_text("綾")
    expect(aya.sheet("勉").locator(".status")).to_have_count(0)

    # Aya's 3 + 2 + 2 beats a calm 5, for 2 damage.
    dice(4, 6, 5, 2)
    expect(aya.form.locator(".aimless")).to_be_visible()
    aya.pick("頭目")
    aya.fill(dice="3", boosters="1")
    expect(aya.form.locator('.spread [title="7+: 12.5%"]')).to_be_visible()
    assert aya.english() + screens.unfit_for_a_phone(aya.page) + screens.inaccessible(aya.page) == []
    aya.submit()
    expect(gm.form.locator(".odds", has_text="Success (7+)")).to_contain_text("50.0%")
    gm.play("enemy-defend")
    expect(aya.stage.locator(".latest-roll")).to_contain_text("命中、ダメージ2")
    expect(aya.stage.locator(".latest-roll .die")).to_have_count(3)  # Hers, and not the boss's.
    expect(aya.gauge("綾", "戦闘発想力")).to_have_text("1 / 8")
    expect(gm.stage.locator(".enemy")).to_contain_text("135 / 137")

    # The boss goes all-out for 9. Ben has 1 + 6, and needs two of three dice: 7 ways in 27. He gets one.
    dice(4, 5, 2, 1)
    gm.open("enemy-act")
    gm.pick("勉")
    gm.submit()
    expect(aya.stage.locator(".clash .caption")).to_have_text("頭目 → 勉")
    expect(aya.stage.locator(".clash dd")).to_have_text(["9", "9", "5"])
    ben.open("defend")
    ben.fill(dice="3", boosters="3")
    expect(ben.form.locator(".odds", has_text="Success (9+)")).to_contain_text("25.9%")
    assert screens.inaccessible(ben.page) + aya.english() == []
    ben.submit()
    expect(aya.stage.locator(".latest-action .row")).to_have_text("全力達成度 9→ 勉ダメージ 1")
    expect(aya.stage.locator(".pool", has_text="勉").locator(".wounded")).to_have_count(1)
    gm.play("end-round")
    dice(2)
    aya.play("try-adrenaline")
    ben.play("decline-adrenaline")

    # Round 2. Ben's 2 + 4 is 4 above a resting boss, which has 1 meteor left.
    boss_id = gm.read()["view"]["enemies"][0]["id"]
    gm.post("/commands/set-nerve", {"character": boss_id, "nerve": "WAVERING"})
    dice(6, 6, 1)
    ben.play("wage-psychological-warfare", dice="2", boosters="2")
    expect(aya.stage.locator(".clash")).to_contain_text("勉 → 頭目")
    gm.play("resist")
    expect(aya.stage.locator(".game-outcome")).to_contain_text("勝者：綾、勉")
    aya.details("頭目")
    expect(aya.room).not_to_contain_text(BOSS_VIGOR)
    gm.post("/commands/end-combat", {})

    # Growth, and what they take home.
    gm.post("/commands/stamp", {"character": aya_id, "cell": "find-book"})
    gm.catch_up()
    press(gm.sheet("綾").locator(".stamp-card > summary"))
    gm.pick("Finish a book")
    gm.submit()
    press(aya.sheet("綾").get_by_role("button", name="スターを能力に割り振る"))
    aya.pick("感覚")
    aya.submit()
    gm.post("/commands/end-play-session", {})
    (saved,) = json.loads(aya.save_character("綾", tmp_path).read_text())["characters"]
    assert (saved["pc"]["stars"]["senses"], saved["pc"]["wounded"], saved["pc"]["boosters"]) == (1, 1, 4)
    gm.close_table()
    expect(aya.heading).to_have_text("この卓は終了しました")
    log = aya.save_log(tmp_path).read_text()
    assert "頭目の9対勉の8: 命中、ダメージ1" in log
    assert "活力" not in log
    assert aya.english() == []

"""An evening of Aの魔法陣 in three browsers. 葵 plays 明 on a Japanese phone, and Ben plays 詩織."""

import json
import re

from playwright.sync_api import expect

from tests.support import screens
from tests.support.browser import JAPANESE_PHONE, press

AKIRA = {
    "kind": "hantei-characters",
    "characters": [
        {"name": "明", "heroPoints": 1, "elements": [{"name": name} for name in ("空手", "腕力", "身軽")]}
    ],
}
SHIORI = {
    "kind": "character",
    "data": {
        "name": "詩織",
        "memo": "成功要素：考古学、観察眼、鍵開け",
        "params": [{"label": "役割", "value": "専門家"}],
    },
}
BESTIARY = {
    "kind": "hantei-characters",
    "characters": [{"name": "案内人", "heroPoints": 2, "elements": [{"name": "土地勘"}, {"name": "毒薬"}]}],
}


def written(path, file):
    path.write_text(json.dumps(file), "utf-8")
    return path


def send(player, command, **fields):
    """Over REST, for whichever character and step the seat's action list has."""
    actions = player.read("/actions")["actions"]
    example = next(it["example"] for it in actions if it["command"] == command and it["allowed"])
    player.post(f"/commands/{command}", example | fields)


def listing(player, field):
    return player.stage.locator(f'.scene[data-key="{field}"] li')


def assert_fit_for_a_japanese_phone(player):
    assert player.english("Ben") == []
    assert screens.unfit_for_a_phone(player.page) == []


def prepare(sd, aoi, ben, folder):
    sd.play("import-character", file=written(folder / "npc.json", BESTIARY), hidden=True, secretFigures=True)
    aoi.play("import-character", file=written(folder / "akira.json", AKIRA))
    expect(listing(ben, "proposals")).to_have_text("明空手腕力身軽")
    sd.play("rule-on-proposal")
    ben.play("import-character", file=json.dumps(SHIORI))
    send(sd, "rule-on-proposal")

    expect(aoi.sheet("詩織").locator(".element")).to_have_text(["考古学", "観察眼", "鍵開け"])
    expect(aoi.events.filter(has_text="SD").first).to_be_attached()
    assert "GM" not in aoi.room.text_content()
    assert "案内人" not in aoi.page.content()


def open_the_tomb(sd, aoi, ben):
    """Both declare at once. 明 is hurt, and it is dark for everyone."""
    sd.open("add-adverse")
    expect(sd.form.locator("[name=element]")).to_have_value("")
    sd.play("add-adverse", element="捻挫", characters=["明"])
    send(sd, "add-adverse", element="暗闇")
    expect(listing(aoi, "adverse")).to_have_text(["捻挫→ 明", "暗闇→ 全員"])

    aoi.play("declare", declaration="扉を蹴破る")
    ben.play("declare", declaration="碑文を読む")
    expect(listing(aoi, "queue")).to_have_text("詩織「碑文を読む」")
    sd.play("set-difficulty", difficulty="４")

    # Nothing is offered but what is pressed, and a comma does not make two elements of one phrase.
    expect(aoi.form).to_have_attribute("data-command", "offer-elements")
    expect(aoi.form.locator(":checked")).to_have_count(0)
    for element in ("空手", "腕力", "身軽"):
        aoi.pick(element)
    aoi.fill(temporary=["扉は古く、腐っている", "気合い"], reason="押せば開く")
    aoi.submit()

    offers = sd.form.locator('[data-field="accept"] .chip > span')
    expect(offers).to_have_text(
        [
            "空手 (明)",
            "腕力 (明)",
            "身軽 (明)",
            "扉は古く、腐っている (明, temporary)",
            "気合い (明, temporary)",
        ]
    )
    assert not re.search(r"offer-\d", sd.room.text_content())
    expect(sd.stage).to_contain_text("押せば開く")
    sd.pick("気合い")
    sd.submit()

    expect(aoi.stage.locator(".pool-sum > *")).to_have_text(
        ["ダイス数 2", "成功要素 +3", "一時的成功要素 +1", "捻挫 −1", "暗闇 −1"]
    )
    # 2D6 is 8 or more in 15 ways of 36, and under 4 in 3. 1D6+2 needs a 6, and fails on a 1.
    expect(ben.stage.locator(".split", has_text="2D6").locator(".chance")).to_have_text(
        ["41.7%", "50.0%", "8.3%"]
    )
    aoi.pick("1D6+2")
    expect(aoi.form.locator(".odds b")).to_have_text(["16.7%", "66.7%", "16.7%"])
    assert_fit_for_a_japanese_phone(aoi)
    assert screens.inaccessible(aoi.page) == []
    with aoi.accepted():
        press(aoi.page.locator(".confirm-bar .primary"))
    expect(sd.stage.locator(".centre")).to_have_text("3Failure")

    aoi.play("offer-hero-point", plea="蝶番が外れる")
    expect(sd.stage).to_contain_text("蝶番が外れる")
    sd.play("rule-on-hero-point")
    expect(aoi.gauge("明", "ヒーローポイント")).to_have_text("0")


def meet_the_guide(sd, aoi, ben):
    """He helps with one element, and keeps the other to himself."""
    sd.play("reveal-character")
    expect(aoi.gauge("案内人", "ヒーローポイント")).to_have_text("?")
    expect(sd.gauge("案内人", "Hero points")).to_have_text("2")
    send(sd, "set-difficulty", difficulty=5)
    send(ben, "offer-elements", elements=["考古学", "観察眼"], newElement="測量")
    sd.play("offer-help", elements=["土地勘"], how="古い字を教える")
    expect(aoi.stage.locator(".helper")).to_have_text("協力 · 案内人 「古い字を教える」土地勘")
    expect(aoi.sheet("案内人").locator(".element")).to_have_text(["土地勘", "?"])
    expect(sd.form).to_have_attribute("data-command", "rule-on-offers")
    assert screens.inaccessible(sd.page) == []
    sd.submit()

    # Four elements less the dark, and no 専門家修正 with help: 3 + 2 + 2, against 5.
    ben.play("roll-check")
    expect(aoi.stage.locator(".centre")).to_have_text("7中間")
    sd.play("narrate-result", narration="「眠り」の一語だけが読めた")
    expect(aoi.stage.locator(".narration")).to_have_text("「眠り」の一語だけが読めた")


def spring_the_trap(sd, aoi):
    """明 has acted, and reacts all the same. He fails, and sleeps through the next turn."""
    send(sd, "change-scene")
    sd.play("call-reaction", characters=["明"], declaration="眠りの煙を避ける", difficulty=3)
    expect(aoi.stage.locator(".account")).to_contain_text("リアクション判定")
    expect(listing(aoi, "adverse")).to_have_count(0)
    send(aoi, "offer-elements", elements=["身軽"])
    send(sd, "rule-on-offers")
    send(aoi, "roll-check")
    sd.play("add-status", character="明", status={"name": "睡眠", "duration": 1, "effects": ["LOSES_TURN"]})
    sd.play("next-turn")
    expect(aoi.sheet("明").locator(".status")).to_contain_text("睡眠 残り1ターン")
    expect(aoi.action("declare")).to_have_count(0)
    send(sd, "next-turn")
    expect(aoi.sheet("明").locator(".status")).to_have_count(0)


def end_the_play(sd, aoi, ben):
    """明 used 身軽 twice, and 詩織 three elements once each."""
    sd.play("end-play")
    expect(listing(aoi, "ties")).to_have_text("詩織考古学観察眼測量")
    sd.play("pick-bans", elements=["観察眼"])
    expect(listing(aoi, "banned")).to_have_text(["身軽", "観察眼", "土地勘"])
    expect(aoi.sheet("明").locator(".banned")).to_have_text("身軽×2使用禁止")

    ben.catch_up()
    ben.pick("鍵開け")
    ben.submit()
    expect(listing(aoi, "deletions")).to_have_text("詩織鍵開け")
    assert_fit_for_a_japanese_phone(aoi)
    send(sd, "rule-on-deletion")


def test_an_evening(host, join, tmp_path):
    options = {"queueDeclarations": True, "pickTiedBans": True}
    sd = host("magic-circle", title="墓所の夜", options=options, seed=1)
    link = sd.invite()
    aoi, ben = join(link, "葵", **JAPANESE_PHONE), join(link, "Ben")
    sd.post("/commands/extend-script", {"dice": [1, 3, 2, 2, 2]})

    prepare(sd, aoi, ben, tmp_path)
    open_the_tomb(sd, aoi, ben)
    meet_the_guide(sd, aoi, ben)
    spring_the_trap(sd, aoi)
    end_the_play(sd, aoi, ben)

    (shiori,) = json.loads(ben.save_character("詩織", tmp_path).read_text("utf-8"))["characters"]
    assert [(it["name"], it["banned"]) for it in shiori["elements"]] == [
        ("考古学", False),
        ("観察眼", True),
        ("測量", False),
    ]
    sd.close_table()
    expect(aoi.heading).to_have_text("この卓は終了しました")
    log = aoi.save_log(tmp_path).read_text("utf-8")
    assert all(
        words in log for words in ("墓所の夜", "明の行動宣言「扉を蹴破る」", "「眠り」の一語だけが読めた")
    )
    assert not re.search("毒薬|GM", log)
    assert "毒薬" not in aoi.page.content() + ben.page.content()

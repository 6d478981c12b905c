"""An evening of Sword World PBC in three browsers. 結衣 plays ミラ on a Japanese phone, and 健 plays ギム."""

import json
import re

from playwright.sync_api import expect

from tests.support import screens
from tests.support.browser import JAPANESE_PHONE, press


def abilities(*points):
    names = "dexterity", "agility", "intelligence", "strength", "life", "mind"
    return dict(zip(names, points, strict=True))


MIRA = {
    "name": "ミラ",
    "abilities": abilities(12, 15, 18, 7, 10, 18),
    "goodSuit": "DIAMONDS",
    "skills": [{"skill": "SORCERER", "level": 2}, {"skill": "SAGE", "level": 1}],
    "spells": [
        {
            "name": "眠りの雲",
            "skill": "SORCERER",
            "baseCost": 5,
            "status": {"name": "熟睡", "duration": 2, "effects": ["LOSES_TURN", "CANNOT_EVADE"]},
        }
    ],
}
GIM = {
    "name": "ギム",
    "abilities": abilities(17, 7, 11, 18, 19, 19),
    "goodSuit": "SPADES",
    "skills": [{"skill": "FIGHTER", "level": 2}],
    "otherSkills": [{"name": "鍛冶", "level": 5}],
    "weapons": [{"name": "斧", "key": 20}],
    "armour": {"key": 10},
    "items": [{"name": "薬", "count": 2, "effect": "HEALING", "key": 10}],
    "experience": 500,
    "money": 100,
}
FIGURES = {"level": 3, "accuracy": 12, "strike": 11, "evasion": 10, "defence": 5}
BEAR = {
    "name": "熊",
    "abilities": abilities(0, 9, 0, 0, 14, 7),
    "monster": FIGURES | {"lifeResistance": 12, "mentalResistance": 10},
    "attacks": [{"name": "牙"}, {"name": "爪", "strike": 9}],
}
HANDS = "H9 C5 H4 D8 D3  S5 S6 H8 C6 H10  DJ DQ CJ CQ HJ"
"""ミラ's, ギム's and the master's."""
DRAWS = "H7 C4 D4 D6 C9 C8"


def file_of(folder, *characters):
    path = folder / f"{characters[0]['name']}.json"
    path.write_text(json.dumps({"kind": "hantei-characters", "characters": characters}), "utf-8")
    return path


def send(player, command, **fields):
    """Over REST, for whichever character and step the seat's action list has."""
    actions = player.read("/actions")["actions"]
    example = next(it["example"] for it in actions if it["command"] == command and it["allowed"])
    player.post(f"/commands/{command}", example | fields)


def figures(place):
    return dict(
        zip(*(place.locator(f".figures {part}").all_inner_texts() for part in ("dt", "dd")), strict=True)
    )


def selected(player):
    return player.form.locator(".comes-to").first.locator("> :not(:first-child)")


def tap(player, card):
    """In the form, where `Player.pick` presses it in the hand."""
    press(player.form.get_by_role("checkbox", name=card))


def assert_fit_for_a_japanese_phone(player):
    assert player.english() == []
    assert screens.unfit_for_a_phone(player.page) == []


def prepare(master, yui, ken, folder):
    bestiary = file_of(folder, BEAR, BEAR | {"name": "伏兵"})
    master.play("import-character", file=bestiary, hidden=True, secretFigures=True)
    yui.play("import-character", file=file_of(folder, MIRA))
    ken.play("import-character", file=file_of(folder, GIM))
    press(ken.sheet("ギム").get_by_role("button", name="Buy or gain a weapon"))
    ken.play("add-weapon", weapon={"name": "短剣", "key": 5}, price=30)

    # A bonus is a sixth of its ability. Evasion adds one to Fighter, and a resistance to his level.
    assert figures(ken.sheet("ギム")) == {
        "Dexterity": "17 +2",
        "Agility": "7 +1",
        "Intelligence": "11 +1",
        "Strength": "18 +3",
        "Life": "19 +3",
        "Mind": "19 +3",
        "Evasion": "3",
        "Life resistance": "5",
        "Mental resistance": "5",
        "Experience": "500",
        "Money": "70",
    }
    expect(ken.sheet("ギム").locator(".belonging")).to_have_text(
        [re.compile(each) for each in (r"斧Accuracy 4Key 20.*\+5", "短剣", "ArmourKey 10", "薬 ×2")]
    )
    expect(ken.sheet("ギム")).to_contain_text("鍛冶 5")
    expect(yui.sheet("ギム")).to_contain_text("短剣")
    expect(yui.page.get_by_role("article")).to_have_count(2)


def force_the_door(master, yui, ken):
    """His base value is 5, so only his two good cards together reach 16."""
    send(master, "start-scenario")
    master.play(
        "call-check",
        character="ギム",
        skill="FIGHTER",
        ability="STRENGTH",
        targetValue=16,
        purpose="扉を破る",
    )
    expect(selected(ken)).to_have_text(["16", "Succeeds"])
    ken.pick("♣6")
    expect(selected(ken)).to_have_text(["11", "Fails"])
    expect(ken.form).not_to_contain_text("100%")
    expect(ken.form.locator(".advice .card")).to_have_count(2)
    tap(ken, "♥8")
    expect(selected(ken)).to_have_text(["13", "Fails"])
    ken.pick("♠5")
    tap(ken, "♠6")
    expect(selected(ken)).to_have_text(["16", "Succeeds"])

    expect(yui.sheet("ギム").locator(".card")).to_have_class(["card back"] * 5)
    assert not re.search("♠5|♥10|♦Q", yui.page.content())
    ken.submit()
    expect(yui.stage.locator(".last-play")).to_contain_text("ギムの判定は成功です。")


def meet_the_bear(master, yui):
    press(master.sheet("熊").get_by_role("button", name="Reveal"))
    master.submit()
    expect(yui.sheet("熊").locator(".gauge b")).to_have_text(["?", "?"])
    assert not re.search(r"\d|牙", yui.sheet("熊").inner_text())

    # Sage 1, intelligence +3 and a 5.
    press(yui.sheet("ミラ").get_by_role("button", name="判定する"))
    yui.fill(skill="SAGE", ability="INTELLIGENCE", targetValue=9, cards=["C5"])
    expect(selected(yui)).to_have_text(["9", "成功"])
    yui.submit()
    press(master.sheet("熊").locator(".pieces button"))
    master.submit()
    expect(yui.gauge("熊", "生命点")).to_have_text("14 / 14")
    assert figures(yui.sheet("熊")).items() >= {"攻撃": "12", "回避": "10", "防御点": "5"}.items()


def put_it_to_sleep(master, yui, ken):
    master.play("start-combat")
    expect(yui.heading).to_have_text("あなたの番です")
    expect(yui.form).to_have_attribute("data-command", "attack")
    expect(yui.stage.locator(".figurine > b")).to_have_text(["ミラ", "熊", "ギム"])
    yui.pick("眠りの雲")
    with yui.accepted():
        press(yui.page.locator(".confirm-bar .primary"))

    # Magic power 5 and a 9, against its 10.
    expect(yui.form).to_have_attribute("data-command", "play-cards")
    tap(yui, "♥9")
    expect(selected(yui)).to_have_text(["14", "成功"])
    assert_fit_for_a_japanese_phone(yui)
    assert screens.inaccessible(yui.page) == []
    yui.submit()
    expect(yui.sheet("熊").locator(".status")).to_contain_text("熟睡 残り1ラウンド")

    # Key 20 gives 5 for a 7. He adds 5, and it takes off 5.
    expect(ken.desk.locator(".action")).to_have_text(["Attack", "Use an item", "End the turn"])
    ken.play("attack")
    send(ken, "play-cards", cards=["C6"])
    expect(ken.form.locator(".spread")).to_be_visible()
    ken.play("play-top-card")
    expect(yui.gauge("熊", "生命点")).to_have_text("9 / 14")
    send(yui, "end-turn")
    expect(yui.sheet("熊").locator(".status")).to_have_count(0)


def fell_it(master, yui, ken):
    send(ken, "attack")
    send(ken, "play-cards", cards=["H8"])
    send(ken, "play-top-card")
    send(yui, "end-turn")

    # She has no skill to evade with. Of the claw's 9, her clothes take 1 and her level 2.
    master.catch_up()
    master.pick("爪")
    master.pick("ミラ")
    master.submit()
    expect(yui.stage.locator(".scene .odds").first).to_contain_text("山の一番上を切る")
    yui.play("play-top-card")
    send(yui, "play-top-card")
    expect(yui.gauge("ミラ", "生命点")).to_have_text("4 / 10")
    expect(master.sheet("熊").locator(".belonging")).to_contain_text(["Left this turn 1", "Left this turn 0"])
    send(master, "end-turn")

    # Key 20 gives 8 for a 10, which with his 5 and less its 5 is more than the 7 that it has left.
    send(ken, "attack")
    ken.play("draw-card")
    ken.play("play-cards", cards=["C9"])
    expect(selected(ken)).to_have_text(["13"])
    assert screens.inaccessible(ken.page) == []
    ken.submit()
    expect(yui.stage.get_by_role("status")).to_contain_text("勝者：ミラ、ギム")
    expect(master.desk.locator(".action")).to_have_text(["End the combat"])
    master.play("end-combat")


def wind_up(master, yui, ken):
    # Key 10 gives 4 for an 8.
    ken.catch_up()
    ken.pick("薬")
    ken.pick("ミラ")
    ken.submit()
    send(ken, "play-top-card")
    expect(yui.gauge("ミラ", "生命点")).to_have_text("8 / 10")
    master.play("end-scenario", experience=1500)
    press(ken.sheet("ギム").get_by_role("button", name="Raise a skill"))
    ken.play("raise-skill", skill="FIGHTER")
    expect(yui.sheet("ギム")).to_contain_text("ファイター 3")
    assert_fit_for_a_japanese_phone(yui)


def test_an_evening(host, join, tmp_path):
    master = host("sword-world-pbc", title="熊の洞窟", seed=1)
    link = master.invite()
    yui, ken = join(link, "結衣", **JAPANESE_PHONE), join(link, "健")
    master.post("/commands/extend-script", {"cards": f"{HANDS} {DRAWS}".split()})

    prepare(master, yui, ken, tmp_path)
    force_the_door(master, yui, ken)
    meet_the_bear(master, yui)
    put_it_to_sleep(master, yui, ken)
    fell_it(master, yui, ken)
    wind_up(master, yui, ken)

    (gim,) = json.loads(ken.save_character("ギム", tmp_path).read_text("utf-8"))["characters"]
    assert (gim["skills"], gim["money"]) == ([{"skill": "FIGHTER", "level": 3}], 70)
    master.close_table()
    expect(yui.heading).to_have_text("この卓は終了しました")
    log = yui.save_log(tmp_path).read_text("utf-8")
    assert all(words in log for words in ("熊の洞窟", "扉を破る", "眠りの雲"))
    assert not re.search("伏兵|♦3|♦Q", log + ken.page.content())

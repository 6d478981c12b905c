"""A three-way battle from the lobby to the transcript, with the NM and Alice at desks and Aoi on a phone."""

import json
import re
from urllib.parse import parse_qsl

from playwright.sync_api import expect

from tests.support import screens
from tests.support.browser import JAPANESE_PHONE, press
from tests.support.rulesets import ROOT
from tests.support.table import Table

RULESET = "ninja-three-way"
BESTIARY = ROOT / "tests/rulesets/ninja_three_way/character-file-1.json"
DIFFICULTIES = ("Kids", "Easy", "Normal", "Ultra-Hard", "Hard")
"""The Japanese rules write these in English."""

ANN = {
    "name": "Ann",
    "team": "Red",
    "abilities": {"karate": 6, "neuron": 5, "wazamae": 3},
    "techniques": [
        {"name": "Club", "nameJa": "鉄棒", "damage": 2},
        {"name": "Dart", "nameJa": "ダート", "style": "SHOOTING", "range": 8},
        {"name": "Blaze", "nameJa": "火炎", "style": "JITSU", "range": 6, "mindCost": 2, "area": {}},
    ],
}
TWINS = [
    {"name": "カゲマル", "team": "青", "abilities": {"karate": 4, "neuron": 4}},
    {"name": "カゲロウ", "team": "青", "abilities": {"karate": 4, "neuron": 3}},
]
CY = {"name": "Cy", "team": "Green", "abilities": {"neuron": 2}, "square": {"x": 5, "y": 9}}


class Backstage(Table):
    """The same table over REST, for the moves that are not clicked."""

    def __init__(self, server, *players):
        links = [dict(parse_qsl(each.page.url.partition("#")[2])) for each in players]
        super().__init__(server, RULESET, {"id": links[0]["session"], "token": None, "seats": []})
        seats = [each.read()["view"]["table"]["me"]["id"] for each in players]
        self.tokens = {seat: link["token"] for seat, link in zip(seats, links, strict=True)}

    def who(self, name):
        return next(each for each in self.get("gm")["view"]["characters"] if each["name"] == name)

    def will_roll(self, *dice):
        self.play("gm", "extend-script", {"dice": dice})

    def place(self, name, x, y):
        self.play("gm", "place", {"character": self.who(name)["id"], "square": {"x": x, "y": y}})

    def answer(self, name, command, **fields):
        who = self.who(name)["id"]
        wait = next(each for each in self.get("gm")["waitingFor"] if each["character"] == who)
        self.play(wait["seat"], command, {"step": wait["step"], "character": who, **fields})


def character_file(path, *characters):
    file = {"kind": "hantei-characters", "ruleset": RULESET, "version": 1, "characters": characters}
    path.write_text(json.dumps(file))
    return path


def square(player, x, y):
    return player.stage.locator(f'[data-square="{x},{y}"] > .square')


def tap(player, x, y):
    player.catch_up()
    press(square(player, x, y))


def confirm(phone):
    with phone.accepted():
        press(phone.page.locator(".confirm-bar .primary"))


def chance(player, label):
    return player.form.locator(".odds", has_text=label).locator("b")


def assert_suits_a_japanese_phone(phone):
    assert phone.english("Friday", "Alice", "Carol", *DIFFICULTIES) == []
    assert screens.unfit_for_a_phone(phone.page) == []


def test_an_evening(hantei, host, join, tmp_path):
    switches = dict.fromkeys(("cutShort", "techniqueEffects", "responseDice"), True)
    nm = host(RULESET, title="Friday", options=switches, seed=1)
    link = nm.invite()
    alice, aoi = join(link, "Alice"), join(link, "葵", **JAPANESE_PHONE)
    table = Backstage(hantei, nm, alice, aoi)

    nm.play("import-character", file=BESTIARY, hidden=True, secretFigures=True)
    alice.play("import-character", file=character_file(tmp_path / "ann.json", ANN))
    aoi.play("import-character", file=character_file(tmp_path / "twins.json", *TWINS))
    table.play(table.add_seat("Carol"), "add-character", CY)
    expect(alice.sheet("Ann").locator(".techniques li")).to_contain_text(
        [re.compile("Club6D6 Normal.*Damage 2"), "Range 8", re.compile("Range 6 · Mind cost 2.*Radius 1")]
    )
    expect(aoi.page.locator(".sheet.own .pawn")).to_have_text(["カマ", "カロ"])

    set_the_scene(table, nm, alice, aoi)
    assert "Warden" not in alice.page.content() + aoi.page.content()
    nm.play("start-battle")
    ann_clubs_kagemaru(table, alice, aoi)
    the_warden_appears(table, nm, alice, aoi)
    ann_is_barred_and_burns_the_others(table, nm, alice)

    # Red has 6 of 6, the twins 6 of 8, and Green 2 of 3.
    nm.play("cut-short")
    expect(aoi.stage.locator(".team")).to_have_text(["1位 Red6 / 6", "2位 青6 / 8", "3位 Green2 / 3"])
    assert_suits_a_japanese_phone(aoi)
    nm.play("next-battle")
    alice.play("set-profile", profile={"abilities": {"karate": 7}})
    expect(alice.gauge("Ann", "Health")).to_have_text("7 / 7")
    (saved,) = json.loads(alice.save_character("Ann", tmp_path).read_text())["characters"]
    assert saved["abilities"] == {"karate": 7, "neuron": 5, "wazamae": 3, "jitsu": 0}

    nm.close_table()
    alice.catch_up()
    log = alice.save_log(tmp_path).read_text()
    assert "Ann attacks カゲマル with Club: Normal [4, 5, 1, 1, 1, 2]. Successes: 2." in log
    assert "Goon" not in log + alice.page.content()


def set_the_scene(table, nm, alice, aoi):
    """Nobody types a coordinate."""
    for labels in ("thead th", "tbody th"):
        expect(aoi.stage.locator(labels)).to_have_text([str(each) for each in range(12)])
    table.place("カゲロウ", 7, 5)
    table.place("Ann", 2, 4)

    tap(aoi, **table.who("カゲマル")["square"])
    tap(aoi, 6, 5)
    expect(aoi.page.locator(".confirm-bar")).to_contain_text("カゲマル (6, 5)")
    assert_suits_a_japanese_phone(aoi)
    confirm(aoi)

    alice.open("place")
    alice.form.get_by_role("button", name="Pick on the map").press("Enter")
    with alice.accepted():
        for key in ("ArrowRight", "ArrowDown", "Enter", "Enter", "Enter"):
            alice.page.keyboard.press(key)

    nm.open("set-map")
    for x, y in ((0, 6), (1, 6), (0, 6)):
        tap(nm, x, y)
    nm.submit()
    assert table.get("gm")["view"]["map"]["walls"] == [{"x": 1, "y": 6}]
    assert [table.who(name)["square"] for name in ("Ann", "カゲマル")] == [{"x": 3, "y": 5}, {"x": 6, "y": 5}]


def ann_clubs_kagemaru(table, alice, aoi):
    tap(alice, 5, 5)
    expect(alice.form.locator('[data-field="adjacent"]')).to_have_count(0)
    alice.submit()

    # The club reaches one enemy and the dart all three, so none is greyed.
    alice.open("attack")
    expect(alice.stage.locator("button.square:not(.barred) .pawn")).to_have_text(["カマ", "カロ", "Cy"])
    expect(alice.form.locator('[data-field="target"] .barred')).to_have_count(0)
    tap(alice, 6, 5)
    alice.fill(technique="Club")
    # Six dice all miss once in 64 times, and seven once in 128. The target has 4 evasion and 5 response dice.
    expect(chance(alice, "success")).to_have_text("98.4%")
    expect(alice.form.locator(".spread b")).to_have_text([str(each) for each in range(10)])
    alice.form.locator(".dice-picker select").select_option("1")
    expect(chance(alice, "success")).to_have_text("99.2%")
    alice.form.locator(".dice-picker select").select_option("")
    table.will_roll(4, 5, 1, 1, 1, 2, 1, 2)
    alice.submit()

    aoi.play("give-dice", dice=1)
    aoi.open("evade")
    expect(aoi.form).to_contain_text(re.compile("Annの鉄棒.*ダメージ2"))
    aoi.fill(dice=1)
    # With the die that was given, two dice both miss once in 4 times.
    expect(chance(aoi, "回避率")).to_have_text("75.0%")
    expect(aoi.form.locator(".spread b")).to_have_text([str(each) for each in range(10)])
    expect(alice.stage.locator(".blow")).to_contain_text("Ann → カゲマル")
    assert_suits_a_japanese_phone(aoi)
    assert screens.inaccessible(aoi.page) == []
    aoi.submit()
    expect(alice.gauge("カゲマル", "Health")).to_have_text("2 / 4")

    table.will_roll(1, 1, 1, 1, 1, 1, 1)
    tap(aoi, 5, 5)
    aoi.fill(technique="素手")
    aoi.submit()
    table.answer("カゲロウ", "attack", target=table.who("Ann")["id"], technique="Shuriken")


def the_warden_appears(table, nm, alice, aoi):
    nm.play("add-status", character="Cy", status={"name": "朦朧", "duration": 1})
    expect(aoi.sheet("Cy").locator(".status")).to_contain_text("残り1ターン")
    press(nm.sheet("Warden").get_by_role("button", name="Reveal"))
    tap(nm, 5, 7)
    nm.submit()
    expect(square(aoi, 5, 7)).to_have_text("Wa")
    expect(nm.gauge("Warden", "Health")).to_have_text("7 / 7")
    expect(alice.sheet("Warden").locator(".figures dd")).to_have_text(["?"] * 3)
    assert "Mend" not in alice.page.content()

    table.answer("Cy", "end-action")
    expect(aoi.sheet("Cy").locator(".status")).to_have_count(0)
    for _ in ("turn 1", "turn 2"):
        table.answer("Warden", "end-action")


def ann_is_barred_and_burns_the_others(table, nm, alice):
    alice.open("attack")
    expect(alice.stage.locator(".team", has_text="1. Red")).to_contain_text("Barred from: 青")
    expect(alice.stage.locator(".square.barred .pawn")).to_have_text(["カマ", "カロ"])

    alice.open("area-attack")
    tap(alice, 5, 8)
    expect(alice.form.locator(".victims .tag")).to_have_text(["Cy −1", "Warden −1"])
    covered = alice.stage.locator("td:has(> .covered)").evaluate_all(
        "all => all.map(it => it.dataset.square)"
    )
    assert covered == [f"{x},{y}" for y in (7, 8, 9) for x in (4, 5, 6)]
    assert screens.inaccessible(alice.page) == []
    table.will_roll(4, 1, 1, 1, 1)
    alice.submit()
    table.answer("Cy", "evade", dice=0)
    nm.play("evade", dice=0)
    expect(nm.gauge("Warden", "Health")).to_have_text("6 / 7")

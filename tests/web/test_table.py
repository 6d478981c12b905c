"""What the table does whatever the ruleset."""

import json
import subprocess

import pytest
from playwright.sync_api import expect

from tests.support.browser import Player, seat_link
from tests.support.servers import Hantei
from tests.support.table import API_KEYS, BACKEND_KEY, Table, ok

HOSTILE = """<img src=x onerror=alert(1)>'"</p>$(echo)"""


@pytest.fixture
def circle(hantei):
    return Table.open(hantei, "magic-circle", demo=True)


@pytest.fixture(scope="module")
def guarded(redis_server, tmp_path_factory):
    """A server of this module's own, which opens tables only for a key."""
    flags = ("--redis", redis_server.url, "--api-keys", API_KEYS)
    with Hantei(tmp_path_factory.mktemp("guarded"), *flags) as server:
        yield server


def start_demo(page, ruleset):
    page.locator(f'.game[data-key="{ruleset}"]').get_by_role("button", name="Start the demo").click()


def clipboard(page):
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def test_one_person_plays_every_seat_and_shares_one(hantei, visit):
    page = visit(hantei.url)
    start_demo(page, "lost-worlds")
    host = Player(page)
    host.submit()
    page.get_by_role("link", name="Take this seat").click()
    expect(host.form).to_contain_text("Gensai")
    host.submit()
    expect(host.stage.get_by_role("heading")).to_have_text("Turn 2")

    page.get_by_role("button", name="Share seats").click()
    page.locator(".links li", has_text="Kaya").get_by_role("button", name="Copy link").click()
    link = clipboard(page)
    assert link.startswith(f"{hantei.url}/#")
    guest = Player(visit(link))
    expect(guest.page.locator(".seat[href]")).to_contain_text(["Kaya"])
    expect(guest.page.locator(".seat[href]")).to_have_count(1)


def test_the_gm_of_an_empty_table_seats_a_spectator(hantei, visit):
    page = visit(hantei.url)
    page.locator('.game[data-key="twenty-d"]').get_by_role("button", name="Empty table").click()
    page.get_by_role("button", name="Share seats").click()
    page.get_by_role("dialog").get_by_label("Name").fill("Onlooker")
    page.get_by_role("dialog").get_by_label("Role").select_option("Spectator")
    page.get_by_role("button", name="Add a seat").click()
    link = page.locator(".links li", has_text="Onlooker").get_by_role("link").get_attribute("href")

    watcher = Player(visit(link))
    expect(watcher.page.locator('.seat[aria-current="true"]')).to_have_text("Onlooker")
    expect(watcher.page.locator("button.action:enabled")).to_have_count(0)


def test_a_server_that_wants_a_key_asks_for_it(guarded, visit):
    page = visit(guarded.url)
    start_demo(page, "magic-circle")
    expect(page.get_by_role("alert")).to_contain_text("X-API-Key")
    expect(page.get_by_label("API key")).to_be_focused()

    page.keyboard.type(BACKEND_KEY)
    start_demo(page, "magic-circle")
    Player(page).play("declare", declaration="In")
    page.get_by_role("button", name="Requests").click()
    expect(page.locator(".request summary")).to_contain_text(["Declare", "CreateSession", "API_KEY_REQUIRED"])
    assert BACKEND_KEY not in page.url + page.content() + page.evaluate("JSON.stringify(localStorage)")


def test_the_table_carries_on_after_a_restart(guarded, hantei, sit, complaints):
    table = Table.open(guarded, "magic-circle", {"X-API-Key": BACKEND_KEY}, demo=True)
    akira = sit(table, "seat-1")
    akira.play("note", text="before")
    akira.fill(declaration="half typed")

    guarded.stop()
    expect(akira.page.locator(".connection")).to_have_text("Connecting…")
    table.play("gm", "note", {"text": "meanwhile"}, via=hantei)
    guarded.start()

    expect(akira.page.locator(".connection")).to_have_text("Live")
    expect(akira.form.get_by_label("Declaration")).to_have_value("half typed")
    akira.submit()
    newest_first = sorted(table.events("seat-1"), key=lambda event: -event["revision"])
    expect(akira.events).to_have_text([event["text"] for event in newest_first])
    complaints[:] = [each for each in complaints if "net::ERR_" not in each and "WebSocket" not in each]


def test_a_click_whose_answer_is_lost_is_carried_out_once(circle, sit, complaints):
    akira, keys = sit(circle, "seat-1"), []

    def lose_the_first_answer(route):
        if key := route.request.post_data_json["variables"].get("idempotencyKey"):
            keys.append(key)
        if key and len(keys) == 1:
            route.fetch()
            route.abort()
        else:
            route.continue_()

    akira.page.route("**/graphql", lose_the_first_answer)
    akira.play("note", text="once")
    assert keys == [keys[0]] * 2
    assert [event["type"] for event in circle.events("gm")].count("Noted") == 1
    complaints.remove("Failed to load resource: net::ERR_FAILED")


def test_a_revoked_seat_is_told_so(circle, sit, visit):
    akira = sit(circle, "seat-1")
    ok(circle.request("gm", "DELETE", "/seats/seat-1/token"))
    for page in (akira.page, visit(seat_link(circle, "seat-1"))):
        expect(page.get_by_role("heading")).to_have_text("Cannot take this seat")
        expect(page.get_by_role("alert")).to_contain_text("token")


def test_a_closed_session_stays_on_show(circle, sit):
    akira = sit(circle, "seat-1")
    ok(circle.request("gm", "POST", "/close"))
    expect(akira.page.locator(".connection")).to_have_text("Closed")
    expect(akira.page.locator("button.action:enabled")).to_have_count(0)


def test_a_refused_action_gives_its_reason_and_its_rule(hantei, sit):
    table = Table.open(hantei, "ninja-three-way", demo=True)
    moth = sit(table, "seat-1")
    moth.page.get_by_text("Not now").click()
    refusal = next(it for it in table.get("seat-1", "/actions")["actions"] if it["command"] == "evade")
    row = moth.page.locator('.refused [data-key="evade"]')
    expect(row.get_by_role("button").first).to_be_disabled()
    expect(row).to_contain_text(refusal["refusal"]["detail"])

    moth.press("attack")
    moth.fill(target="Kiln Ox")
    reason = moth.form.locator(".reason").inner_text()
    moth.form.locator(".primary").click()
    expect(moth.form.get_by_role("alert")).to_contain_text(reason)
    rule = moth.form.locator(".rule")
    rules = ok(hantei.http.get("/api/v1/ninja-three-way/rules"))["rules"]
    summary = next(each["summary"] for each in rules if each["id"] == rule.inner_text())
    rule.click()
    expect(moth.page.get_by_role("dialog")).to_contain_text(summary)


def test_nested_input_is_built_from_the_schema(hantei, sit):
    table = Table.open(hantei, "ninja-three-way", demo=True)
    gm = sit(table, "gm")
    gm.press("set-techniques")
    gm.form.get_by_role("button", name="Add", exact=True).click()
    gm.fill(**{"techniques[3].name": "火遁", "techniques[3].bonusDice": "two"})
    gm.form.locator(".primary").click()
    expect(gm.form.get_by_role("alert")).to_contain_text("Techniques › 4 › Bonus dice: enter a whole number")

    gm.fill(**{"techniques[3].bonusDice": "ー１", "techniques[3].style": "Shooting"})
    gm.submit()
    added = table.get("gm")["view"]["characters"][0]["techniques"][3]
    assert (added["name"], added["bonusDice"], added["style"]) == ("火遁", -1, "SHOOTING")


def test_real_dice_are_typed_in(hantei, sit):
    table = Table.open(hantei, "twenty-d", demo=True, realDice="REQUIRED")
    akira = sit(table, "seat-1")
    akira.fill(dice="3", realDice="６、５　４")
    akira.submit()
    assert next(each["dice"] for each in table.events("gm") if each["type"] == "CheckMade") == [6, 5, 4]


def test_hostile_text_stays_text_on_the_page_and_in_a_copied_command(circle, sit):
    seat = circle.add_seat(HOSTILE)
    circle.play(seat, "add-character", {"name": HOSTILE})
    player = sit(circle, seat)
    player.play("declare", declaration=HOSTILE)

    page = player.page
    for place in (page.locator('.seat[aria-current="true"]'), player.stage, player.events.first):
        expect(place).to_contain_text(HOSTILE)
    expect(player.sheet(HOSTILE)).to_be_visible()
    page.get_by_role("button", name="Requests").click()
    expect(page.locator(".request")).to_contain_text("mutation MagicCircleDeclare(")
    expect(page.locator("main img")).to_have_count(0)
    assert circle.tokens[seat] not in page.locator("main").inner_text()

    page.get_by_role("button", name="Copy as curl").click()
    command = f"{clipboard(page)} --silent --noproxy '*'"
    replay = json.loads(subprocess.run(["bash", "-c", command], capture_output=True, check=True).stdout)
    assert HOSTILE in replay["data"]["magicCircleDeclare"]["events"][0]["text"]


def test_typing_survives_other_seats_moves(circle, sit):
    akira = sit(circle, "seat-1")
    akira.press("note")
    akira.page.keyboard.type("I was ")
    akira.catch_up(
        circle.play("seat-2", "declare", {"character": "character-2", "declaration": "!"})["revision"]
    )
    akira.page.keyboard.type("saying")
    expect(akira.form.get_by_label("Text")).to_have_value("I was saying")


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

    tab_to(page.get_by_role("button", name="Skip to the actions"))
    keyboard.press("Enter")
    tab_to(gambler.form.get_by_label("even"))
    keyboard.press("ArrowRight")
    tab_to(gambler.form.locator('[name="stake"]'))
    keyboard.type("4")
    with gambler.accepted():
        keyboard.press("Enter")

    assert table.get("seat-1")["view"]["gamblers"][0]["bet"] == {"call": "HAN", "stake": 4}
    expect(page.locator(".actions")).to_be_focused()


def test_the_language_switch_covers_the_page_and_the_log(circle, sit):
    akira = sit(circle, "seat-1")
    akira.page.get_by_role("button", name="日本語").click()
    expect(akira.form.get_by_role("textbox", name="行動宣言")).to_be_visible()
    events = circle.get("seat-1", "/events", headers={"Accept-Language": "ja"})["events"]
    expect(akira.events).to_have_text([event["text"] for event in events])
    expect(akira.page.locator("html")).to_have_attribute("lang", "ja")

"""Getting to a seat: the lobby, links, and the tables that a browser keeps."""

import json

from playwright.sync_api import expect

from tests.support.browser import press, seat_link
from tests.support.player import Player
from tests.support.servers import Hantei
from tests.support.table import API_KEYS, BACKEND_KEY, Table, ok

WITHOUT_CLIPBOARD = """
  window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
  delete Navigator.prototype.clipboard;
"""


def start(page, ruleset, how):
    press(page.locator(f'.game[data-key="{ruleset}"]').get_by_role("button", name=how))


def kept(page):
    return json.loads(page.evaluate("localStorage['hantei.tables']"))


def keeping(*tables):
    """A browser that has these tables, stored as the first release stored them."""
    stored = [
        {
            "ruleset": each.ruleset,
            "session": each.id,
            "token": each.tokens["seat-1"],
            "at": 0,
            "tokens": each.tokens,
        }
        for each in tables
    ]
    return lambda page: page.add_init_script(
        f"localStorage['hantei.tables'] ??= {json.dumps(json.dumps(stored))}"
    )


def test_one_click_starts_a_duel_against_the_computer(hantei, visit):
    page = visit(hantei.url)
    expect(page.get_by_role("button", name="Play the computer")).to_have_count(
        2
    )  # Lost Worlds and Ninja Slayer.
    start(page, "lost-worlds", "Play the computer")
    kaya = Player(page)
    assert kept(page)[0]["tokens"].keys() == {"gm", "seat-1"}
    for turn in (1, 2):
        expect(kaya.stage.get_by_role("heading")).to_contain_text(str(turn))
        kaya.play("seal-move")
    expect(kaya.events.filter(has_text="Gensai declares")).to_have_count(2)

    kaya.play("concede")
    expect(kaya.stage.locator(".game-outcome")).to_contain_text("Won by Gensai")
    press(page.get_by_role("button", name="Play again"))
    expect(kaya.heading).to_have_text("Your move")
    assert len(kept(page)) == 2


def test_one_person_plays_every_seat_of_a_demo_and_shares_one_with_no_clipboard_api(hantei, visit):
    page = visit(hantei.url, prepare=lambda page: page.add_init_script(WITHOUT_CLIPBOARD))
    start(page, "cho-han", "Try the demo")
    player = Player(page)
    player.take_seat("GM")
    player.play("shake-cup")
    press(page.locator(".others li", has_text="Ichi").get_by_role("link", name="Take this seat"))
    expect(player.heading).to_have_text("Your move")

    assert page.evaluate("navigator.clipboard") is None
    with player.within("seats") as seats:
        press(seats.locator("li", has_text="Oryu").get_by_role("button", name="Copy link"))
        link = page.evaluate("readClipboard()")
    guest = Player(visit(link))
    expect(guest.page.locator('.seat[aria-current="true"]')).to_contain_text("Oryu")
    expect(guest.page.locator("a.seat")).to_have_count(0)


def test_a_server_that_wants_a_key_asks_for_it(redis_server, tmp_path, visit):
    with Hantei(
        tmp_path, "--redis", redis_server.url, "--api-keys", API_KEYS, "--rulesets", "cho-han"
    ) as server:
        page = visit(server.url)
        start(page, "cho-han", "Try the demo")
        expect(page.get_by_role("alert")).to_contain_text("X-API-Key")
        expect(page.get_by_label("API key")).to_be_focused()

        page.keyboard.type(BACKEND_KEY)
        start(page, "cho-han", "Try the demo")
        Player(page)
        press(page.get_by_role("button", name="Requests"))
        expect(page.locator(".request-line .tag")).to_have_text(["201", "401"])
        assert BACKEND_KEY not in page.url + page.content() + page.evaluate("JSON.stringify(localStorage)")
        page.close()


def test_a_damaged_link_is_mended_or_explained(hantei, visit):
    table = Table.open(hantei, "cho-han", demo=True)
    link = seat_link(table, "seat-1")
    page = visit(link + "。よろしく")
    Player(page)
    expect(page).to_have_url(link)

    unknown_game = link.replace("cho-han", "go")
    wrong_token = link[:-8] + "A" * 8
    for address, complaint in [
        (link[:-8], "This link is cut short."),
        (unknown_game, "This server does not have the link's game."),
        (link.partition("&token")[0], "This link is cut short."),
        (wrong_token, "It may have been replaced or revoked."),
    ]:
        page.goto(address)
        expect(page.get_by_role("alert")).to_contain_text(complaint)


def test_a_ninth_table_drops_none_and_forgetting_one_asks_first(hantei, visit):
    tables = [Table.open(hantei, "cho-han", demo=True) for _ in range(8)]
    page = visit(hantei.url, prepare=keeping(*tables))
    start(page, "cho-han", "Try the demo")
    Player(page)
    page.go_back()
    press(page.get_by_text("5 more"))
    expect(page.locator(".recent li")).to_have_count(9)
    oldest = page.locator(".recent li").last
    expect(oldest.get_by_role("link", name="GM")).to_have_attribute("href", seat_link(tables[-1], "gm"))

    press(oldest.get_by_role("button", name="Forget"))
    warning = page.get_by_role("dialog")
    expect(warning).to_contain_text("the only link to the host's seat")
    press(warning.locator("li", has_text="GM").get_by_role("button"))
    expect(warning).to_contain_text("Copied")
    assert (page.evaluate("navigator.clipboard.readText()"), len(kept(page))) == (
        seat_link(tables[-1], "gm"),
        9,
    )
    press(warning.get_by_role("button", name="Forget this table"))
    expect(page.locator(".recent li")).to_have_count(8)


def test_a_seat_whose_token_has_gone_leads_to_the_others(hantei, sit):
    table = Table.open(hantei, "cho-han", demo=True)
    page = sit(table, "seat-1", prepare=keeping(table)).page
    ok(table.request("gm", "POST", "/seats/seat-1/token"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Cannot take this seat")
    expect(page.locator(".dead-end .row a")).to_have_text(["GM", "Ichi"])
    press(page.get_by_role("link", name="Ichi"))
    expect(Player(page).page.locator('.seat[aria-current="true"]')).to_have_text("Ichi")

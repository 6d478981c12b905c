"""The page sends what was asked, once, whatever the pointer and the line do."""

import json
import subprocess
from collections import deque
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from tests.official_clients.proxy import Proxy, answered, dropped, hung, passed
from tests.support.browser import press, seat_link
from tests.support.player import Player
from tests.support.servers import wait_until
from tests.support.table import Table

HOSTILE = """<img src=x onerror=alert(1)>'"</p>$(echo)"""
BAD_GATEWAY = answered(502, {"message": "Bad Gateway", "code": 502})


class Line(Proxy):
    """Its faults befall changes alone. While it is down, every request gets a 502 with a JSON body."""

    def __init__(self, port):
        super().__init__(port)
        self.faults, self.next_changes, self.is_down = self, deque(), False

    def popleft(self):
        return self._treat

    def keys(self):
        return list(filter(None, super().keys()))

    def _treat(self, exchange):
        if "Idempotency-Key" in exchange.headers and self.next_changes:
            return self.next_changes.popleft()(exchange)
        return (BAD_GATEWAY if self.is_down else passed)(exchange)

    def go_down_after_the_commit(self):
        def fault(exchange):
            self.is_down = True
            dropped(exchange)

        self.next_changes.append(fault)


@pytest.fixture
def line(hantei, complaints):
    with Line(hantei.port) as line:
        yield line
    complaints[:] = [each for each in complaints if not each.startswith("Failed to load resource")]


@pytest.fixture
def table(hantei):
    return Table.open(hantei, "sword-world-pbc", demo=True, seed=1)


@pytest.fixture
def aldo(table, line, visit):
    """About to spend one of his stock, over the line, in a page whose time can be moved on."""
    player = Player(visit(seat_link(table, "seat-1", line.url), prepare=lambda page: page.clock.install()))
    player.open("spend-stock")
    return player


def skip_time_until(player, condition):
    wait_until(lambda: player.page.clock.fast_forward(8000) or condition())


def stock(table):
    return table.get("gm")["view"]["characters"][0]["stock"]


def test_a_double_click_does_not_seal_the_next_turns_move(hantei, sit):
    table = Table.open(hantei, "lost-worlds", demo=True, seed=1)
    kaya = sit(table, "seat-1")
    kaya.pick("Long thrust")
    kaya.stage.get_by_role("button", name="Circle").dblclick()
    table.play_example("seat-2", "seal-move")
    kaya.catch_up()

    mouse, send = kaya.page.mouse, kaya.form.locator(".primary")
    place = send.bounding_box()
    mouse.click(place["x"] + 20, place["y"] + 10)
    kaya.catch_up(2)
    expect(kaya.room).to_have_attribute("data-sender", "idle")
    # Whatever the layout, the next turn's button is now under the pointer.
    send.evaluate(
        "(it, { x, y }) => Object.assign(it.style, { position: 'fixed', left: x + 'px', top: y + 'px' })",
        place,
    )
    mouse.down(click_count=2)
    mouse.up(click_count=2)
    kaya.play("note", text="That was one move.")
    assert [
        event["actor"] for event in table.events("gm") if event["type"] == "Sealed" and event["revision"]
    ] == ["seat-2", "seat-1"]


def test_a_move_whose_answer_is_lost_keeps_its_key_through_an_outage(table, line, aldo):
    before = stock(table)
    line.go_down_after_the_commit()
    press(aldo.form.locator(".primary"))
    expect(aldo.page.locator(".connection")).to_have_text("Reconnecting…")
    skip_time_until(aldo, lambda: len(line.keys()) > 8)  # The client's default is to give up after six.
    press(aldo.form.locator(".primary"))

    press(aldo.form.get_by_role("button", name="Stop trying"))
    expect(aldo.form.get_by_role("alert")).to_contain_text("may or may not")
    press(aldo.form.locator(".primary"))
    line.is_down = False
    press(aldo.form.get_by_role("button", name="Try again"))
    skip_time_until(aldo, lambda: aldo.room.get_attribute("data-sender") == "idle")
    assert (len(set(line.keys())), stock(table)) == (1, before - 1)
    expect(aldo.page.locator('form[data-command="spend-stock"]')).to_have_count(0)


def test_a_move_that_never_arrived_is_taken_up_after_a_reload(table, line, aldo):
    before = stock(table)
    line.next_changes.extend([BAD_GATEWAY] * 100)
    press(aldo.form.locator(".primary"))
    expect(aldo.form.get_by_role("alert")).to_contain_text("will count only once")
    aldo.page.reload()
    expect(aldo.desk.get_by_role("alert")).to_contain_text("will count only once")
    assert stock(table) == before

    line.next_changes.clear()
    skip_time_until(aldo, lambda: aldo.room.get_attribute("data-sender") == "idle")
    assert (len(set(line.keys())), stock(table)) == (1, before - 1)


def test_a_request_that_hangs_is_shown_and_then_sent_again(table, line, aldo):
    before = stock(table)
    line.next_changes.append(hung)
    press(aldo.form.locator(".primary"))
    aldo.catch_up(1)
    expect(aldo.page.locator(".connection")).to_have_text("Sending…")
    skip_time_until(aldo, lambda: aldo.room.get_attribute("data-sender") == "idle")
    assert (len(set(line.keys())), stock(table)) == (1, before - 1)


def test_the_table_and_what_was_typed_outlast_a_proxys_502(table, line, aldo):
    aldo.open("note")
    aldo.page.locator("[name=text]").press_sequentially("I was ")
    line.is_down = True
    table.play("gm", "note", {"text": "Meanwhile."})
    expect(aldo.page.locator(".connection")).to_have_text("Reconnecting…")
    aldo.page.clock.fast_forward(60_000)  # The stream seems dead too.
    line.is_down = False
    skip_time_until(aldo, lambda: aldo.page.locator(".connection").inner_text() == "Live")

    aldo.page.keyboard.type("saying")
    aldo.submit()
    newest_first = sorted(table.events("seat-1"), key=lambda event: -event["revision"])
    expect(aldo.events).to_have_text([event["text"] for event in newest_first])
    assert newest_first[0]["narration"] == "I was saying"


def test_a_hidden_tab_frees_its_connection_and_still_hears_of_its_turn(table, sit):
    aldo, streams = sit(table, "seat-1"), []
    aldo.page.on("requestfailed", lambda request: "/stream" in request.url and streams.append(request))
    aldo.page.evaluate("""Object.defineProperty(document, "hidden", { value: true }),
      document.dispatchEvent(new Event("visibilitychange"))""")
    wait_until(lambda: aldo.page.title() and streams, "the stream to be given up")
    table.play_example("gm", "call-check")
    expect(aldo.page).to_have_title("● Aldo · Sword World PBC")


def test_the_requests_panel_copies_the_latest_move_and_keeps_text_as_text(hantei, sit):
    table = Table.open(hantei, "magic-circle", demo=True)
    seat = table.add_seat(HOSTILE)
    table.play(seat, "add-character", {"name": HOSTILE})
    player = sit(table, seat)
    page = player.page
    player.play("declare", declaration=HOSTILE)
    for place in (
        page.locator('.seat[aria-current="true"]'),
        player.stage,
        player.sheet(HOSTILE),
        player.events.first,
    ):
        expect(place).to_contain_text(HOSTILE)

    press(page.get_by_role("button", name="Requests"))
    player.play("note", text=HOSTILE)
    expect(page.locator(".request-line[aria-expanded=true]")).to_have_text(["POST …/commands/note200"])
    expect(page.locator("main img")).to_have_count(0)
    assert table.tokens[seat] not in page.locator("main").inner_text()

    for copy, replayed in (("replay", True), ("do it again", False)):
        button = page.locator(".request .row button").nth(0 if replayed else 1)
        expect(button).to_have_text(f"Copy as curl: {copy}")
        press(button)
        expect(button).to_have_text("Copied")
        command = f"{page.evaluate('navigator.clipboard.readText()')} --silent --noproxy '*'"
        answer = json.loads(subprocess.run(["bash", "-c", command], capture_output=True, check=True).stdout)
        assert (answer["events"][0]["narration"], answer["replayed"]) == (HOSTILE, replayed)

    address, _, fragment = (
        page.get_by_role("link", name="Open in the explorer").get_attribute("href").partition("#")
    )
    link = dict(parse_qsl(fragment))
    assert (address, json.loads(link.pop("input"))["text"]) == ("explorer", HOSTILE)
    assert link == {
        "ruleset": "magic-circle",
        "session": table.id,
        "token": table.tokens[seat],
        "command": "note",
    }

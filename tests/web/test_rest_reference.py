"""The REST reference at /docs."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.table import BACKEND_KEY, Table, ok

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(page, name):
    return page.locator(f'.try-it [name="{name}"]')


def settle(page):
    expect(page.locator(".try-it")).to_have_attribute("aria-busy", "false")


def turn_to(page, operation):
    page.evaluate("(name) => (location.hash = name)", operation)
    expect(page.get_by_role("heading", level=1)).to_have_text(operation)
    settle(page)


def send(page):
    button(page, "Send").click()
    expect(page.locator(".try-it > output .tag")).to_contain_class("good")
    expect(page.locator('.try-it [data-key="stop"]')).to_be_hidden()


def answer(page):
    return json.loads(page.locator(".try-it > output > .code").inner_text())


def copied(page):
    page.locator('[data-key="send"] > .small').first.click()
    return page.evaluate("navigator.clipboard.readText()")


def test_the_reference_lists_describes_and_tries_an_operation(hantei, visit):
    page = visit(f"{hantei.url}/docs")
    paths = ok(hantei.http.get("/openapi.json"))["paths"]
    expect(page.locator(".entry")).to_have_count(sum(map(len, paths.values())))
    for step in page.locator(".steps a").all():
        expect(page.locator(f'.entry[href="{step.get_attribute("href")}"]')).to_have_count(1)

    page.get_by_role("searchbox").fill("lost-worlds seal-move")
    page.get_by_role("link", name="commands/seal-move").click()
    expect(page.locator('.reference [data-key="move"]').first).to_contain_text("required")
    page.locator('.response [data-key="view"] > summary').click()
    expect(page.locator('.response [data-key="fight"]')).to_be_visible()

    button(page, "Open a demo table").click()
    expect(button(page, "Kaya")).to_have_attribute("aria-pressed", "true")
    settle(page)
    send(page)
    expect(page.locator("output")).to_contain_text('"type": "Sealed"')
    button(page, "GM").click()
    turn_to(page, "lostWorldsSealSign")
    expect(page.get_by_role("alert")).to_contain_text("cannot be sent now")

    turn_to(page, "lostWorldsCreateSession")
    assert json.loads(field(page, "body").input_value()) == {"demo": True}


def test_the_api_key_goes_only_where_it_is_taken(hantei, visit):
    page = visit(f"{hantei.url}/docs#sessions")
    field(page, "apiKey").fill(BACKEND_KEY)
    assert BACKEND_KEY in copied(page)
    expect(page.locator(".try-it")).to_contain_text("The copy includes your X-API-Key header.")
    for public in ("rulesets", "lostWorldsCanThrow", "rollDice"):
        turn_to(page, public)
        assert BACKEND_KEY not in copied(page)
    with page.expect_request("**/dice/roll") as sent:
        send(page)
    assert "x-api-key" not in sent.value.headers

    turn_to(page, "lostWorldsEvents")
    field(page, "ticket").fill("a-ticket")
    assert BACKEND_KEY not in copied(page)


def test_a_typed_session_holds_and_buttons_follow_the_tokens(hantei, visit):
    table = Table.open(hantei, "lost-worlds", demo=True)
    page = visit(f"{hantei.url}/docs#lostWorldsSession")
    button(page, "Open a demo table").click()
    expect(button(page, "Kaya")).to_be_visible()
    field(page, "id").fill(f" {table.id} ")
    expect(field(page, "token")).to_have_value("")
    field(page, "token").fill(table.tokens["gm"])

    turn_to(page, "lostWorldsAddSeat")
    expect(field(page, "id")).to_have_value(table.id)
    field(page, "body").fill('{"name": "Mio"}')
    button(page, "Send").dblclick()
    button(page, "Mio").click()
    assert [seat["name"] for seat in table.get("gm", "/seats")["seats"][1:]] == ["Kaya", "Gensai", "Mio"]

    turn_to(page, "lostWorldsIssueToken")
    send(page)
    rotated = answer(page)["token"]
    expect(field(page, "token")).to_have_value(rotated)
    button(page, "GM").click()
    button(page, "Mio").click()
    expect(field(page, "token")).to_have_value(rotated)

    turn_to(page, "lostWorldsRemoveSeat")
    send(page)
    expect(button(page, "Mio")).to_be_hidden()
    turn_to(page, "lostWorldsAddSeat")
    expect(field(page, "body")).to_have_value('{"name": "Mio"}')


def test_a_streams_newest_message_is_in_sight_on_any_page(hantei, visit):
    table = Table.open(hantei, "lost-worlds", demo=True)
    page = visit(f"{hantei.url}/docs#lostWorldsEvents", viewport=PHONE)
    field(page, "id").fill(table.id)
    field(page, "token").fill(table.tokens["gm"])
    assert copied(page).startswith("curl -N ")
    button(page, "Send").click()
    newest = page.locator(".message").first
    expect(newest).to_contain_text("SessionOpened")
    table.play("gm", "note", {"text": "The newest"})
    expect(newest).to_contain_text("The newest")
    expect(newest).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    turn_to(page, "lostWorldsNote")
    field(page, "body").fill('{"text": "From the next page"}')
    send(page)
    expect(newest).to_contain_text("From the next page")
    button(page, "Stop").click()
    expect(page.locator(".following")).to_be_hidden()


def test_an_answer_that_is_not_json_is_shown_as_text_or_saved(hantei, visit):
    table = Table.open(hantei, "lost-worlds", demo=True, title="金曜の卓")
    page = visit(f"{hantei.url}/docs#lostWorldsTranscript")
    field(page, "id").fill(table.id)
    field(page, "token").fill(table.tokens["gm"])
    field(page, "format").fill("html")
    send(page)
    expect(page.locator("output > .code")).to_contain_text("<!DOCTYPE html>")
    expect(page.locator("output > .code *")).to_have_count(0)
    expect(page.locator("output button")).to_have_text(re.compile(r"Save .*金曜の卓.*\.html"))

    turn_to(page, "lostWorldsRules")
    content = b"PK\x03\x04\xff\xfe\x00"
    headers = {"Content-Type": XLSX, "Content-Disposition": 'attachment; filename="book.xlsx"'}
    page.route("**/rules", lambda route: route.fulfill(body=content, headers=headers))
    send(page)
    with page.expect_download() as saved:
        button(page, "Save book.xlsx").click()
    assert Path(saved.value.path()).read_bytes() == content
    expect(page.locator("output > .code")).to_be_hidden()
    assert copied(page).startswith("curl -OJ ")

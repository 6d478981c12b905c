"""The GraphQL explorer and the REST reference."""

import json

from playwright.sync_api import expect

from tests.support.browser import Player, seat_link
from tests.support.table import Table, bearer, ok


def use(page, field):
    page.get_by_role("searchbox").fill(field)
    page.get_by_role("button", name=f"Use {field}", exact=True).click()


def test_the_explorer_opens_a_table_and_reads_it_as_a_seat(hantei, visit):
    page = visit(f"{hantei.url}/graphql")
    expect(page).to_have_url(f"{hantei.url}/explorer")
    page.get_by_role("button", name="Run").click()
    page.get_by_role("button", name="Gensai").click()
    use(page, "lostWorldsSession")
    page.get_by_label("Operation").press("Control+Enter")

    expect(page.locator(".results")).to_contain_text("lostWorldsSession")
    answer = json.loads(page.locator(".results .code").inner_text())
    assert answer["data"]["lostWorldsSession"]["me"]["name"] == "Gensai"


def test_the_explorer_follows_a_subscription(hantei, visit):
    table = Table.open(hantei, "cho-han", demo=True)
    page = visit(f"{hantei.url}/explorer")
    use(page, "choHanEvents")
    page.get_by_label("Variables").fill(json.dumps({"session": table.id}))
    page.get_by_label("Headers").fill("Bearer")
    page.get_by_role("button", name="Run").click()
    expect(page.locator(".results")).to_contain_text("Headers must be a JSON object")

    page.get_by_label("Headers").fill(json.dumps(bearer(table.tokens["gm"])))
    page.get_by_role("button", name="Run").click()
    expect(page.locator(".results")).to_contain_text("SessionOpened")
    table.play("gm", "shake-cup")
    expect(page.locator(".results .code").first).to_contain_text("CupShaken")
    page.get_by_role("button", name="Stop").click()
    expect(page.locator(".results").get_by_role("status")).to_have_text("Ended")


def test_the_explorer_completes_names_and_walks_the_schema(hantei, visit):
    page = visit(f"{hantei.url}/explorer")
    page.get_by_role("searchbox").fill("ｒｕｌｅｓｅｔｓ")
    page.get_by_role("button", name="[Ruleset!]").click()
    expect(page.locator(".index")).to_contain_text("What its GraphQL fields begin with.")

    editor = page.get_by_label("Operation")
    editor.fill("")
    for begun in ("{ rulese", " { pre", " } rollDice(inp", ": {comm"):
        editor.press_sequentially(begun)
        editor.press("Tab")
    expect(editor).to_have_value("{ rulesets { prefix } rollDice(input: {command")


def test_a_click_at_the_table_opens_in_the_explorer(hantei, visit):
    table = Table.open(hantei, "cho-han", demo=True)
    page = visit(seat_link(table, "gm"))
    Player(page).play("shake-cup")
    page.get_by_role("button", name="Requests").click()
    page.get_by_role("link", name="Open in the explorer").click()
    page.get_by_role("button", name="Run").click()
    expect(page.locator(".results")).to_contain_text('"type": "CupShaken"')
    assert table.get("gm")["revision"] == 1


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

    page.get_by_role("button", name="Open a demo table").click()
    expect(page.get_by_role("button", name="Kaya")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("output")).to_contain_text('"type": "Sealed"')

    page.goto(f"{hantei.url}/docs#lostWorldsEvents")
    expect(page.get_by_role("heading", level=1)).to_have_text("lostWorldsEvents")
    page.get_by_role("button", name="Send").click()
    expect(page.locator("output")).to_contain_text('"type":"Sealed"')
    page.get_by_role("button", name="Stop").click()
    expect(page.get_by_role("button", name="Stop")).to_be_hidden()

"""The GraphQL explorer."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from tests.support.browser import PHONE
from tests.support.table import BACKEND_KEY, Table, bearer

TRY_SAMPLES = """async (wanted) => {
  const { draftOf, operationFor } = await import("./static/explorer/drafts.js");
  const { post } = await import("./static/lib/graphql.js");
  const { ROOTS, types } = await import("./static/lib/schema.js");
  const { subscribe } = await import("./static/lib/socket.js");
  const { openDemo } = await import("./static/reference/rest.js");
  const firstFrame = (request, stop = new AbortController()) =>
    new Promise((resolve, reject) => subscribe(request, resolve, stop.signal).catch(reject))
      .finally(() => stop.abort());
  const outcomes = {};
  let fresh;
  for (const root of Object.values(ROOTS))
    for (const { name } of types.get(root).fields.filter(({ name }) => name.match(wanted))) {
      const operation = operationFor(name);
      const [ruleset] = operation.tags;
      if (operation.path.includes("/sessions/") && fresh !== ruleset) await openDemo((fresh = ruleset));
      const { tab, obstacles } = await draftOf(operation, {});
      outcomes[name] = ["explained", obstacles.join(" ")];
      if (obstacles.length) continue;
      const [variables, headers] = [tab.variables, tab.headers].map((text) => JSON.parse(text));
      const send = root === "Subscription" ? firstFrame : post;
      const { data, errors } = await send({ query: tab.query, variables, headers });
      // A dry run's `refusal` is its answer.
      const failure = errors?.[0].message ?? (root === "Mutation" && data[name].refusal?.detail);
      outcomes[name] = failure ? ["failed", failure] : ["accepted", ""];
      if (root === "Mutation") fresh = null;
    }
  return outcomes;
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def settle(page):
    expect(page.locator(".workbench")).to_have_attribute("aria-busy", "false")


def use(page, field):
    page.get_by_role("searchbox").fill(field)
    button(page, f"Use {field}").click()
    settle(page)


def written(page, pane):
    return json.loads(page.get_by_label(pane).input_value())


def run(page):
    with page.expect_response("**/graphql") as sent:
        button(page, "Run").click()
    (answer,) = sent.value.json()["data"].values()
    expect(page.locator(".result").get_by_role("status")).to_contain_text("ms")
    return answer


def copied(page):
    page.locator(".tools > button").last.click()
    return page.evaluate("navigator.clipboard.readText()")


def link(table, seat, **more):
    fragment = {"ruleset": table.ruleset, "session": table.id, "token": table.tokens[seat], **more}
    return f"{table.server.url}/explorer#{urlencode(fragment)}"


def test_a_duel_is_played_from_samples_while_a_subscription_runs(hantei, visit):
    page = visit(f"{hantei.url}/graphql")
    expect(page).to_have_url(f"{hantei.url}/explorer")
    use(page, "lostWorldsSealMove")
    expect(page.get_by_role("alert")).to_contain_text("It needs a session.")
    run(page)
    button(page, "Gensai").click()
    use(page, "lostWorldsSession")
    assert run(page)["me"]["name"] == "Gensai"

    use(page, "lostWorldsEvents")
    assert copied(page).startswith("curl -N ")
    button(page, "Run").click()
    expect(page.locator(".feed")).to_contain_text("SessionOpened")

    use(page, "lostWorldsSealMove")
    assert run(page)["refusal"] is None
    expect(page.locator(".feed .message").first).to_contain_text('"type": "Sealed"')
    expect(page.locator(".feed .message").first).to_be_in_viewport()
    expect(page.locator(".result")).to_contain_text("lostWorldsSealMove")

    use(page, "lostWorldsSealSign")
    expect(page.get_by_role("alert")).to_contain_text("lostWorldsSealSign cannot be sent now")
    expect(page.get_by_role("alert")).to_contain_text("Kaya")
    assert "SealSign" not in page.get_by_label("Operation").input_value()
    button(page, "Show it anyway").click()
    assert "SealSign" in page.get_by_label("Operation").input_value()

    button(page, "Stop").click()
    expect(page.locator(".feed").get_by_role("status")).to_have_text("Ended")
    page.reload()
    expect(page.locator(".sit button")).to_have_text(["GM", "Kaya", "Gensai"])


def test_what_the_reader_wrote_outlasts_samples_and_seats(hantei, visit):
    table = Table.open(hantei, "lost-worlds", demo=True)
    page = visit(f"{hantei.url}/explorer")
    settle(page)
    mine = f'query Mine {{ lostWorldsSession(id: "{table.id}") {{ revision }} }}'
    page.get_by_label("Operation").fill(mine)
    page.get_by_label("Headers").fill("Bearer")
    page.locator(".tools > button").last.click()
    expect(page.locator(".result")).to_contain_text("Headers must be a JSON object")
    headers = {"X-Request-Id": "mine", "x-api-key": BACKEND_KEY}
    page.get_by_label("Headers").fill(json.dumps(headers | bearer(table.tokens["seat-2"])))
    run(page)

    use(page, "rollDice")
    assert written(page, "Headers") == {"X-Request-Id": "mine"}
    use(page, "lostWorldsIssueToken")
    assert written(page, "Variables") == {"session": table.id, "seat": "seat-2"}
    rotated = run(page)["token"]

    button(page, "Mine").click()
    expect(page.get_by_label("Operation")).to_have_value(mine)
    assert written(page, "Headers") == headers | bearer(rotated)
    expect(button(page, "Gensai")).to_have_attribute("aria-pressed", "true")


def test_a_link_opens_on_its_seat_with_its_command(hantei, visit):
    table = Table.open(hantei, "lost-worlds", demo=True)
    page = visit(link(table, "seat-2"), viewport=PHONE)
    expect(button(page, "Gensai")).to_have_attribute("aria-pressed", "true")
    expect(page).to_have_url(f"{hantei.url}/explorer")
    assert run(page)["me"]["name"] == "Gensai"
    expect(page.locator(".result")).to_be_in_viewport(ratio=0.9)

    page.goto(link(table, "seat-1", command="note", input='{"text": "扉 & <b>"}'))
    expect(button(page, "Kaya")).to_have_attribute("aria-pressed", "true")
    assert written(page, "Variables") == {"session": table.id, "input": {"text": "扉 & <b>"}}
    button(page, "Run").dblclick()
    expect(page.locator(".result")).to_contain_text("lostWorldsNote")
    assert table.get("gm")["revision"] == 1
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]

    for fault, words in [
        ({"command": "note", "input": '{"text": "cut'}, "input is not JSON"),
        ({"command": "nap"}, "no command “nap”"),
        ({"ruleset": "chess"}, "no ruleset “chess”"),
        ({"token": ""}, "no token"),
    ]:
        page.goto(link(table, "gm", **fault))
        expect(page.get_by_role("alert")).to_contain_text(words)

    handed = {"query": "query Handed { rulesets { id } }", "variables": "{}", "headers": "{}"}
    page.evaluate("(draft) => sessionStorage.setItem('hantei.explorer', draft)", json.dumps(handed))
    page.reload()
    expect(page.get_by_label("Operation")).to_have_value(handed["query"])


def test_every_sample_is_accepted_or_says_why_not(hantei, visit):
    """One game stands for all: whose commands they are makes no difference to the page."""
    page = visit(f"{hantei.url}/explorer")
    settle(page)
    outcomes = page.evaluate(TRY_SAMPLES, "^(lostWorlds|pbcMyCheckOdds|rollDice|joinSession|webhooks)")
    assert {name: why for name, (outcome, why) in outcomes.items() if outcome == "failed"} == {}
    for name in ("SealMove", "Correct", "AddSeat", "SetClock", "Invitations", "UploadBook", "LookUpExchange"):
        assert outcomes[f"lostWorlds{name}"] == ["accepted", ""]
    assert outcomes["pbcMyCheckOdds"] == ["accepted", ""]
    assert outcomes["lostWorldsForkSession"][1].startswith("GM: It needs a test session")
    assert "lostWorldsSetClock" in outcomes["lostWorldsExtendClock"][1]
    assert "API key" in outcomes["webhooks"][1]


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
